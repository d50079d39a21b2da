/* Which sample a line's sound shader plays: the one rule, for --shaders and for --mod. */
#pragma once

#include "files/path_resolver.h"
#include "run/result.h"

typedef struct {
    PathResolver *resolver;
    const char *sound_folder; /* absolute */
    const char *subfolder;    /* of sound/vo/, for a sample that is named after its line; or NULL */
    bool converts; /* a recording that the game cannot play where it is will be put in place */
} SampleRule;

/* The sample that the entry's shader is to get, or NULL if it keeps the one that it has. The
 * caller's to g_free.
 *
 * A new shader plays a recording that is in the sound folder, the English one first, or else is
 * named after its line. A sample that we wrote follows the recording of sample_followed_line to
 * another place in that folder. Any other stays.
 *
 * `results` has a Result for each of the entry's lines. `shader` and `declaration` may be NULL. */
char *sample_choose(const SampleRule *rule, void *const *results, const Shader *shader,
                    const Declaration *declaration);

/* The line that a shader follows: the English one, else the first. NULL if that has failed, or if
 * the declaration has a language that the entry lacks and that it may follow. */
const Line *sample_followed_line(void *const *results, const Declaration *declaration);

/* The name in the game of the line's recording, such as sound/vo_english/a.wav. NULL if that lies
 * outside the sound folder, or is only a part of its file. The caller's to g_free. */
char *sample_name_recording(const SampleRule *rule, const Line *line);

/* The loose file that the game opens for a sample in a language, or NULL. The caller's to g_free.
 */
char *sample_find_file(const SampleRule *rule, const char *sample, const char *language);
