/* Times a transcript against a recording. Safe from many threads. */
#pragma once

#include "align/hearing.h"
#include "audio/audio.h"
#include "base/timeline.h"
#include "base/transcription.h"

typedef struct Aligner Aligner;

/* A long recording is shared out among `thread_count` threads. */
Aligner *aligner_open(size_t thread_count, GError **error);
void aligner_free(Aligner *aligner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Aligner, aligner_free)

/* Fails only for lack of memory. Where the transcript has no words, or the recording does not say
 * them, the timeline follows the audio, and its basis says so. */
Timeline *aligner_run(const Aligner *aligner, const Audio *audio,
                      const Transcription *transcription, GError **error);

/* As engine_hear and engine_retime. */
Hearing *aligner_hear(const Aligner *aligner, const Audio *audio, GError **error);
bool aligner_retime(const Aligner *aligner, const Audio *audio, Segment *segments, size_t count,
                    GError **error);
