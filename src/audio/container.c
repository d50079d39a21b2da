#include "audio/container.h"

#include <string.h>

enum {
    FIRST_CHUNK_OFFSET = 12,
    CHUNK_HEADER_BYTES = 8,
    MAX_CHUNKS = 1000,
    RF64_DATA_SIZE_OFFSET = 28,
    /* Writers that cannot seek back leave about 2 or 4 GiB for a size; SoX's AIFF has the least. */
    LEAST_PLACEHOLDER_SIZE = 0x7F000000,
    OGG_HEADER_BYTES = 27,
    OGG_FLAGS_OFFSET = 5,
    OGG_LAST_PAGE_FLAG = 4,
    MAX_OGG_PAGE_BYTES = OGG_HEADER_BYTES + 255 + 255 * 255,
};

typedef enum { LITTLE_END_FIRST, BIG_END_FIRST } ByteOrder;

static uint32_t read_u32(const ByteReader *reader, int64_t offset, ByteOrder order)
{
    uint32_t value = 0;
    byte_reader_read(reader, offset, &value, sizeof value);
    return order == BIG_END_FIRST ? GUINT32_FROM_BE(value) : GUINT32_FROM_LE(value);
}

/* The offset of the chunk's content, or 0. */
static int64_t find_chunk(const ByteReader *reader, const char *name, ByteOrder order)
{
    int64_t offset = FIRST_CHUNK_OFFSET;
    for (int i = 0; i < MAX_CHUNKS && offset + CHUNK_HEADER_BYTES <= reader->size; i++) {
        if (byte_reader_matches(reader, offset, name))
            return offset + CHUNK_HEADER_BYTES;
        const int64_t size = read_u32(reader, offset + 4, order);
        offset += CHUNK_HEADER_BYTES + size + size % 2;
    }
    return 0;
}

static Container inspect_chunks(const ByteReader *reader, const char *name, ByteOrder order)
{
    const int64_t start = find_chunk(reader, name, order);
    if (start == 0)
        return (Container){0};
    const int64_t size = read_u32(reader, start - 4, order);
    /* Metadata after an empty data chunk is counted by the outer chunk, and is not sound. */
    const bool outer_size_true =
        (int64_t)read_u32(reader, 4, order) + CHUNK_HEADER_BYTES == reader->size;
    return (Container){
        .cut_short = size < LEAST_PLACEHOLDER_SIZE && start + size > reader->size,
        .empty_size_offset = size == 0 && !outer_size_true ? start - 4 : 0,
    };
}

static Container inspect_rf64(const ByteReader *reader)
{
    uint64_t size = 0;
    byte_reader_read(reader, RF64_DATA_SIZE_OFFSET, &size, sizeof size);
    const int64_t start = find_chunk(reader, "data", LITTLE_END_FIRST);
    return (Container){.cut_short = GUINT64_FROM_LE(size) > (uint64_t)(reader->size - start)};
}

/* Whether a whole page that ends the stream starts at `page`. */
static bool is_last_ogg_page(const uint8_t *page, size_t available)
{
    if (available < OGG_HEADER_BYTES || memcmp(page, "OggS", 4) != 0 ||
        !(page[OGG_FLAGS_OFFSET] & OGG_LAST_PAGE_FLAG))
        return false;
    const size_t header_size = OGG_HEADER_BYTES + (size_t)page[OGG_HEADER_BYTES - 1];
    size_t size = header_size;
    for (size_t i = OGG_HEADER_BYTES; i < MIN(header_size, available); i++)
        size += page[i];
    return size <= available;
}

static Container inspect_ogg(const ByteReader *reader)
{
    g_autofree uint8_t *tail = g_malloc(MAX_OGG_PAGE_BYTES);
    const size_t size = byte_reader_read(reader, MAX(reader->size - MAX_OGG_PAGE_BYTES, 0), tail,
                                         MAX_OGG_PAGE_BYTES);
    for (size_t available = 1; available <= size; available++)
        if (is_last_ogg_page(tail + size - available, available))
            return (Container){0};
    return (Container){.cut_short = true};
}

Container container_inspect(const ByteReader *reader)
{
    if (byte_reader_matches(reader, 0, "RIFF"))
        return inspect_chunks(reader, "data", LITTLE_END_FIRST);
    if (byte_reader_matches(reader, 0, "RIFX"))
        return inspect_chunks(reader, "data", BIG_END_FIRST);
    if (byte_reader_matches(reader, 0, "FORM"))
        return inspect_chunks(reader, "SSND", BIG_END_FIRST);
    if (byte_reader_matches(reader, 0, "RF64"))
        return inspect_rf64(reader);
    if (byte_reader_matches(reader, 0, "OggS"))
        return inspect_ogg(reader);
    return (Container){0};
}
