#include "text/foreign.h"

#include "text/espeak.h"

#include <string.h>

/* eSpeak NG cuts a longer clause at a place of its own choosing. */
enum { MAX_CLAUSE_BYTES = 400 };

/* Keeps eSpeak NG from running two words into one group of sounds, and leaves liaison working. */
static const char WORD_GAP[] = " \u200B";

static size_t count_groups(const char *sounds)
{
    size_t count = *sounds != '\0';
    for (const char *at = sounds; (at = strchr(at, ' ')); at++)
        count++;
    return count;
}

/* Takes `count` groups from the front of `*sounds`. */
static char *take_groups(const char **sounds, size_t count)
{
    GString *taken = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        const size_t length = strcspn(*sounds, " ");
        g_string_append_len(taken, *sounds, (gssize)length);
        *sounds += length + ((*sounds)[length] == ' ');
    }
    return g_string_free(taken, false);
}

static bool read_clause(const Language *language, const Token *tokens, size_t count, char **sounds,
                        GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        g_string_append(g_string_append(text, i ? WORD_GAP : ""), tokens[i].text);
    g_autofree char *clause = espeak_sounds(language->voice, text->str, error);
    if (!clause)
        return false;
    const char *rest = clause;
    const bool one_each = count_groups(clause) == count;
    for (size_t i = 0; i < count; i++) {
        sounds[i] = one_each ? take_groups(&rest, 1)
                             : espeak_sounds(language->voice, tokens[i].text, error);
        if (!sounds[i])
            return false;
    }
    return true;
}

char **foreign_sounds(const Language *language, const GArray *tokens, GError **error)
{
    g_auto(GStrv) sounds = g_new0(char *, tokens->len + 1);
    for (size_t first = 0, bytes = 0, i = 0; i < tokens->len; i++) {
        const Token *token = &g_array_index(tokens, Token, i);
        bytes += strlen(token->text) + strlen(WORD_GAP);
        if (!token->ends_clause && bytes < MAX_CLAUSE_BYTES && i + 1 < tokens->len)
            continue;
        if (!read_clause(language, &g_array_index(tokens, Token, first), i + 1 - first,
                         sounds + first, error))
            return NULL;
        first = i + 1;
        bytes = 0;
    }
    return g_steal_pointer(&sounds);
}
