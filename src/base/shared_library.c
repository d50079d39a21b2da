#include "base/shared_library.h"

#include "base/error.h"
#include "base/system.h"

#include <string.h>

bool shared_library_load(const char *file_name, const SharedFunction *functions, size_t count,
                         const char *remedy, GError **error)
{
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GError) cause = NULL;
        const void *address = system_find_function(file_name, functions[i].name, &cause);
        if (!address) {
            g_set_error(error, FAULT_DOMAIN, FAULT_MODEL, "%s; %s", cause->message, remedy);
            return false;
        }
        memcpy(functions[i].slot, &address, sizeof address);
    }
    return true;
}
