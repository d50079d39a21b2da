#include "audio/ogg_seal.h"

#include "audio/ogg_page.h"

#include <glib.h>
#include <ogg/ogg.h>
#include <xxhash.h>

/* In the byte order of the file. It stays below 2^31, as some readers take it for a signed number.
 */
static uint32_t serial_for(const uint8_t *bytes, size_t size)
{
    uint64_t hash = 0;
    for (size_t at = 0, length; (length = ogg_page_size(bytes + at, size - at)); at += length)
        hash = XXH3_64bits_withSeed(bytes + at + OGG_HEADER_BYTES, length - OGG_HEADER_BYTES, hash);
    return GUINT32_TO_LE((uint32_t)(hash & INT32_MAX));
}

void ogg_seal(uint8_t *bytes, size_t size)
{
    const uint32_t serial = serial_for(bytes, size);
    for (size_t at = 0, length; (length = ogg_page_size(bytes + at, size - at)); at += length) {
        uint8_t *page = bytes + at;
        const size_t header_size = ogg_header_size(page);
        memcpy(page + OGG_SERIAL_OFFSET, &serial, sizeof serial);
        ogg_page_checksum_set(
            &(ogg_page){page, (long)header_size, page + header_size, (long)(length - header_size)});
    }
}

bool ogg_is_sealed(const uint8_t *bytes, size_t size)
{
    const uint32_t serial = serial_for(bytes, size);
    return ogg_page_size(bytes, size) > 0 &&
           memcmp(bytes + OGG_SERIAL_OFFSET, &serial, sizeof serial) == 0;
}
