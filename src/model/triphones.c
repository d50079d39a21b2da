#include "model/triphones.h"

#include "model/cursor.h"

/* The tree's levels are word position, phone, left phone and right phone. */
typedef struct {
    uint16_t key;
    uint16_t child_count;
    uint32_t target; /* the first child; at the last level, the phone */
} Branch;

typedef struct {
    uint32_t sequence;
    uint32_t transitions;
    uint8_t attributes[4];
} Phone;

typedef struct {
    uint32_t base_phone_count;
    uint32_t phone_count;
    uint32_t state_count;
    uint32_t bare_senone_count;
    uint32_t senone_count;
    uint32_t transition_count;
    uint32_t sequence_count;
    uint32_t context_width;
    uint32_t branch_count;
    uint32_t silence;
} Counts;

static bool read_names(Triphones *triphones, Cursor *cursor)
{
    const uint8_t *start = cursor->at;
    uint64_t found = 0;
    for (size_t codebook = 0; codebook < CODEBOOK_COUNT; codebook++) {
        const char *name = (const char *)cursor->at;
        const size_t length = strnlen(name, cursor->bytes_left);
        Phoneme phoneme;
        if (!cursor_take(cursor, length + 1, 1))
            return false;
        if (phoneme_from_name(name, length, &phoneme)) {
            triphones->codebooks[phoneme] = (uint8_t)codebook;
            found |= UINT64_C(1) << phoneme;
        }
    }
    cursor_take(cursor, (size_t)(start - cursor->at) % sizeof(uint32_t), 1);
    return found == (UINT64_C(1) << PHONEME_COUNT) - 1;
}

bool triphones_read(Triphones *triphones, GBytes *file)
{
    Cursor cursor = cursor_over(file);
    const uint8_t *magic = cursor_take(&cursor, 4, 1);
    const uint32_t version = cursor_word(&cursor);
    cursor_take(&cursor, cursor_word(&cursor), 1);
    const uint8_t *header = cursor_take(&cursor, 1, sizeof(Counts));
    if (!magic || !header || memcmp(magic, "BMDF", 4) != 0 || version != 1)
        return false;
    Counts counts;
    memcpy(&counts, header, sizeof counts);
    if (counts.base_phone_count != CODEBOOK_COUNT || counts.state_count != STATE_COUNT ||
        counts.senone_count != SENONE_COUNT || !read_names(triphones, &cursor))
        return false;
    triphones->branch_count = counts.branch_count;
    triphones->tree = cursor_take(&cursor, counts.branch_count, sizeof(Branch));
    triphones->phone_count = counts.phone_count;
    triphones->phones = cursor_take(&cursor, counts.phone_count, sizeof(Phone));
    cursor_word(&cursor);
    triphones->sequence_count = counts.sequence_count;
    triphones->sequences = cursor_take(&cursor, counts.sequence_count, sizeof(Senones));
    return !cursor.overrun;
}

static bool descend(const Triphones *triphones, Branch *branch, unsigned key)
{
    const size_t end = MIN((size_t)branch->target + branch->child_count, triphones->branch_count);
    for (size_t child = branch->target; child < end; child++) {
        memcpy(branch, triphones->tree + child * sizeof *branch, sizeof *branch);
        if (branch->key == key)
            return true;
    }
    return false;
}

/* Checked here rather than on loading, which would touch every page of the file. */
static bool senones_of(const Triphones *triphones, size_t phone_index, Senones *senones)
{
    Phone phone;
    if (phone_index >= triphones->phone_count)
        return false;
    memcpy(&phone, triphones->phones + phone_index * sizeof phone, sizeof phone);
    if (phone.sequence >= triphones->sequence_count)
        return false;
    memcpy(senones, triphones->sequences + phone.sequence * sizeof *senones, sizeof *senones);
    for (size_t state = 0; state < STATE_COUNT; state++)
        if (senones->of_state[state] >= SENONE_COUNT)
            return false;
    return true;
}

Senones triphones_find(const Triphones *triphones, Triphone triphone)
{
    for (unsigned attempt = 0; attempt < WORD_POSITIONS; attempt++) {
        Branch branch = {.child_count = WORD_POSITIONS};
        Senones senones;
        if (descend(triphones, &branch, (triphone.position + attempt) % WORD_POSITIONS) &&
            descend(triphones, &branch, triphones->codebooks[triphone.phoneme]) &&
            descend(triphones, &branch, triphones->codebooks[triphone.left]) &&
            descend(triphones, &branch, triphones->codebooks[triphone.right]) &&
            senones_of(triphones, branch.target, &senones))
            return senones;
    }
    return triphones_find_bare(triphones, triphone.phoneme);
}

/* The format numbers these first, in the order of the base phones. */
Senones triphones_find_bare(const Triphones *triphones, Phoneme phoneme)
{
    Senones senones;
    for (size_t state = 0; state < STATE_COUNT; state++)
        senones.of_state[state] =
            (uint16_t)((size_t)triphones->codebooks[phoneme] * STATE_COUNT + state);
    return senones;
}
