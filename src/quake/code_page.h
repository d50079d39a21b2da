/* The encodings of language files. Results are the caller's to g_free. */
#pragma once

#include <glib.h>

/* The language's Windows code page by iconv's name; "UTF-8" where it has no single-byte one. */
const char *code_page_of(const char *language);

/* Bytes that are not text in the code page are read as UTF-8, pasted in from another file. */
char *code_page_decode(const char *bytes, const char *code_page);

/* Words that the code page cannot hold are transliterated. */
char *code_page_encode(const char *text, const char *code_page);
