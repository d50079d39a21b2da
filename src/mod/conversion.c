#include "mod/conversion.h"

#include "audio/ogg_seal.h"
#include "files/file.h"
#include "mod/playable.h"

#include <string.h>

/* The comments follow a short first page. */
enum { HEAD_BYTES = 512 };

static char *comment_for(uint64_t digest)
{
    return g_strdup_printf("lipsmith 1 source=%016" G_GINT64_MODIFIER "x", digest);
}

static GBytes *sealed_copy(const AudioSource *source, GError **error)
{
    GBytes *bytes = source->bytes ? g_bytes_ref(source->bytes)
                                  : file_read(source->path, MAX_CONVERSION_BYTES, error);
    if (!bytes)
        return NULL;
    GByteArray *copy = g_bytes_unref_to_array(bytes);
    ogg_seal(copy->data, copy->len);
    return g_byte_array_free_to_bytes(copy);
}

GBytes *conversion_make(const AudioSource *source, uint64_t digest, GError **error)
{
    AudioInfo info;
    if (!audio_probe(source, &info, error))
        return NULL;
    g_autofree char *fault = playable_find_fault(".ogg", &info);
    if (!fault && info.channel_count == 1 && !audio_is_part(source)) {
        /* One that starts with a tag of another kind takes no seal. */
        g_autoptr(GBytes) copy = sealed_copy(source, error);
        if (!copy || conversion_is_ours(copy))
            return g_steal_pointer(&copy);
    }
    g_autofree char *comment = comment_for(digest);
    return audio_render(source, &(Rendering){0, SOUND_FORM_OGG_VORBIS, comment}, error);
}

bool conversion_is_ours(GBytes *bytes)
{
    return ogg_is_sealed(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

bool conversion_is_of(GBytes *bytes, uint64_t digest)
{
    g_autofree char *comment = comment_for(digest);
    const char *head = g_bytes_get_data(bytes, NULL);
    for (size_t at = 0; at + strlen(comment) <= MIN(g_bytes_get_size(bytes), HEAD_BYTES); at++)
        if (memcmp(head + at, comment, strlen(comment)) == 0)
            return conversion_is_ours(bytes);
    return false;
}
