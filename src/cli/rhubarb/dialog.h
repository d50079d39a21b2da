/* Aligns a recording with a dialog that is only a hint: it may have wrong words, lack some, be a
 * whole scene's script or be in another language. */
#pragma once

#include "cli/rhubarb/log.h"
#include "engine/engine.h"

/* The dialog's words count where they clearly fit, and the rest is heard as if there were no
 * dialog, so only the result's segments are of use. `dialog` may be NULL. `is_phonetic` tells that
 * the user chose the recogniser for any language. */
Timeline *dialog_align(const Engine *engine, const Audio *audio, const char *dialog,
                       bool is_phonetic, Log *log, GError **error);
