/* Walks the folders of the disk. Names that start with a dot are left out. */
#pragma once

#include "base/system.h"

typedef enum {
    TREE_TOP_ONLY,
    TREE_EVERY_PATH,       /* through links too, but never round a loop */
    TREE_EACH_FOLDER_ONCE, /* by its own name if it has one, and not by a link's */
} TreeReach;

/* `relative` is the path below the root. */
typedef void TreeVisitor(const char *relative, NodeKind kind, void *context);

/* Visits files and folders, in the same order each time. A folder that cannot be read adds a
 * message to `warnings`, which may be NULL. */
void tree_walk(const char *root, TreeReach reach, TreeVisitor *visit, void *context,
               GPtrArray *warnings);

/* The same with TREE_EACH_FOLDER_ONCE, staying out of one folder below the root. `avoided` may be
 * NULL. */
void tree_walk_avoiding(const char *root, const char *avoided, TreeVisitor *visit, void *context,
                        GPtrArray *warnings);

/* The paths of the files in `folder` whose names end in `suffix`, in any letter case, in the order
 * of path_compare. A missing folder is empty. */
GPtrArray *tree_list(const char *folder, const char *suffix, bool descends);
