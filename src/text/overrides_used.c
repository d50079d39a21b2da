/* Stamps hash the result, so neither its form nor the choice of entries may change. */
#include "text/endings.h"
#include "text/language.h"
#include "text/overrides.h"
#include "text/spelling.h"
#include "text/tokens.h"
#include "text/transliterate.h"

#include <string.h>

/* The smaller words that a key is read through, as an array of char *. */
static GPtrArray *parts_of(const char *key, bool english)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);
    const bool joined = strpbrk(key, english ? "-" : "-'") != NULL;
    g_auto(GStrv) pieces = joined ? g_strsplit_set(key, english ? "-" : "-'", -1)
                           : english && strpbrk(key, "0123456789&") ? spelling_runs(key)
                                                                    : NULL;
    for (char **piece = pieces; piece && *piece; piece++)
        g_ptr_array_add(parts, g_strdup(*piece));
    if (english && !g_str_is_ascii(key)) {
        g_autofree char *latin = transliterate_to_ascii(key);
        g_ptr_array_add(parts, token_key(latin, strlen(latin)));
    }
    for (const Ending *ending = ENDINGS; english && ending->written; ending++) {
        char *stem = ending_fits_any_word(ending) ? ending_stem(ending, key) : NULL;
        if (stem)
            g_ptr_array_add(parts, stem);
    }
    return parts;
}

static bool add_if_present(const Overrides *overrides, const char *key, GHashTable *keys)
{
    const bool present = overrides_have(overrides, key);
    if (present)
        g_hash_table_add(keys, g_strdup(key));
    return present;
}

/* Adds the keys of the entries that the word is, or can be built from. */
static void collect_keys(const Overrides *overrides, const char *word, bool english,
                         GHashTable *keys)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) pending = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(pending, g_strdup(word));
    while (pending->len > 0) {
        g_autofree char *key = g_ptr_array_steal_index(pending, pending->len - 1);
        if (g_hash_table_contains(seen, key))
            continue;
        g_hash_table_add(seen, g_strdup(key));
        if (add_if_present(overrides, key, keys))
            continue;
        g_ptr_array_extend_and_steal(pending, parts_of(key, english));
        g_auto(GStrv) forms = spelling_is_drawn_out(key) ? spelling_plain_forms(key) : NULL;
        for (char **form = forms; form && *form; form++)
            add_if_present(overrides, *form, keys);
        for (const Ending *ending = ENDINGS; english && ending->written; ending++) {
            g_autofree char *stem = ending_stem(ending, key);
            if (stem)
                add_if_present(overrides, stem, keys);
        }
    }
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(a, b);
}

char *overrides_used(const Overrides *overrides, const char *transcript, const char *language)
{
    if (!overrides)
        return g_strdup("");
    g_autoptr(Tokens) tokens = tokens_split(transcript);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const bool english = language_is_english(language);
    for (size_t i = 0; i < tokens->tokens->len; i++)
        collect_keys(overrides, g_array_index(tokens->tokens, WrittenWord, i).key, english, keys);
    GString *used = g_string_new(NULL);
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(keys), compare_keys);
    for (const GList *link = sorted; link; link = link->next) {
        const char *key = link->data;
        g_string_append_printf(used, "%s %s\n", key, overrides_ways(overrides, key));
    }
    return g_string_free(used, false);
}
