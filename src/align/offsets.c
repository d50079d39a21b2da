#include "align/offsets.h"

#include "base/embed.h"

#include <math.h>
#include <string.h>

EMBED_FILE(offsets_table, "models/offsets.tsv");

enum {
    PLACE_COUNT = 4, /* two phonemes on either side of a boundary */
    SET_BITS = 64,
    SET_COUNT = 4,
    USUAL_FRAMES = 8,
    LONGEST_FRAMES = 20,
    LENGTH_STEP_FRAMES = 5,
    PACE_REACH_STEPS = 12,
};

typedef enum { FACTOR_ONE, FACTOR_LENGTH_BEFORE, FACTOR_LENGTH_AFTER, FACTOR_COUNT } Factor;

struct Offsets {
    /* A bit for each row that allows the phoneme in that place. */
    uint64_t rows_with[PLACE_COUNT][PHONEME_COUNT][SET_COUNT];
    float frames[SET_COUNT * SET_BITS];
    uint8_t factors[SET_COUNT * SET_BITS];
};

/* Returns what follows the column's tab. */
static const char *read_place(const char *at, size_t row, uint64_t (*rows_with)[SET_COUNT])
{
    const uint64_t bit = UINT64_C(1) << row % SET_BITS;
    for (size_t phoneme = 0; *at == '*' && phoneme < PHONEME_COUNT; phoneme++)
        rows_with[phoneme][row / SET_BITS] |= bit;
    do {
        const size_t length = strcspn(at, " \t");
        Phoneme phoneme;
        if (*at != '*' && phoneme_from_name(at, length, &phoneme))
            rows_with[phoneme][row / SET_BITS] |= bit;
        at += length + 1;
    } while (at[-1] == ' ');
    return at;
}

Offsets *offsets_new(void)
{
    Offsets *offsets = g_new0(Offsets, 1);
    size_t row = 0;
    for (const char *at = offsets_table; *at; at = strchr(at, '\n') + 1) {
        if (*at == '#')
            continue;
        g_assert(row < G_N_ELEMENTS(offsets->frames));
        for (size_t place = 0; place < PLACE_COUNT; place++)
            at = read_place(at, row, offsets->rows_with[place]);
        if (*at != '-')
            offsets->factors[row] = *at == 'b' ? FACTOR_LENGTH_BEFORE : FACTOR_LENGTH_AFTER;
        offsets->frames[row++] = (float)g_ascii_strtoll(strchr(at, '\t'), NULL, 10) / 10;
    }
    return offsets;
}

static Phoneme phoneme_at(const GArray *path, size_t index)
{
    return index < path->len ? path_step(path, index)->phoneme : PH_REST;
}

static float length_factor(float frames)
{
    return (MIN(frames, LONGEST_FRAMES) - USUAL_FRAMES) / LENGTH_STEP_FRAMES;
}

/* Offsets grow in slow speech, though less than its phonemes do. */
static float stretch_around(const GArray *path, size_t index)
{
    uint32_t frames = USUAL_FRAMES;
    uint32_t count = 1;
    const size_t end = MIN(index + PACE_REACH_STEPS + 1, path->len);
    for (size_t i = index + 1 - MIN(index + 1, PACE_REACH_STEPS); i < end; i++) {
        if (path_step(path, i)->phoneme == PH_REST)
            continue;
        frames += MIN(step_frames(path_step(path, i)), LONGEST_FRAMES);
        count++;
    }
    return sqrtf((float)frames / (float)(count * USUAL_FRAMES));
}

void offsets_apply(const Offsets *offsets, const GArray *path, float *moves)
{
    float last_move = 0;
    for (size_t index = 0; index + 1 < path->len; index++) {
        const Step *before = path_step(path, index);
        const float move = moves[index];
        const float next_move = index + 2 < path->len ? moves[index + 1] : 0;
        const float stretch = stretch_around(path, index);
        const float factors[FACTOR_COUNT] = {
            1, length_factor(((float)step_frames(before) + move - last_move) / stretch),
            length_factor(((float)step_frames(before + 1) + next_move - move) / stretch)};
        for (size_t set = 0; set < SET_COUNT; set++) {
            uint64_t rows = UINT64_MAX;
            /* Before the first step, the index wraps around to one past the last. */
            for (size_t place = 0; place < PLACE_COUNT; place++)
                rows &= offsets->rows_with[place][phoneme_at(path, index + place - 1)][set];
            for (; rows; rows &= rows - 1) {
                const size_t row = set * SET_BITS + (size_t)__builtin_ctzll(rows);
                moves[index] += stretch * offsets->frames[row] * factors[offsets->factors[row]];
            }
        }
        last_move = move;
    }
}
