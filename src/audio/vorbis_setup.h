/* Keeps libvorbis's codebooks from one file for the next. Building them takes a sixth of the time
 * that a short line takes to decode, and files from one encoder have the same ones. */
#pragma once

#include "files/byte_reader.h"

#include <vorbis/codec.h>

/* The headers that a file's codebooks are built from: all but its comments. */
GBytes *vorbis_setup_read_headers(ByteReader *reader);

/* Replaces `info`, which has not decoded yet, if one with the same headers was kept. */
void vorbis_setup_reuse(GBytes *headers, vorbis_info *info);

/* Takes the headers and what `info` holds, and leaves `info` cleared. It has decoded, and no
 * decoder uses it now. */
void vorbis_setup_keep(GBytes *headers, vorbis_info *info);
