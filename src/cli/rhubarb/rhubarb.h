/* The program in the place of Rhubarb Lip Sync, for other tools' plug-ins. */
#pragma once

#include <stdbool.h>

/* Both take main's arguments. The program is called so by its file's name, or as a command. */
bool rhubarb_is_called(int count, char **arguments);
int rhubarb_main(int count, char **arguments);
