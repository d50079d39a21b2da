/* Reads a task's recording. Each of these gives the line a fault when it fails, and does nothing
 * for a line that has one. */
#pragma once

#include "audio/audio.h"
#include "batch/task.h"

bool recording_probe(Task *task, AudioInfo *info);
Audio *recording_decode(Task *task);

/* Sets the task's `recording`, unless it is set. */
bool recording_digest(Task *task);
