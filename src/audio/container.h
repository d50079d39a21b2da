/* What a recording's container says of its length, which libsndfile does not check. */
#pragma once

#include "audio/byte_reader.h"

typedef struct {
    bool cut_short;
    int64_t empty_size_offset; /* of a WAV's data size that was left at 0, else 0 */
} Container;

Container container_inspect(const ByteReader *reader);
