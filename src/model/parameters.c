#include "model/parameters.h"

#include "model/cursor.h"

enum { BYTE_ORDER_MARK = 0x11223344, MAX_HEADER_BYTES = 1024 };

static uint32_t checksum(const uint32_t *words, size_t count)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum = (sum << 20 | sum >> 12) + words[i];
    return sum;
}

/* A text header, a byte-order mark, the shape (which ends with the count of floats), the floats,
 * and a checksum of the shape and the floats. */
static const float *read_array(GBytes *file, const uint32_t *shape, size_t shape_length)
{
    static const char HEADER_END[] = "endhdr\n";
    Cursor cursor = cursor_over(file);
    if (!cursor.at)
        return NULL;
    const char *text = (const char *)cursor.at;
    const char *end =
        g_strstr_len(text, (gssize)MIN(cursor.bytes_left, MAX_HEADER_BYTES), HEADER_END);
    if (!end)
        return NULL;
    cursor_take(&cursor, (size_t)(end - text) + strlen(HEADER_END), 1);
    const uint32_t mark = cursor_word(&cursor);
    const size_t word_count = shape_length + shape[shape_length - 1];
    const void *body = cursor_take(&cursor, word_count, sizeof(uint32_t));
    const uint32_t stated_checksum = cursor_word(&cursor);
    if (!body || cursor.overrun || mark != BYTE_ORDER_MARK ||
        (uintptr_t)body % sizeof(float) != 0 ||
        memcmp(body, shape, shape_length * sizeof *shape) != 0 ||
        checksum(body, word_count) != stated_checksum)
        return NULL;
    return (const float *)body + shape_length;
}

const float *parameters_read_gaussians(GBytes *file)
{
    enum { FLOAT_COUNT = CODEBOOK_COUNT * STREAM_COUNT * MIXTURE_SIZE * CEPSTRUM_SIZE };
    static const uint32_t SHAPE[] = {CODEBOOK_COUNT, STREAM_COUNT,  MIXTURE_SIZE, CEPSTRUM_SIZE,
                                     CEPSTRUM_SIZE,  CEPSTRUM_SIZE, FLOAT_COUNT};
    return read_array(file, SHAPE, G_N_ELEMENTS(SHAPE));
}

const float *parameters_read_transitions(GBytes *file)
{
    enum { FLOAT_COUNT = CODEBOOK_COUNT * STATE_COUNT * (STATE_COUNT + 1) };
    static const uint32_t SHAPE[] = {CODEBOOK_COUNT, STATE_COUNT, STATE_COUNT + 1, FLOAT_COUNT};
    return read_array(file, SHAPE, G_N_ELEMENTS(SHAPE));
}

/* Strings with their lengths up to an empty one, two counts, and the weights. */
const uint8_t *parameters_read_weights(GBytes *file)
{
    Cursor cursor = cursor_over(file);
    for (uint32_t length = cursor_word(&cursor); length; length = cursor_word(&cursor))
        cursor_take(&cursor, length, 1);
    if (cursor_word(&cursor) != MIXTURE_SIZE)
        return NULL;
    if (cursor_word(&cursor) != SENONE_COUNT)
        return NULL;
    const uint8_t *weights =
        cursor_take(&cursor, (size_t)STREAM_COUNT * MIXTURE_SIZE, SENONE_COUNT);
    return cursor.bytes_left == 0 ? weights : NULL;
}
