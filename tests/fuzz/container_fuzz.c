#include "audio/container.h"
#include "support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    ByteReader reader;
    if (byte_reader_open(&reader, NULL, bytes, NULL))
        container_inspect(&reader);
    byte_reader_close(&reader);
    return 0;
}
