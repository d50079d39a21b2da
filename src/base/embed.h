/* Builds a file of the source tree into the program. */
#pragma once

/* Defines `const char symbol[]` as the file's bytes and a NUL. The path is relative to the
 * project's root, and the Makefile reads it from this call to know when to compile again. */
#define EMBED_FILE(symbol, path)                              \
    __asm__(".pushsection .rodata\n"                          \
            ".balign 64\n" #symbol ": .incbin \"" path "\"\n" \
            ".byte 0\n"                                       \
            ".popsection\n");                                 \
    extern const char(symbol)[] __attribute__((visibility("hidden")))
