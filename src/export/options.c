#include "export/options.h"

#include "base/error.h"

#include <string.h>

bool export_options_check(const ExportOptions *options, GError **error)
{
    const char *shapes = options->extended_shapes;
    const double rate_hz = options->frame_rate_hz;
    if (shapes && shapes[strspn(shapes, "GHXghx")] != '\0')
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "\"%s\" is not a set of extended shapes; give any of the letters G, H and X, "
                    "or \"\" for none",
                    shapes);
    else if (rate_hz != 0 && !(rate_hz >= MIN_FRAME_RATE_HZ && rate_hz <= MAX_FRAME_RATE_HZ))
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE, "the frame rate must be from %d to %d",
                    MIN_FRAME_RATE_HZ, MAX_FRAME_RATE_HZ);
    else if (options->min_hold_frames > MAX_HOLD_FRAMES)
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE, "the hold must be from 1 to %d frames",
                    MAX_HOLD_FRAMES);
    else if (options->rig && options->preston_blair)
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_USAGE,
                            "--preston-blair and --rig both name the shapes; give one of them");
    else
        return true;
    return false;
}
