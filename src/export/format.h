/* The formats of other tools, each a view of one timeline. */
#pragma once

#include "base/timeline.h"

typedef struct {
    const char *extended_shapes; /* which of G, H and X the rig has; NULL for all three */
    double frame_rate_hz;        /* Moho's; 0 for the default of 24 */
    bool preston_blair;          /* Moho: Preston Blair's names for the shapes */
} ExportOptions;

typedef struct {
    const char *name;
    const char *language;
    const char *audio_path; /* any bytes */
    const char *transcript; /* or NULL */
    const Timeline *timeline;
} ExportLine;

typedef struct {
    const char *name;      /* as --format takes it */
    const char *extension; /* without the dot */
    const char *summary;   /* for --help */
    /* Appends a whole file. The options have passed export_options_check. */
    void (*write)(GString *file, const ExportLine *line, const ExportOptions *options);
} ExportFormat;

/* Ends with NULL. */
const ExportFormat *const *export_formats(void);

/* NULL when there is none of that name. */
const ExportFormat *export_format_find(const char *name);

bool export_options_check(const ExportOptions *options, GError **error);
