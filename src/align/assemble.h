/* Turns a path into the timeline that writers read. */
#pragma once

#include "align/evidence.h"
#include "align/path.h"
#include "base/timeline.h"
#include "base/transcription.h"

/* Sets the segments, words and cues; not the intensities, nor the line's confidence. */
Timeline *assemble_timeline(const GArray *path, const Transcription *transcription,
                            const Evidence *evidence);
