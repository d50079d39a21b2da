#include "audio/part.h"

#include "audio/transcode.h"
#include "base/error.h"
#include "files/file.h"

/* An end that was rounded up is still the recording's. */
enum { MAX_OVERRUN_MS = 50, MAX_COPIES_BYTES = 1 << 30 };

/* A recording that has no exact seek, such as an MP3, is decoded once into a WAV in memory. */
typedef struct {
    GBytes *wav;
    GError *fault; /* in its place, so that each part does not decode up to the same damage */
} Copy;

static struct {
    GMutex lock;
    GHashTable *by_version; /* of Copy */
    size_t size;
} copies;

static void copy_free(void *copy)
{
    g_bytes_unref(((Copy *)copy)->wav);
    g_clear_error(&((Copy *)copy)->fault);
    g_free(copy);
}

static GBytes *make_wav(SoundFile *file, const SoundFormat *format, GError **error)
{
    return transcode(file, format, &(Rendering){format->rate_hz, SOUND_FORM_WAV_16_BIT, NULL},
                     error);
}

static GBytes *find_wav(const char *path, SoundFile *file, const SoundFormat *format,
                        GError **error)
{
    g_autofree char *version = file_version(path);
    g_autofree char *key = g_strconcat(version, " ", path, NULL);
    g_mutex_lock(&copies.lock);
    if (!copies.by_version)
        copies.by_version = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, copy_free);
    Copy *copy = g_hash_table_lookup(copies.by_version, key);
    if (!copy) {
        if (copies.size > MAX_COPIES_BYTES) {
            g_hash_table_remove_all(copies.by_version);
            copies.size = 0;
        }
        copy = g_new0(Copy, 1);
        copy->wav = make_wav(file, format, &copy->fault);
        g_hash_table_insert(copies.by_version, g_steal_pointer(&key), copy);
        copies.size += copy->wav ? g_bytes_get_size(copy->wav) : 0;
    }
    GBytes *wav = copy->wav ? g_bytes_ref(copy->wav) : NULL;
    if (!wav)
        g_propagate_error(error, g_error_copy(copy->fault));
    g_mutex_unlock(&copies.lock);
    return wav;
}

static uint64_t frames_in(uint32_t time_ms, uint32_t rate_hz)
{
    return ((uint64_t)time_ms * rate_hz + 500) / 1000;
}

static bool select_part(SoundFile *file, const AudioSource *source, SoundFormat *format,
                        GError **error)
{
    const uint64_t whole = format->frame_count;
    const uint64_t start = frames_in(source->start_ms, format->rate_hz);
    const uint64_t end = source->end_ms ? frames_in(source->end_ms, format->rate_hz) : whole;
    if (start >= whole || end > whole + frames_in(MAX_OVERRUN_MS, format->rate_hz)) {
        g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                    "its %s is at %.2f s, but the recording lasts only %.2f s",
                    start >= whole ? "start" : "end",
                    (start >= whole ? source->start_ms : source->end_ms) / 1000.0,
                    (double)whole / format->rate_hz);
        return false;
    }
    if (end <= start) {
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT, "its end is not after its start");
        return false;
    }
    format->frame_count = MIN(end, whole) - start;
    sound_file_select(file, start, format->frame_count);
    return true;
}

SoundFile *part_open(const AudioSource *source, SoundFormat *format, GError **error)
{
    g_autoptr(SoundFile) file = sound_file_open(source, format, error);
    if (!file || !audio_is_part(source))
        return g_steal_pointer(&file);
    if (!format->seeks_exactly) {
        g_autoptr(GBytes) copy = source->bytes ? make_wav(file, format, error)
                                               : find_wav(source->path, file, format, error);
        sound_file_close(file);
        file = copy ? sound_file_open(&(AudioSource){.bytes = copy}, format, error) : NULL;
    }
    return file && select_part(file, source, format, error) ? g_steal_pointer(&file) : NULL;
}
