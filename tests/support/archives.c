#include "support/archives.h"

#include "support/shell.h"

const char *archive_make(void **state, const char *name, const char *const *entries)
{
    const char *path = scratch_path(state, name);
    g_autoptr(GString) command =
        g_string_new("python3 -W ignore -c 'import sys, zipfile\n"
                     "with zipfile.ZipFile(sys.argv[1], \"w\") as archive:\n"
                     " for name, text in zip(sys.argv[2::2], sys.argv[3::2]):\n"
                     "  archive.writestr(name, text)'");
    for (const char *argument = path; argument; argument = *entries++) {
        g_autofree char *quoted = g_shell_quote(argument);
        g_string_append_printf(command, " %s", quoted);
    }
    shell_run(state, 0, command->str);
    return path;
}
