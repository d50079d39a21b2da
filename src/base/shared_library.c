#include "base/shared_library.h"

#include "base/error.h"

#include <dlfcn.h>
#include <string.h>

bool shared_library_load(const char *file_name, const SharedFunction *functions, size_t count,
                         const char *remedy, GError **error)
{
    void *library = dlopen(file_name, RTLD_LAZY | RTLD_LOCAL);
    bool loaded = library != NULL;
    for (size_t i = 0; loaded && i < count; i++) {
        const void *address = dlsym(library, functions[i].name);
        memcpy(functions[i].slot, &address, sizeof address);
        loaded = address != NULL;
    }
    if (!loaded)
        // NOLINTNEXTLINE(concurrency-mt-unsafe): each thread has its own message
        g_set_error(error, FAULT_DOMAIN, FAULT_MODEL, "%s; %s", dlerror(), remedy);
    return loaded;
}
