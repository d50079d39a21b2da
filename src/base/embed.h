/* Builds a file of the source tree into the program. */
#pragma once

#include <stdint.h>

/* Defines `const char symbol[]` as the file's bytes and a NUL, and `symbol_size_bytes` without it.
 * The path is relative to the project's root, and the Makefile reads it from this call to know when
 * to compile again. */
#define EMBED_FILE(symbol, path)                                                     \
    __asm__(".pushsection .rodata\n"                                                 \
            ".balign 64\n" #symbol ": .incbin \"" path "\"\n"                        \
            "1: .byte 0\n"                                                           \
            ".balign 4\n" #symbol "_size_bytes: .long 1b - " #symbol "\n"            \
            ".popsection\n");                                                        \
    extern const uint32_t symbol##_size_bytes __attribute__((visibility("hidden"))); \
    extern const char(symbol)[] __attribute__((visibility("hidden")))
