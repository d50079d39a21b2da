#include "audio/vorbis_setup.h"

#include <string.h>

enum { MAX_KEPT = 32, HEADER_COUNT = 3, COMMENT_HEADER = 1, READ_BYTES = 4096 };

typedef struct {
    GBytes *headers; /* NULL for a free place */
    vorbis_info info;
} Setup;

/* A setup is either here or with one decoder, so threads never share one. */
static struct {
    GMutex lock;
    Setup setups[MAX_KEPT];
    size_t next_evicted;
} kept;

static bool read_page(ByteReader *reader, int64_t *offset, ogg_sync_state *sync, ogg_page *page)
{
    while (ogg_sync_pageout(sync, page) != 1) {
        char *buffer = ogg_sync_buffer(sync, READ_BYTES);
        const size_t size = buffer ? byte_reader_read(reader, *offset, buffer, READ_BYTES) : 0;
        if (size == 0)
            return false;
        ogg_sync_wrote(sync, (long)size);
        *offset += (int64_t)size;
    }
    return true;
}

GBytes *vorbis_setup_read_headers(ByteReader *reader)
{
    GByteArray *headers = g_byte_array_new();
    ogg_sync_state sync;
    ogg_stream_state stream;
    ogg_sync_init(&sync);
    ogg_stream_init(&stream, 0);
    int64_t offset = 0;
    size_t count = 0;
    for (ogg_page page; count < HEADER_COUNT && read_page(reader, &offset, &sync, &page);) {
        if (count == 0)
            ogg_stream_reset_serialno(&stream, ogg_page_serialno(&page));
        ogg_stream_pagein(&stream, &page);
        for (ogg_packet packet;
             count < HEADER_COUNT && ogg_stream_packetout(&stream, &packet) == 1;)
            if (count++ != COMMENT_HEADER)
                g_byte_array_append(headers, packet.packet, (guint)packet.bytes);
    }
    ogg_stream_clear(&stream);
    ogg_sync_clear(&sync);
    return g_byte_array_free_to_bytes(headers);
}

static bool fits(Setup *setup, GBytes *headers, vorbis_info *info)
{
    return setup->headers && setup->info.channels == info->channels &&
           vorbis_synthesis_halfrate_p(&setup->info) == vorbis_synthesis_halfrate_p(info) &&
           g_bytes_equal(setup->headers, headers);
}

static Setup exchange(Setup *place, Setup setup)
{
    const Setup former = *place;
    *place = setup;
    return former;
}

void vorbis_setup_reuse(GBytes *headers, vorbis_info *info)
{
    Setup found = {0};
    g_mutex_lock(&kept.lock);
    for (size_t i = 0; i < MAX_KEPT && !found.headers; i++)
        if (fits(&kept.setups[i], headers, info))
            found = exchange(&kept.setups[i], (Setup){0});
    g_mutex_unlock(&kept.lock);
    if (!found.headers)
        return;
    g_bytes_unref(found.headers);
    vorbis_info_clear(info);
    *info = found.info;
}

void vorbis_setup_keep(GBytes *headers, vorbis_info *info)
{
    g_mutex_lock(&kept.lock);
    size_t index = 0;
    while (index < MAX_KEPT && kept.setups[index].headers)
        index++;
    if (index == MAX_KEPT)
        index = kept.next_evicted++ % MAX_KEPT;
    Setup evicted = exchange(&kept.setups[index], (Setup){headers, *info});
    g_mutex_unlock(&kept.lock);
    memset(info, 0, sizeof *info);
    g_bytes_unref(evicted.headers);
    vorbis_info_clear(&evicted.info);
}
