/* For --mod: puts each line's recording where the game looks for it, in a form that it plays. */
#pragma once

#include "mod/mod.h"
#include "run/runner.h"

typedef struct {
    ModPlace mod;
    const char *subfolder; /* of sound/vo_LANGUAGE/, for lines that have no shader yet */
    bool is_dry;           /* writes nothing */
} DeliveryRequest;

/* Before the update. Each result then has, for its line, one whose recording is the mod's; the
 * array that is returned holds those lines. Adds the paths that were written to `changed`, as
 * char *. */
GArray *deliveries_begin(const DeliveryRequest *request, Runner *runner, const GPtrArray *results,
                         GPtrArray *changed, GError **error);

/* After it. A retake is written only now, so that a line that fails keeps the recording that its
 * string is for. Adds the paths that were written, or would be, to `changed`. */
bool deliveries_end(GArray *deliveries, bool is_dry, GPtrArray *changed, GError **error);
