#include "update/sample.h"

#include "files/file.h"
#include "files/path.h"
#include "files/portable_name.h"
#include "input/text_file.h"
#include "mod/takes.h"
#include "project/recording.h"
#include "text/language.h"

#include <string.h>

char *sample_name_recording(const SampleRule *rule, const Line *line)
{
    if (line->start_ms || line->end_ms)
        return NULL;
    g_autofree char *path = path_resolve(rule->resolver, line->audio_path);
    const char *below = path_below(path, rule->sound_folder);
    g_autofree char *text = below ? text_from_file_name(below) : NULL;
    return text ? g_strconcat("sound/", text, NULL) : NULL;
}

char *sample_find_file(const SampleRule *rule, const char *sample, const char *language)
{
    static const char *const EXTENSIONS[] = {".wav", ".ogg"};
    g_autofree char *place = takes_place(sample, language);
    const char *below = path_below(place, "sound");
    for (size_t i = 0; below && i < G_N_ELEMENTS(EXTENSIONS); i++) {
        g_autofree char *path = g_strconcat(rule->sound_folder, "/", below, EXTENSIONS[i], NULL);
        if (file_exists(path))
            return g_steal_pointer(&path);
    }
    return NULL;
}

static bool is_ready_to_play(const Line *line, const char *name)
{
    g_autofree char *present = sample_key(name);
    g_autofree char *wanted = takes_place(name, line->language);
    return strcmp(present, wanted) == 0 && g_str_has_prefix(wanted, VOICE_FOLDER_PREFIX) &&
           recording_is_playable(line);
}

/* The sample that plays the line's recording where it is; NULL if none does, or if that is `known`.
 */
static char *find_in_place(const SampleRule *rule, const Line *line, const char *known)
{
    g_autofree char *name = sample_name_recording(rule, line);
    g_autofree char *sample = name ? takes_key(name) : NULL;
    if (!sample || g_strcmp0(sample, known) == 0 ||
        (rule->converts && !is_ready_to_play(line, name)))
        return NULL;
    return g_steal_pointer(&sample);
}

static const Entry *entry_of(void *const *results)
{
    return ((const Result *)results[0])->entry;
}

static const Result *find_english(void *const *results)
{
    for (guint i = 0; i < entry_of(results)->lines->len; i++)
        if (language_is_english(((const Result *)results[i])->line->language))
            return results[i];
    return NULL;
}

static bool has_other_language(const Declaration *declaration, const Entry *entry)
{
    guint shared_count = 0;
    for (guint i = 0; i < entry->lines->len; i++)
        shared_count += declaration_track(declaration,
                                          ((const Line *)entry->lines->pdata[i])->language) != NULL;
    return declaration && declaration->tracks->len > shared_count;
}

const Line *sample_followed_line(void *const *results, const Declaration *declaration)
{
    const Result *followed = find_english(results);
    if (!followed && !has_other_language(declaration, entry_of(results)))
        followed = results[0];
    return followed && !followed->fault ? followed->line : NULL;
}

static char *choose_first(const SampleRule *rule, void *const *results)
{
    const Entry *entry = entry_of(results);
    const Result *english = find_english(results);
    char *sample = english && !english->fault ? find_in_place(rule, english->line, NULL) : NULL;
    for (guint i = 0; !sample && i < entry->lines->len; i++) {
        const Result *result = results[i];
        sample = result->fault ? NULL : find_in_place(rule, result->line, NULL);
    }
    if (sample)
        return sample;
    if (!rule->subfolder)
        return g_strconcat(VOICE_PREFIX, entry->key, NULL);
    g_autofree char *name = portable_name(entry->key + strspn(entry->key, "/"));
    const bool lacks_stem = !*path_name(name);
    return g_strconcat(VOICE_PREFIX, rule->subfolder, "/", name, lacks_stem ? "_" : "", NULL);
}

static char *choose_again(const SampleRule *rule, const Line *followed, const Shader *shader)
{
    g_autofree char *written = token_text(shader->sample);
    g_autofree char *present = takes_key(written);
    g_autofree char *sample = find_in_place(rule, followed, present);
    if (!sample || !shader_has_our_sample(shader))
        return NULL;
    /* An original in, say, sound/studio/ does not take the place of its copy in a voice folder. */
    g_autofree char *copy = shader->has_voice_sample && !g_str_has_prefix(sample, VOICE_PREFIX)
                                ? sample_find_file(rule, present, followed->language)
                                : NULL;
    return copy ? NULL : g_steal_pointer(&sample);
}

char *sample_choose(const SampleRule *rule, void *const *results, const Shader *shader,
                    const Declaration *declaration)
{
    if (!shader)
        return choose_first(rule, results);
    const Line *followed = shader->sample ? sample_followed_line(results, declaration) : NULL;
    return followed ? choose_again(rule, followed, shader) : NULL;
}
