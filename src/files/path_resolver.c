#include "files/path_resolver.h"

#include "base/system.h"
#include "files/path.h"

struct PathResolver {
    GHashTable *folders; /* as written -> absolute */
};

PathResolver *path_resolver_new(void)
{
    PathResolver *resolver = g_new(PathResolver, 1);
    resolver->folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return resolver;
}

void path_resolver_free(PathResolver *resolver)
{
    g_hash_table_unref(resolver->folders);
    g_free(resolver);
}

char *path_resolve(PathResolver *resolver, const char *path)
{
    const char *name = path_name(path);
    g_autofree char *folder = g_strndup(path, (size_t)(name - path));
    char *absolute = g_hash_table_lookup(resolver->folders, folder);
    if (!absolute) {
        absolute = system_absolute_path(*folder ? folder : ".");
        g_hash_table_insert(resolver->folders, g_steal_pointer(&folder), absolute);
    }
    return g_strconcat(absolute, g_str_has_suffix(absolute, "/") ? "" : "/", name, NULL);
}
