/* The layout of a page of an Ogg stream (RFC 3533). */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    OGG_HEADER_BYTES = 27,
    OGG_FLAGS_OFFSET = 5,
    OGG_SERIAL_OFFSET = 14,
    OGG_LAST_PAGE_FLAG = 4,
    MAX_OGG_PAGE_BYTES = OGG_HEADER_BYTES + 255 + 255 * 255,
};

/* With the table of its segments' sizes. */
static inline size_t ogg_header_size(const uint8_t *page)
{
    return OGG_HEADER_BYTES + (size_t)page[OGG_HEADER_BYTES - 1];
}

/* 0 unless a whole page starts here. */
static inline size_t ogg_page_size(const uint8_t *page, size_t available)
{
    if (available < OGG_HEADER_BYTES || memcmp(page, "OggS", 4) != 0 ||
        available < ogg_header_size(page))
        return 0;
    size_t size = ogg_header_size(page);
    for (size_t i = OGG_HEADER_BYTES; i < ogg_header_size(page); i++)
        size += page[i];
    return size <= available ? size : 0;
}
