/* What a recording's container says of its length, which libsndfile does not check. */
#pragma once

#include "files/byte_reader.h"

typedef struct {
    bool cut_short;
    bool chained; /* Ogg streams joined end to end, of which libsndfile reads one */
    bool is_vorbis;
    bool is_mp3;
    bool length_guessed;       /* an MP3 with no header, which libsndfile ends at a guess */
    int64_t empty_size_offset; /* of a WAV's data size that was left at 0, else 0 */
} Container;

/* Also moves the start of the reader past any ID3 tags, and into an MP3 that a WAV wraps. */
Container container_inspect(ByteReader *reader);
