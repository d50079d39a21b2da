/* --shaders: the sound shader that each declaration plays with. */
#pragma once

#include "update/draft.h"

/* Adds a voice shader, or with a `shader` that we made, updates its description and sample; NULL
 * leaves either as it is. All text is UTF-8. */
void shader_write(Patch *patch, const Shader *shader, const char *name, const char *description,
                  const char *sample);

/* Adds a Revision for each file of shaders that the array of Draft changes. Without --mod, a shader
 * that another file of the folder has is left to that file. */
void sound_shaders_revise(const GArray *drafts, const Store *store, GArray *revisions);
