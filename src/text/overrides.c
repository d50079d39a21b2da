#include "text/overrides.h"

#include "base/error.h"
#include "text/tokens.h"

#include <string.h>

struct Overrides {
    GHashTable *entries; /* a token_key to its ways, as in "S T R AA G|S T R OW G" */
};

const char *overrides_ways(const Overrides *overrides, const char *key)
{
    return overrides ? g_hash_table_lookup(overrides->entries, key) : NULL;
}

static bool add_entry(Overrides *overrides, const char *key, const Reading *reading, GError **error)
{
    Readings readings = {0};
    overrides_find(overrides, key, &readings);
    if (readings.count == MAX_PRONUNCIATIONS) {
        g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT, "\"%s\" has over %d pronunciations", key,
                    MAX_PRONUNCIATIONS);
        return false;
    }
    readings_add(&readings, reading);
    GString *ways = g_string_new(NULL);
    for (size_t way = 0; way < readings.count; way++) {
        g_string_append(ways, way ? "|" : "");
        for (size_t i = 0; i < readings.items[way].length; i++)
            g_string_append_printf(ways, "%s%s", i ? " " : "",
                                   phoneme_name(readings.items[way].phonemes[i]));
    }
    g_hash_table_insert(overrides->entries, g_strdup(key), g_string_free(ways, false));
    return true;
}

/* Drops a comment, and makes every kind of space a plain one. */
static char *plain_line(const char *start, const char *end)
{
    GString *line = g_string_new(NULL);
    for (const char *at = start; at < end; at = g_utf8_next_char(at)) {
        const bool after_space = line->len == 0 || line->str[line->len - 1] == ' ';
        const bool numbered = line->len == 0 && g_ascii_isdigit(at[1]); /* the word "#1" */
        if (*at == ';' || (*at == '#' && !numbered) ||
            (after_space && at[0] == '/' && at[1] == '/'))
            break;
        if (!g_unichar_isspace(g_utf8_get_char(at)))
            g_string_append_len(line, at, g_utf8_next_char(at) - at);
        else if (!after_space)
            g_string_append_c(line, ' ');
    }
    return g_string_free(line, false);
}

/* The key under which a transcript would look the word up; NULL when it is not one word. */
static char *headword_key(const char *headword)
{
    g_autoptr(Tokens) tokens = tokens_split(headword);
    return tokens->tokens->len == 1 ? g_strdup(g_array_index(tokens->tokens, WrittenWord, 0).key)
                                    : NULL;
}

static bool parse_line(Overrides *overrides, const char *line, GError **error)
{
    g_autofree char *headword = g_strndup(line, strcspn(line, " "));
    const char *names = line + strlen(headword);
    Reading reading;
    const char *fault = reading_parse(&reading, names, names + strlen(names));
    if (fault) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "\"%.*s\" is not one of CMUdict's phonemes; a line is one word and its "
                    "phonemes, as in: strogg S T R AA G",
                    (int)strcspn(fault, " "), fault);
        return false;
    }
    if (reading.length == 0) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "\"%s\" has no phonemes; put them after a space, as in: strogg S T R AA G",
                    headword);
        return false;
    }
    g_autofree char *key = headword_key(headword);
    if (!key) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "\"%s\" is not one word to a transcript; give each word a line of its own",
                    headword);
        return false;
    }
    return add_entry(overrides, key, &reading, error);
}

Overrides *overrides_parse(const char *text, const char *origin, GError **error)
{
    g_autoptr(Overrides) overrides = g_new0(Overrides, 1);
    overrides->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    size_t number = 1;
    for (const char *at = text; *at; number++) {
        const char *end = at + strcspn(at, "\r\n");
        g_autofree char *line = plain_line(at, end);
        if (*line && !parse_line(overrides, line, error)) {
            g_prefix_error(error, "%s:%zu: ", origin, number);
            return NULL;
        }
        at = end + (end[0] == '\r' && end[1] == '\n') + (*end != '\0');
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

bool overrides_have(const Overrides *overrides, const char *key)
{
    return overrides_ways(overrides, key) != NULL;
}

bool overrides_have_any(const Overrides *overrides, char *const *keys)
{
    while (*keys && !overrides_have(overrides, *keys))
        keys++;
    return *keys != NULL;
}

bool overrides_find(const Overrides *overrides, const char *key, Readings *readings)
{
    const char *ways = overrides_ways(overrides, key);
    if (ways)
        readings_add_names(readings, ways);
    return ways != NULL;
}
