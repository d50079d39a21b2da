#include "audio/container.h"

#include "audio/ogg_page.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CHUNK_OFFSET = 12,
    CHUNK_HEADER_BYTES = 8,
    MAX_CHUNKS = 1000,
    RF64_DATA_SIZE_OFFSET = 28,
    WAVE64_SIZE_OFFSET = 16,
    ID3_HEADER_BYTES = 10,
    WAV_TAG_MP3 = 0x55,
    MAX_OVERSTATED_BYTES = 44, /* some writers count a pad byte or the header as sound */
};

typedef enum { LITTLE_END_FIRST, BIG_END_FIRST } ByteOrder;

static uint32_t read_u32(ByteReader *reader, int64_t offset, ByteOrder order)
{
    uint32_t value = 0;
    byte_reader_read(reader, offset, &value, sizeof value);
    return order == BIG_END_FIRST ? GUINT32_FROM_BE(value) : GUINT32_FROM_LE(value);
}

static int64_t read_i64(ByteReader *reader, int64_t offset)
{
    int64_t value = 0;
    byte_reader_read(reader, offset, &value, sizeof value);
    return GINT64_FROM_LE(value);
}

/* Writers that cannot seek back leave a size near 2 or 4 GiB, or in SoX's AIFF near 0x7F000000. */
static bool is_placeholder(int64_t size)
{
    const int64_t reach = 0x10000;
    return llabs(size - 0x7F000000) <= reach || llabs(size - 0x80000000) <= reach ||
           size >= UINT32_MAX - reach;
}

static bool is_chunk(ByteReader *reader, int64_t offset, ByteOrder order)
{
    char name[4] = {0};
    byte_reader_read(reader, offset, name, sizeof name);
    for (size_t i = 0; i < sizeof name; i++)
        if (!g_ascii_isprint(name[i]))
            return false;
    return offset + CHUNK_HEADER_BYTES + read_u32(reader, offset + 4, order) <= reader->size;
}

/* The offset of the chunk's content, or 0. */
static int64_t find_chunk(ByteReader *reader, const char *name, ByteOrder order)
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

static Container inspect_chunks(ByteReader *reader, const char *name, ByteOrder order)
{
    const int64_t start = find_chunk(reader, name, order);
    if (start == 0)
        return (Container){0};
    const int64_t size = read_u32(reader, start - 4, order);
    return (Container){
        .cut_short = !is_placeholder(size) && start + size > reader->size + MAX_OVERSTATED_BYTES,
        .empty_size_offset = size == 0 && !is_chunk(reader, start, order) ? start - 4 : 0,
    };
}

static Container inspect_rf64(ByteReader *reader)
{
    const int64_t size = read_i64(reader, RF64_DATA_SIZE_OFFSET);
    const int64_t start = find_chunk(reader, "data", LITTLE_END_FIRST);
    return (Container){
        .cut_short = size > reader->size - start,
        .empty_size_offset = size == 0 ? RF64_DATA_SIZE_OFFSET : 0,
    };
}

static Container inspect_wave64(ByteReader *reader)
{
    const int64_t size = read_i64(reader, WAVE64_SIZE_OFFSET);
    return (Container){.cut_short = size != INT64_MAX && size > reader->size};
}

static Container inspect_mp3(ByteReader *reader)
{
    if (!byte_reader_matches(reader, 0, "\xFF"))
        return (Container){0};
    /* The header follows the first frame's side information, which has one of three sizes. */
    const int offsets[] = {13, 21, 36};
    for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++)
        if (byte_reader_matches(reader, offsets[i], "Xing") ||
            byte_reader_matches(reader, offsets[i], "Info"))
            return (Container){.is_mp3 = true};
    return (Container){.is_mp3 = true, .length_guessed = true};
}

/* libsndfile holds an MP3 inside a WAV to a guess at its length, so it gets the bare MP3. */
static Container inspect_wav(ByteReader *reader)
{
    const Container container = inspect_chunks(reader, "data", LITTLE_END_FIRST);
    const int64_t format = find_chunk(reader, "fmt ", LITTLE_END_FIRST);
    if (container.cut_short || format == 0 ||
        (uint16_t)read_u32(reader, format, LITTLE_END_FIRST) != WAV_TAG_MP3)
        return container;
    const int64_t start = find_chunk(reader, "data", LITTLE_END_FIRST);
    const int64_t size = read_u32(reader, start - 4, LITTLE_END_FIRST);
    byte_reader_skip(reader, start);
    reader->size = size > 0 ? MIN(reader->size, size) : reader->size;
    return inspect_mp3(reader);
}

/* Some encoders mark several pages as the last. Decoders stop at the first of those but take
 * the length from the last, so the file is made to end at the first. */
static Container inspect_ogg(ByteReader *reader)
{
    const uint32_t first_serial = read_u32(reader, OGG_SERIAL_OFFSET, LITTLE_END_FIRST);
    g_autofree uint8_t *tail = g_malloc(MAX_OGG_PAGE_BYTES);
    const int64_t start = MAX(reader->size - MAX_OGG_PAGE_BYTES, 0);
    const size_t size = byte_reader_read(reader, start, tail, MAX_OGG_PAGE_BYTES);
    size_t end = 0;
    for (size_t page = size; page-- > 0;) {
        const size_t length = tail[page] == 'O' ? ogg_page_size(tail + page, size - page) : 0;
        if (length == 0)
            continue;
        if (!(tail[page + OGG_FLAGS_OFFSET] & OGG_LAST_PAGE_FLAG))
            break;
        if (read_u32(reader, start + (int64_t)page + OGG_SERIAL_OFFSET, LITTLE_END_FIRST) !=
            first_serial)
            return (Container){.chained = true};
        end = page + length;
    }
    if (end > 0)
        reader->size = start + (int64_t)end;
    return (Container){.cut_short = end == 0,
                       .is_vorbis = byte_reader_matches(reader, OGG_HEADER_BYTES + 1, "\1vorbis")};
}

/* libsndfile would take a tag's size off the end of a WAV that follows it. */
static bool skip_tags(ByteReader *reader)
{
    for (int i = 0; i < MAX_CHUNKS && byte_reader_matches(reader, 0, "ID3"); i++) {
        uint8_t bytes[ID3_HEADER_BYTES] = {0};
        byte_reader_read(reader, 0, bytes, sizeof bytes);
        const int64_t size =
            ID3_HEADER_BYTES + (bytes[6] << 21 | bytes[7] << 14 | bytes[8] << 7 | bytes[9]);
        if (size >= reader->size)
            return false;
        byte_reader_skip(reader, size);
    }
    return true;
}

Container container_inspect(ByteReader *reader)
{
    if (!skip_tags(reader))
        return (Container){.cut_short = true};
    if (byte_reader_matches(reader, 0, "RIFF"))
        return inspect_wav(reader);
    if (byte_reader_matches(reader, 0, "RIFX"))
        return inspect_chunks(reader, "data", BIG_END_FIRST);
    if (byte_reader_matches(reader, 0, "FORM"))
        return inspect_chunks(reader, "SSND", BIG_END_FIRST);
    if (byte_reader_matches(reader, 0, "RF64"))
        return inspect_rf64(reader);
    if (byte_reader_matches(reader, 0, "OggS"))
        return inspect_ogg(reader);
    if (byte_reader_matches(reader, 0, "riff"))
        return inspect_wave64(reader);
    return inspect_mp3(reader);
}
