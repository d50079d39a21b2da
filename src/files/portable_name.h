/* Names that every system can give a file, so that a folder may move between them. */
#pragma once

/* For a relative path that is yet to get its extension. `_` replaces each letter that Windows
 * forbids, and follows a name that it reserves or a folder that ends in a dot or a space: "why?"
 * becomes "why_", and "con" "con_". The caller's to g_free. */
char *portable_name(const char *path);
