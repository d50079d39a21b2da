/* Put before each of our source files: the two directives of base/embed.h that Windows' object
 * format lacks. GCC writes a file's top-level assembly first, while .text is the section. */
#pragma once

__asm__(".macro .pushsection name\n"
        ".section .rdata, \"dr\"\n"
        ".endm\n"
        ".macro .popsection\n"
        ".text\n"
        ".endm\n");
