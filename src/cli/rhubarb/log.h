/* Rhubarb's messages: on standard error, plain or as JSON, and in a log file. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum {
    LEVEL_TRACE,
    LEVEL_DEBUG,
    LEVEL_INFO,
    LEVEL_WARN,
    LEVEL_ERROR,
    LEVEL_FATAL,
    LEVEL_COUNT
} LogLevel;

extern const char *const LEVEL_NAMES[LEVEL_COUNT + 1];

typedef struct {
    FILE *console;
    bool is_json;
    LogLevel console_level;
    LogLevel file_level;
    GString *file; /* the log file's text so far */
} Log;

void log_message(Log *log, LogLevel level, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* As JSON, these events show at any console level. */
void log_start(Log *log, const char *recording_path);
void log_progress(Log *log, unsigned percent);
void log_success(Log *log);
void log_failure(Log *log, const char *reason);
