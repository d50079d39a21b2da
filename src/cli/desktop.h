/* The program as a file manager starts it: by a double click, or with files dropped on it. */
#pragma once

#include "cli/terminal.h"

typedef ExitStatus CommandLineRunner(int count, char **arguments);

/* Runs the command line, as `edit` if it starts with a path. A window that would close on a message
 * waits for Enter. */
ExitStatus desktop_run(CommandLineRunner *run, int count, char **arguments);
