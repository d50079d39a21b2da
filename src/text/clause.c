#include "text/clause.h"

#include "text/espeak.h"

#include <string.h>

/* Keeps eSpeak NG from running two words into one group of sounds, and leaves liaison working. */
static const char WORD_GAP[] = " \u200B";

static size_t count_groups(const char *sounds)
{
    size_t count = *sounds != '\0';
    for (const char *at = sounds; (at = strchr(at, ' ')); at++)
        count++;
    return count;
}

/* Takes `count` groups from the front of `*sounds`, and joins them. */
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

/* A plain word gives one group; a number, a symbol or capitals may give none or several. */
static bool is_plain(const char *text)
{
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (!(g_unichar_isalpha(character) || character == '\'') ||
            (at > text && g_unichar_isupper(character)))
            return false;
    }
    return *text != '\0';
}

/* Reads words alone, all or only those that are not plain, and counts the groups to expect. */
static bool read_alone(const char *voice, char *const *texts, size_t count, bool all, char **sounds,
                       size_t *group_count, GError **error)
{
    *group_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (!sounds[i] && (all || !is_plain(texts[i]))) {
            sounds[i] = espeak_sounds(voice, texts[i], error);
            if (!sounds[i])
                return false;
        }
        *group_count += sounds[i] ? count_groups(sounds[i]) : 1;
    }
    return true;
}

bool clause_sounds(const char *voice, char *const *texts, size_t count, char **sounds,
                   GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        if (*texts[i])
            g_string_append(g_string_append(text, text->len ? WORD_GAP : ""), texts[i]);
    g_autofree char *together = espeak_sounds(voice, text->str, error);
    size_t expected = 0;
    if (!together || !read_alone(voice, texts, count, false, sounds, &expected, error) ||
        (expected != count_groups(together) &&
         !read_alone(voice, texts, count, true, sounds, &expected, error)))
        return false;
    /* Where the groups cannot be shared out, each word keeps what it gave alone. */
    const bool shared_out = expected == count_groups(together);
    const char *rest = together;
    for (size_t i = 0; i < count; i++) {
        g_autofree char *alone = sounds[i];
        const char *own = alone;
        sounds[i] =
            take_groups(shared_out || !alone ? &rest : &own, alone ? count_groups(alone) : 1);
    }
    return true;
}
