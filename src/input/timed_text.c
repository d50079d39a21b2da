#include "input/timed_text.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

static const char SPACES[] = " \t";

static bool is_made_of(const char *text, size_t length, const char *bytes)
{
    return length > 0 && strspn(text, bytes) >= length;
}

/* "00:00:01:12 - 00:00:03:00" from a video editor, or YouTube's "0:00:01.500,0:00:03.000". */
static bool is_pair_of_time_codes(const char *line)
{
    static const char CODE[] = "0123456789:;.";
    const size_t shortest = strlen("0:00:00.00");
    const size_t first = strspn(line, CODE);
    const char *second = line + first + strspn(line + first, " -,");
    return first >= shortest && strcspn(line, ":;") <= 2 && strlen(second) >= shortest &&
           is_made_of(second, strlen(second), CODE);
}

static bool is_timing(const char *line)
{
    const char *after = line + strspn(line, "0123456789:,. \t");
    const bool has_arrow = memchr(line, ':', (size_t)(after - line)) && *after == '-' &&
                           after[strspn(after, "- ")] == '>';
    return g_ascii_isdigit(*line) && (has_arrow || is_pair_of_time_codes(line));
}

static char **stripped_lines(const char *text)
{
    char **lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        g_strstrip(*line);
    return lines;
}

static bool has_timing(char *const *lines)
{
    while (*lines && !is_timing(*lines))
        lines++;
    return *lines != NULL;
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

/* As in &#8217; and &#x2019;. Returns its length, or 0. */
static size_t append_numbered_entity(GString *words, const char *at)
{
    const bool is_hex = g_ascii_tolower(at[2]) == 'x';
    const char *digits = at + 2 + is_hex;
    char *end = NULL;
    const guint64 code = g_ascii_strtoull(digits, &end, is_hex ? 16 : 10);
    if (*end != ';' || code < ' ' || code > G_MAXINT32 || !g_unichar_validate((gunichar)code))
        return 0;
    g_string_append_unichar(words, (gunichar)code);
    return (size_t)(end + 1 - at);
}

/* Returns the length of the entity at `at`, or 0. */
static size_t append_entity(GString *words, const char *at)
{
    static const char *const ENTITIES[][2] = {{"&amp;", "&"},   {"&lt;", "<"},   {"&gt;", ">"},
                                              {"&quot;", "\""}, {"&apos;", "'"}, {"&nbsp;", " "},
                                              {"&lrm;", ""},    {"&rlm;", ""}};
    if (at[0] == '&' && at[1] == '#')
        return append_numbered_entity(words, at);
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
    g_auto(GStrv) lines = stripped_lines(text);
    const bool is_vtt = g_str_has_prefix(text, "WEBVTT");
    GString *words = g_string_new(NULL);
    bool in_cue = !has_timing(lines) && !is_vtt;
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
    g_auto(GStrv) lines = stripped_lines(text);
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

/* Two times with decimals, and a tab after the first. */
static bool is_audacity_row(const char *line)
{
    const size_t length = strcspn(line, SPACES);
    return line[length] == '\t' && strcspn(line, ".,") < length && label_of(line);
}

char *timed_text_from_any(const char *text)
{
    g_auto(GStrv) lines = stripped_lines(text);
    char **first = lines;
    while (*first && !(*first)[strspn(*first, "0123456789")]) /* blank, or a cue's number */
        first++;
    if (*first && (is_timing(*first) || g_str_has_prefix(text, "WEBVTT")))
        return timed_text_from_subtitles(text);
    return *first && is_audacity_row(*first) ? timed_text_from_labels(text) : NULL;
}
