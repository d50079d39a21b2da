#include "export/format.h"

#include "export/drawings.h"
#include "export/writers.h"

#include <inttypes.h>
#include <string.h>
#include <xxhash.h>

static const ExportFormat *const FORMATS[] = {
    &JSON_FORMAT, &TEXTGRID_FORMAT, &RHUBARB_TSV_FORMAT, &RHUBARB_JSON_FORMAT, &RHUBARB_XML_FORMAT,
    &MOHO_FORMAT, &OCULUS_FORMAT,   &CURVES_FORMAT,      &VRMA_FORMAT,         &SOURCE_FORMAT,
    NULL,
};

const ExportFormat *const *export_formats(void)
{
    return FORMATS;
}

const ExportFormat *export_format_find(const char *name)
{
    for (const ExportFormat *const *format = FORMATS; *format; format++) {
        if (g_ascii_strcasecmp((*format)->name, name) == 0)
            return *format;
    }
    return NULL;
}

static bool draws_mouths(const ExportFormat *format)
{
    return (format->options & EXPORT_MIN_HOLD) != 0;
}

bool export_check(const ExportFormat *format, const ExportOptions *options, GError **error)
{
    return export_options_check(options, error) &&
           (!options->rig || !draws_mouths(format) || drawings_check(options->rig, error));
}

static unsigned given_options(const ExportOptions *options)
{
    return (options->rig ? EXPORT_RIG : 0U) |
           (options->extended_shapes ? EXPORT_EXTENDED_SHAPES : 0U) |
           (options->frame_rate_hz != 0 ? EXPORT_FRAME_RATE : 0U) |
           (options->min_hold_frames ? EXPORT_MIN_HOLD : 0U) |
           (options->preston_blair ? EXPORT_PRESTON_BLAIR : 0U);
}

unsigned export_idle_options(const ExportFormat *format, const ExportOptions *options)
{
    unsigned heeded = format ? format->options : 0;
    /* A hold is counted in frames, even by a format that has none of its own. */
    if (format && draws_mouths(format) && options->min_hold_frames)
        heeded |= EXPORT_FRAME_RATE;
    return given_options(options) & ~heeded;
}

static void describe_rig(GString *text, const Rig *rig)
{
    for (size_t shape = 0; shape < rig->shape_count; shape++)
        g_string_append_printf(text, "\t%s\t%d %d", rig->shapes[shape], rig->parts[shape],
                               rig->first_sounds[shape]);
    g_string_append_printf(text, "\t%016" PRIx64,
                           (uint64_t)XXH3_64bits(rig->weights, sizeof rig->weights));
}

char *export_fingerprint(const ExportFormat *format, const ExportOptions *options)
{
    const unsigned heeded = given_options(options) & ~export_idle_options(format, options);
    GString *text = g_string_new(format->name);
    char rate[G_ASCII_DTOSTR_BUF_SIZE];
    if (heeded & EXPORT_EXTENDED_SHAPES)
        g_string_append_printf(text, " shapes=%s", options->extended_shapes);
    if (heeded & EXPORT_FRAME_RATE)
        g_string_append_printf(text, " rate=%s",
                               g_ascii_dtostr(rate, sizeof rate, options->frame_rate_hz));
    if (heeded & EXPORT_MIN_HOLD)
        g_string_append_printf(text, " hold=%u", options->min_hold_frames);
    if (heeded & EXPORT_PRESTON_BLAIR)
        g_string_append(text, " preston-blair");
    if (heeded & EXPORT_RIG)
        describe_rig(text, options->rig);
    return g_string_free(text, FALSE);
}

static bool starts_with(const char *bytes, const char *end, const char *text)
{
    return (size_t)(end - bytes) >= strlen(text) && memcmp(bytes, text, strlen(text)) == 0;
}

bool export_recognises(const ExportFormat *format, const char *bytes, size_t size)
{
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    if (size == 0)
        return false;
    const char *end = bytes + size;
    if (starts_with(bytes, end, BYTE_ORDER_MARK))
        bytes += strlen(BYTE_ORDER_MARK);
    if (!starts_with(bytes, end, format->opening))
        return false;
    if (!format->mark)
        return true;
    for (; (bytes = memchr(bytes, format->mark[0], (size_t)(end - bytes))); bytes++) {
        if (starts_with(bytes, end, format->mark))
            return true;
    }
    return false;
}
