/* How a file that is too large is refused, loose or in an archive. */
#pragma once

#include "base/error.h"

#include <stdint.h>

static inline bool check_size(uint64_t size, size_t max_bytes, GError **error)
{
    if (size <= max_bytes)
        return true;
    g_autofree char *limit = g_format_size_full(max_bytes, G_FORMAT_SIZE_IEC_UNITS);
    g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT, "it is larger than the limit of %s; split it",
                limit);
    return false;
}
