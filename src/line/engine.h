/* Turns one line into a timeline. Safe from many threads; a result depends on its line alone. */
#pragma once

#include "audio/audio.h"
#include "base/timeline.h"
#include "text/overrides.h"

typedef struct Engine Engine;

/* `model_folder` holds PocketSphinx's en-us/ and cmudict-en-us.dict; NULL means $LIPSMITH_MODEL,
 * else wherever PocketSphinx is installed. `overrides` may be NULL, and must outlive the engine. */
Engine *engine_open(const char *model_folder, const Overrides *overrides, GError **error);
void engine_free(Engine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Engine, engine_free)

/* `transcript` is UTF-8, or NULL when the line has none. `language` is from language_resolve. */
Timeline *engine_run(const Engine *engine, const Audio *audio, const char *transcript,
                     const char *language, GError **error);

/* The English words that PocketSphinx hears, which takes about a second. The caller's to g_free. */
char *engine_recognize(const Engine *engine, const Audio *audio, GError **error);
