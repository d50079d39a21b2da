/* --shaders: the sound shader that each declaration plays with. */
#pragma once

#include "update/draft.h"

/* Adds a voice shader, or with a `shader` that we made, updates its description and sample. All
 * text is UTF-8. Returns whether the shader now has `sample`. */
bool shader_write(Patch *patch, const Shader *shader, const char *name, const char *description,
                  const char *sample);

/* Adds a Revision if the array of Draft changes the file. A shader that another file of the folder
 * has is left to that file. */
void sound_shaders_revise(const GArray *drafts, const Store *store, GArray *revisions);
