#include "audio/sound_file.h"

#include "audio/container.h"
#include "base/error.h"
#include "files/file.h"

#include <sndfile.h>

/* An MP3's highest bit rate over its lowest, rounded up. */
enum { MP3_RATE_SPAN = 64 };

/* SF_FORMAT_MPEG, which libsndfile has had since version 1.1. */
enum { FORMAT_MP3 = 0x230000 };

struct SoundFile {
    ByteReader reader;
    Container container;
    int64_t position; /* libsndfile's, in bytes */
    SNDFILE *decoder;
    uint64_t stated_frames; /* 0 when unknown */
    uint64_t frames_read;
    bool is_part;
    bool damaged;
};

static sf_count_t get_size(void *file)
{
    return ((SoundFile *)file)->reader.size;
}

static sf_count_t tell(void *file)
{
    return ((SoundFile *)file)->position;
}

static sf_count_t seek(sf_count_t offset, int whence, void *data)
{
    SoundFile *file = data;
    /* The guess comes from the file's size, so overstating that puts it past the true end. */
    if (whence == SEEK_END && offset == 0 && file->container.length_guessed)
        return file->position = file->reader.size * MP3_RATE_SPAN;
    int64_t target = whence == SEEK_END ? file->reader.size : 0;
    if (whence == SEEK_CUR)
        target = file->position;
    if (__builtin_add_overflow(target, offset, &target) || target < 0)
        return -1;
    return file->position = target;
}

static sf_count_t read_bytes(void *bytes, sf_count_t size, void *data)
{
    SoundFile *file = data;
    const int64_t start = file->position;
    file->position += (int64_t)byte_reader_read(&file->reader, start, bytes, (size_t)size);
    /* libsndfile takes a data size of 0 at its word, and the largest size as "to the end". */
    const int64_t field = file->container.empty_size_offset;
    for (int64_t i = MAX(field, start); field && i < MIN(field + 4, file->position); i++)
        ((uint8_t *)bytes)[i - start] = UINT8_MAX;
    return file->position - start;
}

static bool refuse_cut_short(GError **error)
{
    g_set_error_literal(error, FAULT_DOMAIN, FAULT_INPUT,
                        "the recording is cut short or damaged; copy or export it again");
    return false;
}

static bool library_reads_mp3(void)
{
    SF_FORMAT_INFO info = {.format = FORMAT_MP3};
    return sf_command(NULL, SFC_GET_FORMAT_INFO, &info, sizeof info) == 0;
}

static void refuse_format(const SoundFile *file, const char *path, GError **error)
{
    g_autofree char *input = g_shell_quote(path ? path : "FILE");
    const char *cause = file->container.is_mp3 && !library_reads_mp3()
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

static Codec codec_of(int format)
{
    const int container = format & SF_FORMAT_TYPEMASK;
    const int encoding = format & SF_FORMAT_SUBMASK;
    if ((container == SF_FORMAT_WAV || container == SF_FORMAT_WAVEX) &&
        encoding == SF_FORMAT_PCM_16)
        return CODEC_WAV_16_BIT;
    return encoding == SF_FORMAT_VORBIS ? CODEC_OGG_VORBIS : CODEC_OTHER;
}

SoundFile *sound_file_open(const AudioSource *source, SoundFormat *format, GError **error)
{
    g_autoptr(SoundFile) file = g_new0(SoundFile, 1);
    if (!byte_reader_open(&file->reader, source->path, source->bytes, error) ||
        !check_bytes(file, error))
        return NULL;
    SF_VIRTUAL_IO access = {get_size, seek, read_bytes, NULL, tell};
    SF_INFO info = {0};
    /* The MP3 decoder would take the mark of UTF-16 text for a frame, and print a warning. */
    if (!file->container.chained && !byte_reader_matches(&file->reader, 0, "\xFF\xFE"))
        file->decoder = sf_open_virtual(&access, SFM_READ, &info, file);
    if (!file->decoder) {
        refuse_format(file, source->path && file_is_regular(source->path) ? source->path : NULL,
                      error);
        return NULL;
    }
    if (info.frames != SF_COUNT_MAX && !file->container.length_guessed &&
        !file->container.empty_size_offset)
        file->stated_frames = (uint64_t)info.frames;
    const int container = info.format & SF_FORMAT_TYPEMASK;
    *format = (SoundFormat){
        .frame_count = file->stated_frames,
        .rate_hz = (uint32_t)info.samplerate,
        .channel_count = (uint32_t)info.channels,
        .codec = codec_of(info.format),
        .is_extensible = container == SF_FORMAT_WAVEX,
        .seeks_exactly = file->stated_frames > 0 && info.seekable && container != FORMAT_MP3,
        .is_compressed =
            container == SF_FORMAT_FLAC || (info.format & SF_FORMAT_SUBMASK) > SF_FORMAT_DOUBLE,
    };
    return g_steal_pointer(&file);
}

void sound_file_close(SoundFile *file)
{
    if (!file)
        return;
    if (file->decoder)
        sf_close(file->decoder);
    byte_reader_close(&file->reader);
    g_free(file);
}

bool sound_file_select(SoundFile *file, uint64_t first_frame, uint64_t frame_count, GError **error)
{
    file->is_part = true;
    file->stated_frames = frame_count;
    return sf_seek(file->decoder, (sf_count_t)first_frame, SEEK_SET) == (sf_count_t)first_frame ||
           refuse_cut_short(error);
}

size_t sound_file_read(SoundFile *file, float *interleaved, size_t max_frames)
{
    if (file->is_part)
        max_frames = MIN(max_frames, file->stated_frames - file->frames_read);
    const sf_count_t count = sf_readf_float(file->decoder, interleaved, (sf_count_t)max_frames);
    file->damaged |= sf_error(file->decoder) != SF_ERR_NO_ERROR;
    file->frames_read += (uint64_t)MAX(count, 0);
    return (size_t)MAX(count, 0);
}

bool sound_file_check_end(const SoundFile *file, GError **error)
{
    const bool whole =
        file->stated_frames ? file->frames_read >= file->stated_frames : !file->damaged;
    return whole || refuse_cut_short(error);
}
