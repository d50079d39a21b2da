#include "input/timed_text.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

static const char SPACES[] = " \t";

static bool is_made_of(const char *text, size_t length, const char *bytes)
{
    return length > 0 && strspn(text, bytes) >= length;
}

static bool is_timing(const char *line)
{
    const char *after = line + strspn(line, "0123456789:,. \t");
    return g_ascii_isdigit(*line) && memchr(line, ':', (size_t)(after - line)) && *after == '-' &&
           after[strspn(after, "- ")] == '>';
}

/* The length of a tag such as <v Kane>, <c.loud>, <00:01.500> or {\an8}, or 0. A direction such as
 * <laughs> is none. */
static size_t tag_length(const char *at)
{
    static const char *const NAMES[] = {"b", "c", "font", "i", "lang", "ruby", "u", "v", NULL};
    if (*at != '<' && !(at[0] == '{' && at[1] == '\\'))
        return 0;
    const size_t inside = strcspn(at + 1, "<>{}");
    if (at[1 + inside] != (*at == '<' ? '>' : '}'))
        return 0;
    g_autofree char *name = g_ascii_strdown(at + 1, (gssize)strcspn(at + 1, " .>}"));
    const bool is_tag =
        *at == '{' || *name == '/' || g_ascii_isdigit(*name) || g_strv_contains(NAMES, name);
    return is_tag ? inside + 2 : 0;
}

/* Returns the length of the entity at `at`, or 0. */
static size_t append_entity(GString *words, const char *at)
{
    static const char *const ENTITIES[][2] = {{"&amp;", "&"},   {"&lt;", "<"},   {"&gt;", ">"},
                                              {"&quot;", "\""}, {"&apos;", "'"}, {"&#39;", "'"},
                                              {"&nbsp;", " "},  {"&lrm;", ""},   {"&rlm;", ""}};
    for (size_t i = 0; *at == '&' && i < G_N_ELEMENTS(ENTITIES); i++) {
        if (strncmp(at, ENTITIES[i][0], strlen(ENTITIES[i][0])) == 0) {
            g_string_append(words, ENTITIES[i][1]);
            return strlen(ENTITIES[i][0]);
        }
    }
    return 0;
}

/* Each line stays one, since any of them may start with a speaker's label. */
static void append_cue_line(GString *words, const char *line)
{
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = line; *at;) {
        size_t length = tag_length(at);
        if (strncmp(at, "<rt>", 4) == 0) /* a reading, written above its word */
            length = 4 + strcspn(at + 4, "<");
        if (length == 0)
            length = append_entity(plain, at);
        if (length == 0)
            g_string_append_c(plain, *at);
        at += MAX(length, 1);
    }
    const char *said = g_strstrip(plain->str);
    if (!g_ascii_isdigit(said[*said != '\0'])) /* the marks of a new speaker, but not of -5 */
        said += strspn(said, "-> ");
    if (*said)
        g_string_append_printf(words, "%s%s", words->len ? "\n" : "", said);
}

static bool starts_vtt_block(const char *line)
{
    static const char *const KEYWORDS[] = {"NOTE", "STYLE", "REGION", NULL};
    g_autofree char *word = g_strndup(line, strcspn(line, SPACES));
    return g_strv_contains(KEYWORDS, word);
}

char *timed_text_from_subtitles(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    const bool is_vtt = g_str_has_prefix(text, "WEBVTT");
    bool has_timing = false;
    for (char **line = lines; *line; line++)
        has_timing |= is_timing(g_strstrip(*line));
    GString *words = g_string_new(NULL);
    bool in_cue = !has_timing && !is_vtt;
    for (char **line = lines; *line; line++) {
        const bool after_blank = line == lines || !*line[-1];
        const bool names_cue = line[1] && is_timing(line[1]) &&
                               (after_blank || is_made_of(*line, strlen(*line), "0123456789"));
        if (is_timing(*line))
            in_cue = true;
        else if (is_vtt && after_blank && starts_vtt_block(*line))
            in_cue = false;
        else if (in_cue && !names_cue)
            append_cue_line(words, *line);
    }
    return g_string_free(words, false);
}

/* Past one number and the spaces after it, or NULL. */
static const char *skip_number(const char *at)
{
    const size_t length = strcspn(at, SPACES);
    if (!g_ascii_isdigit(*at) || !is_made_of(at, length, "0123456789.,e+-"))
        return NULL;
    return at + length + strspn(at + length, SPACES);
}

/* What follows a row's two numbers, or NULL. */
static const char *label_of(const char *line)
{
    if (*line == '\\' || !*line) /* Audacity's row of frequencies */
        return "";
    const char *second = skip_number(line);
    return second ? skip_number(second) : NULL;
}

static bool marks_silence(const char *label)
{
    static const char *const MARKS[] = {"",  "sil", "sp",    "spn", "pau",  "h#",
                                        "#", "_",   "<sil>", "<s>", "</s>", NULL};
    g_autofree char *lower = g_ascii_strdown(label, -1);
    return g_strv_contains(MARKS, lower);
}

/* Festival's rows follow a header that ends in #. */
static char **skip_header(char **lines)
{
    for (char **line = lines; *line; line++)
        if (g_str_equal(*line, "#"))
            return line + 1;
    return lines;
}

char *timed_text_from_labels(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        g_strstrip(*line);
    g_autoptr(GString) words = g_string_new(NULL);
    size_t row_count = 0;
    for (char **line = skip_header(lines); *line; line++) {
        const char *label = label_of(*line);
        if (!label)
            return g_strdup(text);
        row_count += **line != '\0';
        if (!marks_silence(label))
            g_string_append_printf(words, "%s%s", words->len ? " " : "", label);
    }
    /* A countdown, "3 2 1 go", is no row of times. */
    const char *second = row_count == 1 ? skip_number(lines[0]) : NULL;
    const bool is_spoken = second && !strchr(lines[0], '\t') &&
                           strspn(lines[0], "0123456789") == strcspn(lines[0], " ") &&
                           strspn(second, "0123456789") == strcspn(second, " ") &&
                           strcspn(second, " ") <= strlen("100");
    return is_spoken ? g_strdup(text) : g_string_free(g_steal_pointer(&words), false);
}
