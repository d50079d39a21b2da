/* Checks of what a caller gives. Each returns whether it holds, and else sets the fault. */
#pragma once

#include "base/error.h"

#include <string.h>

static inline bool require(bool holds, const char *complaint, GError **fault)
{
    if (!holds)
        g_set_error_literal(fault, FAULT_DOMAIN, FAULT_USAGE, complaint);
    return holds;
}

/* `text` may be NULL. */
static inline bool require_short(const char *text, const char *role, size_t max_bytes,
                                 GError **fault)
{
    const bool holds = !text || strnlen(text, max_bytes + 1) <= max_bytes;
    if (!holds)
        g_set_error(fault, FAULT_DOMAIN, FAULT_LIMIT, "the %s is over the limit of %zu KiB", role,
                    max_bytes / 1024);
    return holds;
}
