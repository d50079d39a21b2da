/* Follows the audio with no words to go by: any phoneme may come after any other. */
#pragma once

#include "align/path.h"
#include "network/frame.h"

typedef enum {
    REPERTOIRE_SPEECH,
    REPERTOIRE_UNWRITTEN,    /* beside a transcript, where a doubtful sound is more likely music or
                              * noise
                              */
    REPERTOIRE_VOCALISATION, /* screams, grunts and laughs: few shapes, held long */
} Repertoire;

/* Appends steps of its kind and word that cover the frames of `stray`. */
void phoneme_loop_append(GArray *path, const Frame *frames, Step stray, Repertoire repertoire);
