#include "files/libzip.h"

static Libzip functions;

#define LIBZIP_FUNCTION(name) SHARED_FUNCTION(functions, name),

const Libzip *libzip_load(GError **error)
{
    static const SharedFunction WANTED[] = {LIBZIP_FUNCTIONS(LIBZIP_FUNCTION)};
    static GMutex lock;
    static bool is_loaded;
    g_mutex_lock(&lock);
    is_loaded = is_loaded || shared_library_load(LIBZIP_SONAME, WANTED, G_N_ELEMENTS(WANTED),
                                                 "install libzip, which reads archives", error);
    const Libzip *loaded = is_loaded ? &functions : NULL;
    g_mutex_unlock(&lock);
    return loaded;
}
