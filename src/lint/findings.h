/* What lint finds. */
#pragma once

#include "quake/game_file.h"

/* An error is what the game would fail on. What it plays, or may find in the base game, is at most
 * a warning. */
typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    char *path;
    uint32_t line; /* 0 for the whole file */
    Severity severity;
    const char *kind; /* the same for like findings */
    char *message;    /* UTF-8: the cause, and what the game would do */
} Finding;

/* An array of Finding. */
GArray *findings_new(void);

/* `format` lasts as long as the findings, and is their kind. */
void findings_add(GArray *findings, const char *path, uint32_t line, Severity severity,
                  const char *format, ...) G_GNUC_PRINTF(5, 6);

void findings_add_flaws(GArray *findings, const GameFile *file);

/* By file and line. */
void findings_sort(GArray *findings);
