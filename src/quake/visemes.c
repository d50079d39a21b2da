#include "quake/visemes.h"

#include "quake/game_text.h"
#include "quake/lexer.h"
#include "text/transliterate.h"

#include <string.h>

static const char NAMES[PHONEME_COUNT][3] = {
    "x", "AA", "AE", "AH", "AO", "AW", "AY", "b", "CH", "d", "DH", "EH", "ER", "EY",
    "f", "g",  "h",  "IH", "IY", "j",  "k",  "l", "m",  "n", "NG", "OW", "OY", "p",
    "r", "s",  "SH", "t",  "TH", "UH", "UW", "v", "w",  "y", "z",  "ZH",
};

const char *viseme_name(Phoneme phoneme)
{
    return NAMES[phoneme];
}

/* The lexer takes a few signs of Windows-1252 for letters too, but a marker is for reading. */
static bool is_marker_byte(char byte)
{
    return is_name_byte(byte) && ((guchar)byte < 0xA0 || (guchar)byte >= 0xC0);
}

/* Such as "Åš", which a reader of the file could not tell from a letter saved as UTF-8. */
static bool resembles_utf8(const char *bytes)
{
    for (const guchar *byte = (const guchar *)bytes; *byte; byte++)
        if (byte[0] >= 0xC2 && byte[0] <= 0xDF && byte[1] >= 0x80 && byte[1] <= 0xBF)
            return true;
    return false;
}

/* Deletes all that would make `bytes` more than one token. A number cannot hold a dot. */
static void keep_one_token(char *bytes)
{
    char *end = bytes;
    for (const char *next = bytes; *next; next++) {
        bool in_name = end > bytes && !g_ascii_isdigit(bytes[0]);
        if (is_marker_byte(*next) || (*next == '.' && in_name))
            *end++ = *next;
    }
    *end = '\0';
}

static void append_marker(GString *visemes, char opening, const char *text, char closing)
{
    g_autofree char *token = game_text_encode(text);
    keep_one_token(token);
    if (resembles_utf8(token)) {
        g_free(token);
        token = transliterate_to_ascii(text);
        keep_one_token(token);
    }
    g_string_append_c(visemes, opening);
    g_string_append(visemes, *token ? token : "_");
    g_string_append_c(visemes, closing);
}

char *visemes_mend_encoding(const char *visemes)
{
    if (g_str_is_ascii(visemes) || !g_utf8_validate(visemes, -1, NULL))
        return NULL;
    g_autoptr(GString) mended = g_string_new(NULL);
    const char *copied = visemes;
    for (const char *next = visemes; *next;) {
        const VisemeToken token = visemes_next(&next);
        if (!token.fault || token.kind == VISEME_PHONEME)
            continue;
        g_autofree char *text =
            token.kind == VISEME_JUNK
                ? NULL
                : g_strndup(token.start + 1, (size_t)(token.end - token.start - 2));
        if (!text || g_str_is_ascii(text))
            return NULL;
        g_string_append_len(mended, copied, token.start - copied);
        append_marker(mended, *token.start, text, token.end[-1]);
        copied = token.end;
    }
    g_string_append(mended, copied);
    return strcmp(mended->str, visemes) != 0 ? g_strdup(mended->str) : NULL;
}

static void append_segment(GString *visemes, const Segment *segment)
{
    uint32_t left_cs = segment->end_cs - segment->start_cs;
    do {
        uint32_t token_cs = MIN(left_cs, MAX_TOKEN_CS);
        g_string_append(visemes, viseme_name(segment->phoneme));
        if (token_cs >= 10)
            g_string_append_c(visemes, (char)('0' + token_cs / 10));
        g_string_append_c(visemes, (char)('0' + token_cs % 10));
        g_string_append_c(visemes, (char)('a' + MIN(segment->intensity, MAX_INTENSITY)));
        g_string_append_c(visemes, ' ');
        left_cs -= token_cs;
    } while (left_cs > 0);
}

char *visemes_write(const Timeline *timeline)
{
    GString *visemes = g_string_new(NULL);
    size_t cue = 0;
    size_t word = 0;
    for (size_t i = 0; i <= timeline->segment_count; i++) {
        for (; cue < timeline->cue_count && timeline->cues[cue].segment <= i; cue++) {
            append_marker(visemes, '{', timeline->cues[cue].name, '}');
            g_string_append_c(visemes, ' ');
        }
        for (; word < timeline->word_count && timeline->words[word].first_segment <= i; word++) {
            append_marker(visemes, '<', timeline->words[word].text, '>');
            g_string_append_c(visemes, ' ');
        }
        if (i < timeline->segment_count)
            append_segment(visemes, &timeline->segments[i]);
    }
    return g_string_free(visemes, FALSE);
}
