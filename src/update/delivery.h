/* For --mod: puts each line's recording where the game looks for it, in a form that it plays. */
#pragma once

#include "mod/mod.h"
#include "run/runner.h"

typedef struct {
    ModPlace mod;
    const char *subfolder; /* of sound/vo_LANGUAGE/, for lines that have no shader yet */
    bool is_dry;           /* writes nothing */
} DeliveryRequest;

/* Each result that does not fail then has, for its line, one whose recording is the mod's. Adds the
 * paths that were written, or would be, to `changed`, as char *. The array that is returned holds
 * those lines. */
GArray *deliveries_run(const DeliveryRequest *request, Runner *runner, const GPtrArray *results,
                       GPtrArray *changed, GError **error);
