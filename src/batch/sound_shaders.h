/* --shaders: writes the sound shader that each declaration plays with. */
#pragma once

#include "batch/project.h"
#include "batch/revision.h"

/* Fails if a shader file beside `path` cannot be read. */
bool sound_shaders_check(const char *path, GError **error);

/* A shader that another file of the folder has is left to that file. */
bool sound_shaders_write(const Project *project, const char *path, Revisions *revisions,
                         GError **error);
