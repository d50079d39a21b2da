/* For the Source engine: the recording as a WAV, with its phonemes in a VDAT chunk. */
#include "export/append.h"
#include "export/source_sentence.h"
#include "export/writers.h"
#include "files/file.h"

#include <string.h>

enum { ID_BYTES = 4, CHUNK_HEADER_BYTES = 8, RIFF_HEADER_BYTES = 12 };

/* Two hours of stereo at 44.1 kHz take 1.2 GiB. */
static const size_t MAX_WAV_BYTES = INT32_MAX;

static size_t uint32_at(const char *bytes)
{
    uint32_t number = 0;
    memcpy(&number, bytes, sizeof number);
    return GUINT32_FROM_LE(number);
}

static void pad_chunk(GString *file, size_t size)
{
    if (size % 2)
        g_string_append_c(file, '\0');
}

/* Appends a WAV without its old phonemes, if any. False if its sizes are not all true. */
static bool copy_chunks(GString *file, GBytes *wav)
{
    size_t size = 0;
    const char *bytes = g_bytes_get_data(wav, &size);
    if (size < RIFF_HEADER_BYTES || memcmp(bytes, "RIFF", ID_BYTES) != 0)
        return false;
    g_string_append_len(file, bytes, RIFF_HEADER_BYTES);
    for (size_t offset = RIFF_HEADER_BYTES; offset + CHUNK_HEADER_BYTES <= size;) {
        const char *chunk = bytes + offset;
        const size_t length = CHUNK_HEADER_BYTES + uint32_at(chunk + ID_BYTES);
        const bool is_unfinished =
            length == CHUNK_HEADER_BYTES && memcmp(chunk, "data", ID_BYTES) == 0;
        if (length > size - offset || is_unfinished)
            return false;
        if (memcmp(chunk, "VDAT", ID_BYTES) != 0) {
            g_string_append_len(file, chunk, (gssize)length);
            pad_chunk(file, length);
        }
        offset += length + length % 2;
    }
    return true;
}

static bool engine_plays(const AudioSource *recording)
{
    AudioInfo info;
    return !audio_is_part(recording) && audio_probe(recording, &info, NULL) &&
           info.codec == CODEC_WAV_16_BIT && !info.is_extensible && info.channel_count <= 2 &&
           (info.rate_hz == 11025 || info.rate_hz == 22050 || info.rate_hz == 44100);
}

/* A WAV that the engine plays keeps its samples, tags and loop points. */
static bool append_sound(GString *file, const AudioSource *recording, GError **error)
{
    const size_t start = file->len;
    if (engine_plays(recording)) {
        g_autoptr(GBytes) original = recording->bytes
                                         ? g_bytes_ref(recording->bytes)
                                         : file_read(recording->path, MAX_WAV_BYTES, NULL);
        if (original && copy_chunks(file, original))
            return true;
        g_string_truncate(file, start);
    }
    g_autoptr(GBytes) wav =
        audio_render(recording, &(Rendering){.form = SOUND_FORM_WAV_16_BIT}, error);
    if (wav)
        g_string_append_len(file, g_bytes_get_data(wav, NULL), (gssize)g_bytes_get_size(wav));
    return wav != NULL;
}

static bool write_source(GString *file, const ExportLine *line,
                         G_GNUC_UNUSED const ExportOptions *options, GError **error)
{
    const size_t start = file->len;
    g_autoptr(GString) sentence = g_string_new(NULL);
    if (!source_sentence_append(sentence, line->timeline, error) ||
        !append_sound(file, line->recording, error))
        return false;
    /* Inside the chunk, since not every reader of Source's WAVs skips a padding byte. */
    if (sentence->len % 2)
        g_string_append_c(sentence, '\n');
    g_string_append(file, "VDAT");
    append_uint32(file, (uint32_t)sentence->len);
    g_string_append_len(file, sentence->str, (gssize)sentence->len);
    overwrite_uint32(file, start + ID_BYTES, (uint32_t)(file->len - start - CHUNK_HEADER_BYTES));
    return true;
}

const ExportFormat SOURCE_FORMAT = {
    .name = "source",
    .extension = "wav",
    .summary = "a WAV with phonemes, for Source games and Filmmaker",
    .is_binary = true,
    .holds_sound = true,
    .opening = "RIFF",
    .mark = "VERSION 1.0",
    .write = write_source,
};
