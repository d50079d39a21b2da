#include "audio/sound_file.h"

#include "audio/decoder.h"
#include "base/error.h"
#include "files/file.h"

struct SoundFile {
    ByteReader reader;
    Container container;
    const Decoder *decoder;
    void *state;           /* the decoder's */
    uint64_t first_frame;  /* to seek before the next read, or 0 */
    uint64_t wanted_count; /* of frames; 0 when unknown */
    uint64_t read_count;
    bool is_part;
    bool is_damaged;
};

static bool refuse_cut_short(GError **error)
{
    g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT,
                        "the recording is cut short or damaged; copy or export it again");
    return false;
}

static void refuse_format(const SoundFile *file, const char *path, GError **error)
{
    g_autofree char *input = g_shell_quote(path ? path : "FILE");
    const char *cause = file->container.is_mp3 && !sndfile_reads_mp3()
                            ? "this is an MP3, which libsndfile reads only from version 1.1 on;"
                            : "this is not a readable WAV, Ogg, FLAC, MP3 or AIFF recording; if it "
                              "holds sound,";
    g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                "%s convert it with: ffmpeg -i %s -vn converted.wav", cause, input);
}

static bool check_bytes(SoundFile *file, GError **error)
{
    const char *cause = NULL;
    if (file->reader.size == 0)
        cause = "the recording is an empty file; export it again";
    else if (byte_reader_matches(&file->reader, 0, "version https://git-lfs"))
        cause = "this is a Git LFS pointer, not the recording; fetch it with: git lfs pull";
    if (cause) {
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT, cause);
        return false;
    }
    file->container = container_inspect(&file->reader);
    return !file->container.cut_short || refuse_cut_short(error);
}

SoundFile *sound_file_open(const AudioSource *source, SoundFormat *format, GError **error)
{
    g_autoptr(SoundFile) file = g_new0(SoundFile, 1);
    if (!byte_reader_open(&file->reader, source->path, source->bytes, error) ||
        !check_bytes(file, error))
        return NULL;
    file->decoder = file->container.is_vorbis ? &VORBIS_DECODER : &SNDFILE_DECODER;
    if (!file->container.chained)
        file->state = file->decoder->open(&file->reader, &file->container, format);
    if (!file->state) {
        refuse_format(file, source->path && file_is_regular(source->path) ? source->path : NULL,
                      error);
        return NULL;
    }
    file->wanted_count = format->frame_count;
    return g_steal_pointer(&file);
}

void sound_file_close(SoundFile *file)
{
    if (!file)
        return;
    if (file->state)
        file->decoder->close(file->state);
    byte_reader_close(&file->reader);
    g_free(file);
}

void sound_file_select(SoundFile *file, uint64_t first_frame, uint64_t frame_count)
{
    file->is_part = true;
    file->first_frame = first_frame;
    file->wanted_count = frame_count;
}

void sound_file_halve_rate(SoundFile *file, SoundFormat *format)
{
    if (format->rate_hz % 2 != 0 || format->frame_count < 2 || !file->decoder->halve_rate ||
        !file->decoder->halve_rate(file->state))
        return;
    format->rate_hz /= 2;
    file->wanted_count = format->frame_count /= 2;
}

size_t sound_file_read(SoundFile *file, float *interleaved, size_t max_frames)
{
    if (file->first_frame > 0 && !file->decoder->seek(file->state, file->first_frame))
        return 0;
    file->first_frame = 0;
    if (file->is_part)
        max_frames = MIN(max_frames, file->wanted_count - file->read_count);
    const size_t count =
        file->decoder->read(file->state, interleaved, max_frames, &file->is_damaged);
    file->read_count += count;
    return count;
}

/* A whole file is judged by its length, since some damage costs no sound. In a part, what follows a
 * gap would make up the length. */
bool sound_file_check_end(const SoundFile *file, GError **error)
{
    const bool length_tells = file->wanted_count > 0 && !file->is_part;
    return (file->read_count >= file->wanted_count && (length_tells || !file->is_damaged)) ||
           refuse_cut_short(error);
}
