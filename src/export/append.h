/* The pieces that writers put files together from. None depends on the locale. */
#pragma once

#include <glib.h>
#include <stddef.h>
#include <stdint.h>

void append_integer(GString *file, size_t number);

/* `before`, then a number with two decimals: 105 gives "1.05". */
void append_hundredths(GString *file, const char *before, uint32_t hundredths);

/* Four bytes, the least first, as RIFF and glTF have them. */
void append_word(GString *file, uint32_t word);
void overwrite_word(GString *file, size_t offset, uint32_t word);
