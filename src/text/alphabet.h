/* The letters that a language's voice can be given. */
#pragma once

/* `text` with the letters of other alphabets than Latin and that of the language with `code`
 * transliterated. eSpeak NG would switch voices for them, and version 1.51 can then read memory
 * that it has freed. The caller's to g_free. */
char *alphabet_restrict(const char *code, const char *text);
