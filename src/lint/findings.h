/* What lint finds. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* An error is what the game would fail on. What it plays, or may find in the base game, is at most
 * a warning. */
typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    char *path;
    uint32_t line; /* 0 for the whole file */
    Severity severity;
    char *kind;    /* the same for like findings */
    char *message; /* UTF-8: the cause, and what the game would do */
} Finding;

/* An array of Finding. */
GArray *findings_new(void);

/* `format` is the finding's kind. */
void findings_add(GArray *findings, const char *path, uint32_t line, Severity severity,
                  const char *format, ...) G_GNUC_PRINTF(5, 6);

/* `message` is its own kind. */
void findings_add_text(GArray *findings, const char *path, uint32_t line, Severity severity,
                       const char *message);

/* By file and line. */
void findings_sort(GArray *findings);
