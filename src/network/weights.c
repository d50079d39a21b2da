#include "network/weights.h"

#include "base/error.h"

#include <stdint.h>
#include <string.h>

typedef struct {
    char layer[20]; /* filled up with NULs */
    char part[8];
    uint32_t size_bytes; /* a multiple of four */
} ArrayHeader;

bool weights_come(const WeightsReader *reader, const char *layer, const char *part)
{
    const ArrayHeader *header = (const void *)reader->next;
    return !reader->error && (size_t)(reader->end - reader->next) >= sizeof *header &&
           strncmp(header->layer, layer, sizeof header->layer) == 0 &&
           strncmp(header->part, part, sizeof header->part) == 0;
}

const void *weights_read(WeightsReader *reader, const char *layer, const char *part,
                         size_t size_bytes)
{
    const ArrayHeader *header = (const void *)reader->next;
    if (!weights_come(reader, layer, part) || header->size_bytes != size_bytes ||
        (size_t)(reader->end - reader->next) - sizeof *header < size_bytes) {
        weights_refuse(reader, layer, part);
        return NULL;
    }
    reader->next += sizeof *header + size_bytes;
    return header + 1;
}

void weights_refuse(WeightsReader *reader, const char *layer, const char *part)
{
    if (!reader->error)
        g_set_error(&reader->error, FAULT_DOMAIN, FAULT_MODEL,
                    "the network's weights are damaged: %s.%s is missing or of the wrong size",
                    layer, part);
}
