#include "export/format.h"

#include "base/error.h"
#include "export/writers.h"

#include <string.h>

enum { MIN_FRAME_RATE_HZ = 1, MAX_FRAME_RATE_HZ = 1000 };

static const ExportFormat *const FORMATS[] = {
    &JSON_FORMAT,        &TEXTGRID_FORMAT, &RHUBARB_TSV_FORMAT, &RHUBARB_JSON_FORMAT,
    &RHUBARB_XML_FORMAT, &MOHO_FORMAT,     &OCULUS_FORMAT,      NULL,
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

bool export_options_check(const ExportOptions *options, GError **error)
{
    const char *shapes = options->extended_shapes;
    if (shapes && shapes[strspn(shapes, "GHXghx")] != '\0') {
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "\"%s\" is not a set of extended shapes; give any of the letters G, H and X, "
                    "or \"\" for none",
                    shapes);
        return false;
    }
    const double rate_hz = options->frame_rate_hz;
    if (rate_hz != 0 && !(rate_hz >= MIN_FRAME_RATE_HZ && rate_hz <= MAX_FRAME_RATE_HZ)) {
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE, "the frame rate must be from %d to %d",
                    MIN_FRAME_RATE_HZ, MAX_FRAME_RATE_HZ);
        return false;
    }
    return true;
}
