#include "files/glob.h"

#include "files/file.h"
#include "files/path.h"

#include <string.h>

/* Moves past one letter, and gives it in lower case. */
static gunichar take_letter(const char **text)
{
    const gunichar letter = g_unichar_tolower(g_utf8_get_char(*text));
    *text = g_utf8_next_char(*text);
    return letter;
}

/* The `]` that closes the set at `pattern`, or NULL. One that comes first is a member. */
static const char *end_of_set(const char *pattern)
{
    const char *first = pattern + 1 + (pattern[1] == '!' || pattern[1] == '^');
    return *first ? strchr(first + 1, ']') : NULL;
}

static bool is_in_set(const char *set, const char *end, gunichar letter)
{
    const bool is_negated = *set == '!' || *set == '^';
    for (set += is_negated; set < end;) {
        const gunichar low = take_letter(&set);
        gunichar high = low;
        if (*set == '-' && set + 1 < end) {
            set++;
            high = take_letter(&set);
        }
        if (low <= letter && letter <= high)
            return !is_negated;
    }
    return is_negated;
}

/* The rest of the pattern if its first item, which is no star, takes the letter; else NULL. */
static const char *match_letter(const char *pattern, gunichar letter)
{
    if (*pattern == '?')
        return pattern + 1;
    const char *end = *pattern == '[' ? end_of_set(pattern) : NULL;
    if (end)
        return is_in_set(pattern + 1, end, letter) ? end + 1 : NULL;
    pattern += *pattern == '\\' && pattern[1];
    return *pattern && take_letter(&pattern) == letter ? pattern : NULL;
}

/* Only the last star ever has to take more, so the time is at most the product of the lengths. */
static bool matches_utf8(const char *pattern, const char *name)
{
    const char *after_star = NULL;
    const char *retry = NULL;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = name;
        } else if (!(pattern = match_letter(pattern, take_letter(&name)))) {
            if (!after_star)
                return false;
            pattern = after_star;
            name = retry = g_utf8_next_char(retry);
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

bool glob_matches(const char *pattern, const char *name)
{
    g_autofree char *valid_pattern = g_utf8_make_valid(pattern, -1);
    g_autofree char *valid_name = g_utf8_make_valid(name, -1);
    return matches_utf8(valid_pattern, valid_name);
}

/* Of the path `done` + `rest`, only `rest` is a pattern. A part with no `*` or `?` is a plain name.
 */
// NOLINTNEXTLINE(misc-no-recursion): once for each part of the pattern
static void expand_below(const char *done, const char *rest, GPtrArray *paths)
{
    const char *wildcard = strpbrk(rest, "*?");
    if (!wildcard) {
        g_autofree char *path = g_strconcat(done, rest, NULL);
        if (file_exists(path))
            g_ptr_array_add(paths, g_steal_pointer(&path));
        return;
    }
    const char *slash = g_strrstr_len(rest, wildcard - rest, "/");
    const char *start = slash ? slash + 1 : rest;
    g_autofree char *folder = g_strdup_printf("%s%.*s", done, (int)(start - rest), rest);
    g_autofree char *part = g_strndup(start, strcspn(start, "/"));
    g_autoptr(GArray) entries = system_list(*folder ? folder : ".", NULL);
    for (guint i = 0; entries && i < entries->len; i++) {
        const char *name = g_array_index(entries, FolderEntry, i).name;
        g_autofree char *path = glob_matches(part, name) ? g_strconcat(folder, name, NULL) : NULL;
        if (path)
            expand_below(path, start + strlen(part), paths);
    }
}

void glob_expand(const char *pattern, GPtrArray *paths)
{
    GPtrArray *found = g_ptr_array_new();
    if (strpbrk(pattern, "*?") && !file_exists(pattern))
        expand_below("", pattern, found);
    if (found->len == 0)
        g_ptr_array_add(found, g_strdup(pattern));
    paths_sort(found);
    g_ptr_array_extend_and_steal(paths, found);
}
