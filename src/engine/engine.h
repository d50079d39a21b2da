/* Turns one line into a timeline. Safe from many threads; a result depends on its line alone. */
#pragma once

#include "align/hearing.h"
#include "audio/audio.h"
#include "base/timeline.h"
#include "base/transcription.h"
#include "text/overrides.h"

/* Goes up when a release aligns better. Strings that name no version were made by the first. */
enum { MODEL_VERSION = 2 };

typedef struct Engine Engine;

/* `model_folder` holds PocketSphinx's en-us/ and cmudict-en-us.dict; NULL means $LIPSMITH_MODEL,
 * else wherever PocketSphinx is installed. `overrides` may be NULL, and must outlive the engine.
 * A long recording is shared out among `thread_count` threads; 0 is one for each core. */
Engine *engine_open(const char *model_folder, const Overrides *overrides, size_t thread_count,
                    GError **error);
void engine_free(Engine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Engine, engine_free)

/* `transcript` is UTF-8, or NULL when the line has none. `language` is from language_resolve. */
Timeline *engine_run(const Engine *engine, const Audio *audio, const char *transcript,
                     const char *language, GError **error);

/* The same, but English with no transcript is aligned to the words of engine_recognize. */
Timeline *engine_run_recognizing(const Engine *engine, const Audio *audio, const char *transcript,
                                 const char *language, GError **error);

/* The English words that PocketSphinx hears, which takes about a second. The caller's to g_free. */
char *engine_recognize(const Engine *engine, const Audio *audio, GError **error);

/* A transcript's words and the ways to say them. */
Transcription *engine_read(const Engine *engine, const char *transcript, const char *language,
                           GError **error);

/* Fails only for lack of memory. */
Hearing *engine_hear(const Engine *engine, const Audio *audio, GError **error);

/* Moves the boundaries between `count` segments in a row to where their phonemes are heard. The
 * first one's start and the last one's end stay, and must be at least `count` centiseconds apart;
 * the other times are not read. */
bool engine_retime(const Engine *engine, const Audio *audio, Segment *segments, size_t count,
                   GError **error);
