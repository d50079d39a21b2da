#include "text/dictionary.h"

#include "base/error.h"
#include "files/file.h"

#include <string.h>

/* Copies of the dictionary differ in whether "one(2)" or "one's" comes first, but all are in the
 * order of their stems: what comes before a space, an apostrophe or a bracket.
 *
 * Reading the whole file takes as long as aligning a line, so opening only samples the order. A
 * word that is found is right in any order; before a word is called absent, the whole is checked,
 * once, and sorted in memory if it needs to be. */

typedef struct {
    const char *start;
    const char *end; /* just past a line feed */
} Lines;

struct Dictionary {
    char *path;
    GBytes *contents;
    Lines lines; /* searched first */
    GMutex lock; /* guards the rest */
    bool checked;
    bool damaged;
    GString *sorted; /* when the file is out of order */
};

static bool ends_stem(char byte)
{
    return (unsigned char)byte <= '(';
}

static int compare_stems(const char *a, const char *b)
{
    while (*a == *b && !ends_stem(*a)) {
        a++;
        b++;
    }
    return (ends_stem(*a) ? 0 : (unsigned char)*a) - (ends_stem(*b) ? 0 : (unsigned char)*b);
}

static const char *next_line(Lines lines, const char *at)
{
    return (const char *)memchr(at, '\n', (size_t)(lines.end - at)) + 1;
}

static const char *line_start(Lines lines, const char *at)
{
    while (at > lines.start && at[-1] != '\n')
        at--;
    return at;
}

static const char *first_with_stem(Lines lines, const char *word)
{
    while (lines.start < lines.end) {
        const char *middle = line_start(lines, lines.start + (lines.end - lines.start) / 2);
        if (compare_stems(middle, word) < 0)
            lines.start = next_line(lines, middle);
        else
            lines.end = middle;
    }
    return lines.start;
}

/* False when one of the word's lines is malformed. */
static bool search(Lines lines, const char *word, Readings *readings)
{
    const size_t length = strlen(word);
    const char *line = first_with_stem(lines, word);
    for (const char *end = NULL; line < lines.end && compare_stems(line, word) == 0; line = end) {
        end = next_line(lines, line);
        if ((size_t)(end - line) <= length || memcmp(line, word, length) != 0 ||
            (line[length] != '(' && !g_ascii_isspace(line[length])))
            continue;
        const char *names = line + length;
        while (!g_ascii_isspace(*names))
            names++;
        const char *comment = memchr(names, '#', (size_t)(end - names));
        Reading reading;
        if (reading_parse(&reading, names, comment ? comment : end) || reading.length == 0)
            return false;
        readings_add(readings, &reading);
    }
    return true;
}

static bool is_in_order(Lines lines)
{
    for (const char *line = lines.start, *next = NULL; line < lines.end; line = next) {
        next = next_line(lines, line);
        if (next < lines.end && compare_stems(line, next) > 0)
            return false;
    }
    return true;
}

/* Looks at lines spread over the file, and at its end, where people add words. */
static bool seems_in_order(Lines lines)
{
    enum { SAMPLES = 8, TAIL_BYTES = 2048 };
    const ptrdiff_t size = lines.end - lines.start;
    const Lines tail = {line_start(lines, lines.end - MIN(size, TAIL_BYTES)), lines.end};
    const char *later = tail.start;
    for (ptrdiff_t i = SAMPLES - 1; i >= 0; i--) {
        const char *line =
            line_start(lines, lines.start + (tail.start - lines.start) * i / SAMPLES);
        if (compare_stems(line, later) > 0)
            return false;
        later = line;
    }
    return is_in_order(tail);
}

static int compare_lines(const void *a, const void *b)
{
    return compare_stems(*(const char *const *)a, *(const char *const *)b);
}

static GString *sorted_copy(Lines lines)
{
    g_autoptr(GArray) starts = g_array_new(false, false, sizeof(const char *));
    for (const char *line = lines.start; line < lines.end; line = next_line(lines, line))
        g_array_append_val(starts, line);
    g_array_sort(starts, compare_lines);
    GString *copy = g_string_sized_new((size_t)(lines.end - lines.start));
    for (size_t i = 0; i < starts->len; i++) {
        const char *line = g_array_index(starts, const char *, i);
        g_string_append_len(copy, line, next_line(lines, line) - line);
    }
    return copy;
}

static Lines lines_of(const GString *text)
{
    return (Lines){text->str, text->str + text->len};
}

static void check_whole(Dictionary *dictionary)
{
    const Lines lines = dictionary->lines;
    g_mutex_lock(&dictionary->lock);
    if (!dictionary->checked) {
        dictionary->damaged = memchr(lines.start, 0, (size_t)(lines.end - lines.start)) != NULL;
        if (!dictionary->damaged && !is_in_order(lines))
            dictionary->sorted = sorted_copy(lines);
        dictionary->checked = true;
    }
    g_mutex_unlock(&dictionary->lock);
}

static bool fail_as_damaged(const char *path, GError **error)
{
    g_set_error(error, FAULT_DOMAIN, FAULT_MODEL,
                "%s is damaged or cut short; install PocketSphinx's US English model again", path);
    return false;
}

/* Such a word comes out as well from its parts, so its absence needs no proof. */
static bool can_be_built(const char *word)
{
    return strchr(word, '-') || *word == '\'' || g_str_has_suffix(word, "'s");
}

bool dictionary_find(Dictionary *dictionary, const char *word, Readings *readings, GError **error)
{
    Readings found;
    found.count = 0;
    bool whole = search(dictionary->lines, word, &found);
    if (whole && found.count == 0 && !can_be_built(word)) {
        check_whole(dictionary);
        whole = !dictionary->damaged &&
                (!dictionary->sorted || search(lines_of(dictionary->sorted), word, &found));
    }
    readings_add_all(readings, &found);
    return whole || fail_as_damaged(dictionary->path, error);
}

Dictionary *dictionary_new(GBytes *contents, const char *path, GError **error)
{
    g_autoptr(Dictionary) dictionary = g_new0(Dictionary, 1);
    dictionary->path = g_strdup(path);
    dictionary->contents = g_bytes_ref(contents);
    g_mutex_init(&dictionary->lock);
    size_t size = 0;
    const char *bytes = g_bytes_get_data(contents, &size);
    if (size == 0 || bytes[size - 1] != '\n') {
        fail_as_damaged(path, error);
        return NULL;
    }
    dictionary->lines = (Lines){bytes, bytes + size};
    if (!seems_in_order(dictionary->lines)) {
        check_whole(dictionary);
        if (dictionary->sorted)
            dictionary->lines = lines_of(dictionary->sorted);
    }
    /* The last common word: a file without it is cut short, or is not this dictionary. */
    Readings last;
    last.count = 0;
    if (!dictionary_find(dictionary, "zulu", &last, NULL) || last.count == 0) {
        fail_as_damaged(path, error);
        return NULL;
    }
    return g_steal_pointer(&dictionary);
}

Dictionary *dictionary_open(const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) contents = file_map(path, &cause);
    if (!contents) {
        g_set_error(error, FAULT_DOMAIN, FAULT_MODEL,
                    "%s: %s; install PocketSphinx's US English model", path, cause->message);
        return NULL;
    }
    return dictionary_new(contents, path, error);
}

void dictionary_free(Dictionary *dictionary)
{
    if (dictionary->sorted)
        g_string_free(dictionary->sorted, true);
    g_mutex_clear(&dictionary->lock);
    g_bytes_unref(dictionary->contents);
    g_free(dictionary->path);
    g_free(dictionary);
}
