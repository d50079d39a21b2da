/* The keys by which a .def or a .map file names a line, as in "lipsync_gate" "vo_gate_10_1". */
#pragma once

#include "quake/lexer.h"

/* An array of the Token of each such key's value. A NUL must follow `bytes`. */
GArray *entity_keys_find_lines(GBytes *bytes);
