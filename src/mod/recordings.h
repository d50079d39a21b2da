/* How a mod's recordings stand to its shaders, and to the base game's recordings. */
#pragma once

#include "mod/mod.h"

/* The path of the base game's recording for a sample in a language, or NULL. */
const char *mod_base_recording(const Mod *mod, const Token *sample, const char *language);

/* If the game may play the base game's recording in the place of `take`: which, and the remedy.
 * Else NULL. The caller's to g_free. */
char *mod_describe_base_ogg(const Mod *mod, const Token *sample, const Take *take);

/* Whether a voice shader plays any of the mod's recordings. */
bool mod_has_played_take(const Mod *mod);

/* The sorted keys of those `takes` in voice folders that no shader has for a sample. */
GPtrArray *mod_unplayed_takes(const Mod *mod);

/* The names of the languages that the mod has voice folders for, sorted. */
GPtrArray *mod_spoken_languages(const Mod *mod);

/* Fails if the mod has voices but no shader for any voice, as a dub has without its base game. */
bool mod_check_base(const Mod *mod, GError **error);
