/* A line to be synchronised, as a recording, a folder, a sheet or a mod gives it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    char *name;           /* UTF-8 as given, and not yet made safe for the game */
    const char *language; /* from language_resolve */
    char *transcript;     /* UTF-8, or NULL when there is none */
    char *string_id;      /* "#str_700001", or NULL */
    char *audio_path;
    char *other_audio_path; /* the .ogg beside a .wav or the reverse, which the game may play */
    uint32_t start_ms; /* the line is this part of the recording; 0 is its edge, at either end */
    uint32_t end_ms;
    GBytes *audio_bytes;       /* standard input's, else NULL */
    char *transcript_path;     /* where NAME.txt is or would be; NULL when the text is not in one */
    bool has_timed_transcript; /* so that file holds more than the text */
    char *sheet_path;          /* of the sheet that holds the line, or NULL */
    size_t sheet_row;
    char *origin;  /* for messages: "script.csv:12", or the recording's path */
    GError *fault; /* why this line alone cannot be done, or NULL */
} Line;

/* Sets `other_audio_path` if there is such a file. */
void line_find_other_take(Line *line);

/* Frees the line and all that it owns. */
void line_free(Line *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Line, line_free)
