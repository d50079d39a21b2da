#include "text/sound_map.h"

#include "base/embed.h"
#include "text/language.h"

#include <string.h>

EMBED_FILE(SOUND_TABLE, "models/sounds.tsv");

static const char VOWELS[] = "aeiouyæøœɐɑɒɔəɘɚɛɜɝɞɤɨɪɯɵɶʉʊʌʏᵻ";

typedef enum {
    RULE_LANGUAGES,
    RULE_BEFORE,
    RULE_SOUNDS,
    RULE_AFTER,
    RULE_WAYS,
    RULE_FIELD_COUNT
} RuleField;

/* Maps a first character to the GPtrArray of the rules that start with it, each a row's columns. */
static void *parse_table(void *unused)
{
    (void)unused;
    GHashTable *rules = g_hash_table_new(NULL, NULL);
    g_auto(GStrv) rows = g_strsplit(SOUND_TABLE, "\n", -1);
    for (char **row = rows; *row; row++) {
        if (**row == '#' || **row == '\0')
            continue;
        char **rule = g_strsplit(*row, "\t", RULE_FIELD_COUNT);
        g_assert(g_strv_length(rule) == RULE_FIELD_COUNT);
        void *first = GUINT_TO_POINTER(g_utf8_get_char(rule[RULE_SOUNDS]));
        if (!g_hash_table_contains(rules, first))
            g_hash_table_insert(rules, first, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(rules, first), rule);
    }
    return rules;
}

static bool is_modifier(gunichar character)
{
    return g_unichar_ismark(character) || g_unichar_type(character) == G_UNICODE_MODIFIER_LETTER ||
           character == '-';
}

/* `neighbour` is 0 at the edge of a word. */
static bool is_of_class(const char *class, gunichar neighbour)
{
    if (neighbour == 0)
        return strchr(class, '#') != NULL;
    const bool vowel = g_utf8_strchr(VOWELS, -1, neighbour) != NULL;
    return strchr(class, vowel ? 'V' : 'C') || g_utf8_strchr(class, -1, neighbour);
}

static gunichar sound_before(const char *start, const char *at)
{
    while (at > start) {
        at = g_utf8_prev_char(at);
        if (!is_modifier(g_utf8_get_char(at)))
            return g_utf8_get_char(at);
    }
    return 0;
}

static gunichar sound_from(const char *at)
{
    while (is_modifier(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return g_utf8_get_char(at);
}

static bool fits_after(const char *class, const char *rest, const char *next_sounds)
{
    const gunichar next = sound_from(rest);
    if (*class == '+')
        return is_of_class(class + 1, next ? next : sound_from(next_sounds));
    return *class == '*' || is_of_class(class, next);
}

/* The first rule that fits at `at`, or NULL. */
static char **find_rule(const char *code, const char *sounds, const char *at,
                        const char *next_sounds)
{
    static GOnce table = G_ONCE_INIT;
    const GPtrArray *rules = g_hash_table_lookup(g_once(&table, parse_table, NULL),
                                                 GUINT_TO_POINTER(g_utf8_get_char(at)));
    for (size_t i = 0; rules && i < rules->len; i++) {
        char **rule = rules->pdata[i];
        const size_t length = strlen(rule[RULE_SOUNDS]);
        if (strncmp(at, rule[RULE_SOUNDS], length) == 0 &&
            (*rule[RULE_LANGUAGES] == '*' || language_is_among(code, rule[RULE_LANGUAGES])) &&
            (*rule[RULE_BEFORE] == '*' ||
             is_of_class(rule[RULE_BEFORE], sound_before(sounds, at))) &&
            fits_after(rule[RULE_AFTER], at + length, next_sounds))
            return rule;
    }
    return NULL;
}

/* A long consonant, or two sounds with one phoneme, is one movement of the mouth. */
static void add_without_repeats(Readings *readings, const Reading *reading)
{
    Reading merged;
    merged.length = 0;
    for (size_t i = 0; i < reading->length; i++)
        if (i == 0 || reading->phonemes[i] != reading->phonemes[i - 1])
            reading_append(&merged, reading->phonemes[i]);
    if (merged.length > 0)
        readings_add(readings, &merged);
}

void sound_map_read(const char *code, const char *sounds, const char *next_sounds,
                    Readings *readings)
{
    Readings word;
    word.count = 0;
    for (const char *at = sounds; *at;) {
        char **rule = find_rule(code, sounds, at, next_sounds);
        if (!rule) {
            at = g_utf8_next_char(at);
            continue;
        }
        Readings ways;
        ways.count = 0;
        readings_add_names(&ways, rule[RULE_WAYS]);
        readings_extend(&word, &ways);
        at += strlen(rule[RULE_SOUNDS]);
    }
    for (size_t i = 0; i < word.count; i++)
        add_without_repeats(readings, &word.items[i]);
}
