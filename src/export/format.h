/* The formats of other tools, each a view of one timeline. */
#pragma once

#include "audio/audio.h"
#include "base/timeline.h"
#include "export/options.h"

typedef struct {
    const char *name;
    const char *language;
    const char *audio_path; /* any bytes */
    const char *transcript; /* or NULL */
    const Timeline *timeline;
    const AudioSource *recording; /* read only by a format that holds the sound */
} ExportLine;

typedef struct {
    const char *name;      /* as --format takes it */
    const char *extension; /* without the dot */
    const char *summary;   /* for --help */
    unsigned options;      /* the ExportOption bits that it may heed */
    bool is_binary;
    bool holds_sound;    /* it is a copy of the recording */
    const char *opening; /* what every such file starts with */
    const char *mark;    /* and holds somewhere, unlike other files that start so */
    /* Appends a whole file, which is UTF-8 unless is_binary. The options have passed export_check.
     */
    bool (*write)(GString *file, const ExportLine *line, const ExportOptions *options,
                  GError **error);
} ExportFormat;

/* Ends with NULL. */
const ExportFormat *const *export_formats(void);

/* NULL when there is none of that name. */
const ExportFormat *export_format_find(const char *name);

/* Whether the options are valid, and the rig suits the format. */
bool export_check(const ExportFormat *format, const ExportOptions *options, GError **error);

/* The ExportOption bits of options that were given and change nothing. `format` is NULL for
 * declarations. */
unsigned export_idle_options(const ExportFormat *format, const ExportOptions *options);

/* Text that differs whenever the format or its options would give another file; the caller's to
 * g_free. */
char *export_fingerprint(const ExportFormat *format, const ExportOptions *options);

/* Whether a file, given whole, is of this format. */
bool export_recognises(const ExportFormat *format, const char *bytes, size_t size);
