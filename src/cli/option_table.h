/* Every option, once: what the parser and the help both read. */
#pragma once

#include "cli/options.h"

typedef enum {
    VALUE_FLAG,     /* sets a bool */
    VALUE_TEXT,     /* sets a string, which may be empty */
    VALUE_PATH,     /* sets a string that may not */
    VALUE_PATTERN,  /* adds to a GPtrArray */
    VALUE_PATHS,    /* likewise, a path */
    VALUE_LANGUAGE, /* the rest are read by the function of that name */
    VALUE_FORMAT,
    VALUE_JOBS,
    VALUE_PORT,
    VALUE_MIN_HOLD,
    VALUE_FRAME_RATE,
} ValueKind;

typedef struct {
    char letter; /* or 0 */
    ValueKind kind;
    unsigned commands; /* bit 1 << Command for each that takes it */
    const char *name;
    const char *value_name; /* NULL for a flag */
    size_t offset;          /* in Options */
    const char *help;
} Option;

/* Ends with an option that has no name. */
const Option *option_table(void);
