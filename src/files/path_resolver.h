/* Makes many paths absolute. It asks the system once for each folder, as that is slow. */
#pragma once

#include <glib.h>

typedef struct PathResolver PathResolver;

PathResolver *path_resolver_new(void);
void path_resolver_free(PathResolver *resolver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PathResolver, path_resolver_free)

/* As system_absolute_path, for the path of a file. For one thread at a time. */
char *path_resolve(PathResolver *resolver, const char *path);
