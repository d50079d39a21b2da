/* The one GError domain. A message names the cause and, where there is one, the remedy. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define FAULT_DOMAIN g_quark_from_static_string("lipsmith")

typedef enum {
    FAULT_USAGE,  /* a wrong argument, such as an unknown language */
    FAULT_INPUT,  /* a missing, unreadable or malformed file */
    FAULT_LIMIT,  /* input past a stated limit */
    FAULT_MEMORY, /* an allocation that grows with the input failed */
    FAULT_MODEL,  /* PocketSphinx's or eSpeak NG's data is missing or damaged */
    FAULT_OUTPUT,
} Fault;

/* Sets FAULT_MEMORY, and returns false. */
static inline bool fail_for_memory(GError **error)
{
    g_set_error_literal(error, FAULT_DOMAIN, FAULT_MEMORY,
                        "there is not enough memory; use fewer jobs, or split the recording");
    return false;
}

/* Sets FAULT_USAGE, and returns false. */
G_GNUC_PRINTF(2, 3) bool fail_for_usage(GError **error, const char *format, ...);
