/* Standard error and signals: messages, the progress bar, and Ctrl-C. */
#pragma once

#include "files/output.h"

#include <glib.h>
#include <stdbool.h>

typedef enum { EXIT_DONE, EXIT_FAULTS, EXIT_NOTHING_DONE } ExitStatus;

/* Makes a closed pipe or a full disk an error like any other, and an interruption tidy. */
void terminal_set_up(void);

/* output_open, for a file that takes a while to write: an interruption deletes what there is of it.
 */
Output *terminal_open_output(const char *path, GError **error);

bool terminal_shows_progress(void);

/* The bar goes when `done` reaches `total`. */
void terminal_show_progress(size_t done, size_t total);

/* The same with a percentage, for work that is not counted in lines. */
void terminal_show_share(size_t done, size_t total);

/* Appends a line in which users' text cannot act as a terminal's control codes. */
void append_message(GString *messages, const char *format, ...) G_GNUC_PRINTF(2, 3);

void terminal_say(const GString *messages);

/* Says nothing of a closed pipe, whose reader has had what it wanted. */
ExitStatus terminal_fail(const GError *error);

/* "s" unless `count` is 1. */
const char *plural(size_t count);
