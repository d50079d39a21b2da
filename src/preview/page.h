/* The preview: one HTML page that plays lines, written piece by piece so that memory stays flat.
 * A page is its head, any number of entries in any order, and its tail. */
#pragma once

#include "audio/audio.h"
#include "base/timeline.h"

typedef struct {
    const char *name;
    const char *language;
    const char *transcript;   /* or NULL */
    const char *status;       /* a word or two for the user, such as "edited by hand"; or NULL */
    const char *problem;      /* why the line failed, or NULL */
    const Timeline *timeline; /* NULL when it failed */
    bool has_confidence;      /* false for a timeline that was only read from a file */
    const Audio *audio;       /* NULL when the recording could not be read */
} PreviewLine;

void preview_append_head(GString *page, const char *title);

/* Safe from many threads, each with its own `page`. */
void preview_append_entry(GString *page, const PreviewLine *line);

void preview_append_tail(GString *page);
