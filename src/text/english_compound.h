/* Pronounces an English word part by part: "well-armed", "B-52", "3-5", "MK2". */
#pragma once

#include "text/english_word.h"

/* `key` is that of `text`. */
void english_compound_read(EnglishReader *reader, const char *text, const char *key,
                           Readings *readings);
