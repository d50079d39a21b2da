#include "cli/desktop.h"

#include "cli/options.h"
#include "files/file.h"

#include <string.h>

static const char WELCOME[] =
    "lipsmith " LIPSMITH_VERSION " turns voice recordings into lip sync.\n"
    "\n"
    "To see it work, drop the folder samples\\mod on lipsmith.exe. Your own mod,\n"
    "folder, sheet or recordings open in your browser in the same way.\n"
    "\n"
    "For everything else, open a terminal in this folder and type a command:\n"
    "\n"
    "  .\\lipsmith generate samples\\voices -o gate.lipsync\n"
    "  .\\lipsmith --help\n"
    "\n"
    "Manual.html, beside lipsmith.exe, explains them all.\n";

static bool is_dropped(const char *first)
{
    for (Command command = 0; command < COMMAND_NONE; command++)
        if (strcmp(first, command_name(command)) == 0)
            return false;
    g_autofree char *path = g_strdup(first);
    system_tidy_path(path);
    return *first != '-' && strcmp(first, "help") != 0 && file_exists(path);
}

static ExitStatus wait_for_reader(ExitStatus status)
{
    if (status != EXIT_DONE && system_owns_terminal()) {
        system_write_error("\nPress Enter to close this window.");
        (void)getchar();
    }
    return status;
}

ExitStatus desktop_run(CommandLineRunner *run, int count, char **arguments)
{
    if (count <= 1 && system_owns_terminal()) {
        system_write_error(WELCOME);
        return wait_for_reader(EXIT_NOTHING_DONE);
    }
    if (count <= 1 || !is_dropped(arguments[1]))
        return run(count, arguments);
    char edit[] = "edit";
    g_autofree char **longer = g_new0(char *, (size_t)count + 2);
    longer[0] = arguments[0];
    longer[1] = edit;
    memcpy(longer + 2, arguments + 1, ((size_t)count - 1) * sizeof *arguments);
    return wait_for_reader(run(count + 1, longer));
}
