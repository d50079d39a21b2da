#include "export/source_sentence.h"

#include "base/error.h"
#include "export/append.h"
#include "export/gestures.h"

/* The engine's sound cache counts them in 16 bits. */
enum { MAX_TAGS = UINT16_MAX };

/* The engine goes by the code, which is the Unicode of the IPA letter; Faceposer shows the name.
 * It has no shapes of its own for AW, AY and OY, so those are written as two vowels. */
static const struct {
    uint16_t code;
    const char *name;
} TAGS[PHONEME_COUNT] = {
    [PH_AA] = {0x251, "aa"}, [PH_AE] = {0xE6, "ae"},  [PH_AH] = {0x28C, "ah"},
    [PH_AO] = {0x254, "ao"}, [PH_B] = {'b', "b"},     [PH_CH] = {0x2A7, "ch"},
    [PH_D] = {'d', "d"},     [PH_DH] = {0xF0, "dh"},  [PH_EH] = {0x25B, "eh"},
    [PH_ER] = {0x25A, "er"}, [PH_EY] = {'e', "ey"},   [PH_F] = {'f', "f"},
    [PH_G] = {'g', "g"},     [PH_HH] = {'h', "hh"},   [PH_IH] = {0x26A, "ih"},
    [PH_IY] = {'i', "iy"},   [PH_JH] = {0x2A4, "jh"}, [PH_K] = {'k', "c"},
    [PH_L] = {'l', "l"},     [PH_M] = {'m', "m"},     [PH_N] = {'n', "n"},
    [PH_NG] = {0x14B, "nx"}, [PH_OW] = {'o', "ow"},   [PH_P] = {'p', "p"},
    [PH_R] = {0x279, "r"},   [PH_S] = {'s', "s"},     [PH_SH] = {0x283, "sh"},
    [PH_T] = {'t', "t"},     [PH_TH] = {0x3B8, "th"}, [PH_UH] = {0x28A, "uh"},
    [PH_UW] = {'u', "uw"},   [PH_V] = {'v', "v"},     [PH_W] = {'w', "w"},
    [PH_Y] = {'j', "y"},     [PH_Z] = {'z', "z"},     [PH_ZH] = {0x292, "zh"},
};

static const char WORDLESS[] = "[Textless]";

/* The reader splits at white space and knows no quotes, and a brace would end its block. */
static void append_token(GString *chunk, const char *text)
{
    if (!*text)
        text = WORDLESS;
    for (; *text; text++) {
        const bool is_plain = (guchar)*text > ' ' && *text != '{' && *text != '}';
        g_string_append_c(chunk, is_plain ? *text : '_');
    }
}

static void append_span(GString *chunk, uint32_t start_cs, uint32_t end_cs)
{
    append_hundredths(chunk, " ", start_cs);
    append_hundredths(chunk, "0 ", end_cs);
    g_string_append_c(chunk, '0');
}

static size_t append_tag(GString *chunk, Phoneme phoneme, uint32_t start_cs, uint32_t end_cs)
{
    if (phoneme == PH_REST || start_cs == end_cs)
        return 0;
    append_integer(chunk, "", TAGS[phoneme].code);
    g_string_append(g_string_append_c(chunk, ' '), TAGS[phoneme].name);
    append_span(chunk, start_cs, end_cs);
    g_string_append(chunk, " 1\n");
    return 1;
}

/* Returns the number of tags. */
static size_t append_spoken_word(GString *chunk, const char *text, const Segment *segments,
                                 size_t count)
{
    g_string_append(chunk, "WORD ");
    append_token(chunk, text);
    append_span(chunk, segments[0].start_cs, segments[count - 1].end_cs);
    g_string_append(chunk, "\n{\n");
    size_t tag_count = 0;
    for (const Segment *segment = segments; segment < segments + count; segment++) {
        const Phoneme phoneme = segment->phoneme;
        const bool is_whole = TAGS[phoneme].name != NULL;
        const uint32_t split_cs = is_whole ? segment->end_cs : glide_start_cs(segment);
        tag_count += append_tag(chunk, is_whole ? phoneme : sound_onset((Sound)phoneme),
                                segment->start_cs, split_cs);
        tag_count += append_tag(chunk, sound_glide((Sound)phoneme), split_cs, segment->end_cs);
    }
    g_string_append(chunk, "}\n");
    return tag_count;
}

/* A tag must stand in a word, so each run of speech outside the words becomes one. */
static size_t append_words(GString *chunk, const Timeline *timeline)
{
    const Segment *segments = timeline->segments;
    size_t tag_count = 0;
    size_t word = 0;
    for (size_t first = 0; first < timeline->segment_count;) {
        const size_t next_word = word < timeline->word_count ? timeline->words[word].first_segment
                                                             : timeline->segment_count;
        const char *text = WORDLESS;
        size_t count = 0;
        if (first == next_word) {
            text = timeline->words[word].text;
            count = timeline->words[word++].segment_count;
        } else {
            while (first + count < next_word && segments[first + count].phoneme != PH_REST)
                count++;
        }
        if (count > 0)
            tag_count += append_spoken_word(chunk, text, segments + first, count);
        first += MAX(count, 1);
    }
    return tag_count;
}

bool source_sentence_append(GString *chunk, const Timeline *timeline, GError **error)
{
    g_string_append(chunk, "VERSION 1.0\nPLAINTEXT\n{\n");
    for (size_t i = 0; i < timeline->word_count; i++)
        append_token(i > 0 ? g_string_append_c(chunk, ' ') : chunk, timeline->words[i].text);
    g_string_append(chunk, "\n}\nWORDS\n{\n");
    const size_t tag_count = append_words(chunk, timeline);
    g_string_append(chunk, "}\nEMPHASIS\n{\n}\nOPTIONS\n{\nvoice_duck 0\n}\n");
    if (tag_count > MAX_TAGS)
        g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT,
                    "Source takes up to %d phonemes in one sound; split the recording", MAX_TAGS);
    return tag_count <= MAX_TAGS;
}
