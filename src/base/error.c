#include "base/error.h"

bool fail_for_usage(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(FAULT_DOMAIN, FAULT_USAGE, format, arguments));
    va_end(arguments);
    return false;
}
