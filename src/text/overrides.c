#include "text/overrides.h"

#include "base/error.h"
#include "text/tokens.h"

#include <string.h>

struct Overrides {
    GHashTable *entries; /* token_key to a GString of its ways, as in "S T R AA G|S T R OW G" */
};

static void free_ways(void *ways)
{
    g_string_free(ways, true);
}

static void add_entry(Overrides *overrides, const char *key, const Reading *reading)
{
    GString *ways = g_hash_table_lookup(overrides->entries, key);
    if (ways) {
        g_string_append_c(ways, '|');
    } else {
        ways = g_string_new(NULL);
        g_hash_table_insert(overrides->entries, g_strdup(key), ways);
    }
    for (size_t i = 0; i < reading->length; i++)
        g_string_append_printf(ways, "%s%s", i ? " " : "", phoneme_name(reading->phonemes[i]));
}

static bool parse_line(Overrides *overrides, char *line, GError **error)
{
    line[strcspn(line, "#;")] = '\0';
    g_strstrip(line);
    if (!*line)
        return true;
    const char *names = line + strcspn(line, " \t");
    Reading reading;
    if (reading_parse(&reading, names, names + strlen(names)) || reading.length == 0) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT, "expected a word and CMUdict's phonemes");
        return false;
    }
    g_autofree char *key = token_key(line, strcspn(line, " \t("));
    add_entry(overrides, key, &reading);
    return true;
}

Overrides *overrides_parse(const char *text, const char *origin, GError **error)
{
    g_autoptr(Overrides) overrides = g_new0(Overrides, 1);
    overrides->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_ways);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (size_t i = 0; lines[i]; i++) {
        if (!parse_line(overrides, lines[i], error)) {
            g_prefix_error(error, "%s:%zu: ", origin, i + 1);
            return NULL;
        }
    }
    return g_steal_pointer(&overrides);
}

void overrides_free(Overrides *overrides)
{
    if (!overrides)
        return;
    g_hash_table_unref(overrides->entries);
    g_free(overrides);
}

bool overrides_find(const Overrides *overrides, const char *key, Readings *readings)
{
    const GString *ways = overrides ? g_hash_table_lookup(overrides->entries, key) : NULL;
    if (ways)
        readings_add_names(readings, ways->str);
    return ways != NULL;
}

char *overrides_used(const Overrides *overrides, const char *transcript, const char *language)
{
    (void)language;
    GString *used = g_string_new(NULL);
    g_autoptr(Tokens) tokens = overrides ? tokens_split(transcript) : NULL;
    for (size_t i = 0; tokens && i < tokens->tokens->len; i++) {
        const char *key = g_array_index(tokens->tokens, Token, i).key;
        const GString *ways = g_hash_table_lookup(overrides->entries, key);
        if (ways)
            g_string_append_printf(used, "%s %s\n", key, ways->str);
    }
    return g_string_free(used, false);
}
