/* Rhubarb Lip Sync's command line. */
#pragma once

#include "cli/rhubarb/log.h"
#include "export/format.h"

/* Text points into the arguments. */
typedef struct {
    const char *recording;
    const char *dialog;   /* or NULL */
    const char *output;   /* or NULL */
    const char *log_file; /* or NULL */
    const ExportFormat *format;
    char extended_shapes[sizeof "GHX"];
    double frame_rate_hz;
    size_t thread_count; /* 0 for one for each core */
    bool preston_blair;
    bool phonetic; /* the recording may be in any language */
    bool quiet, machine_readable, help, version;
    LogLevel console_level, file_level;
} RhubarbArguments;

/* Reads on after a fault, so that it can be reported in the way that was asked for. */
bool rhubarb_arguments_parse(RhubarbArguments *parsed, int count, char **arguments, GError **error);

extern const char RHUBARB_HELP[];
