/* Pronounces an English token part by part: "well-armed", "B-52s", "3-5", "Kane'll". */
#pragma once

#include "text/english_word.h"

/* Adds the ways to say `text`. There may be none. */
void english_compound_read(EnglishReader *reader, const char *text, Readings *readings);
