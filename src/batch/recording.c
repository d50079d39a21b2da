#include "batch/recording.h"

#include "base/error.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <xxhash.h>

/* A file above PROBED_BYTES may be past the limit on length, which is quicker told than hashed. */
enum { BLOCK_BYTES = 64 * 1024, PROBED_BYTES = 32 * 1024 * 1024 };

static AudioSource source_of(const Task *task)
{
    return (AudioSource){.path = task->line->audio_path, .bytes = task->line->audio_bytes};
}

bool recording_probe(Task *task, AudioInfo *info)
{
    AudioSource source = source_of(task);
    return !task_has_failed(task) && audio_probe(&source, info, &task->line->fault);
}

Audio *recording_decode(Task *task)
{
    AudioSource source = source_of(task);
    return task_has_failed(task) ? NULL : audio_decode(&source, &task->line->fault);
}

static bool digest_file(const char *path, Digest *digest)
{
    FILE *file = g_fopen(path, "rb");
    if (!file)
        return false;
    (void)setvbuf(file, NULL, _IONBF, 0);
    XXH3_state_t *state = XXH3_createState();
    XXH3_64bits_reset(state);
    char block[BLOCK_BYTES];
    size_t count;
    do {
        count = fread(block, 1, sizeof block, file);
        XXH3_64bits_update(state, block, count);
    } while (count == sizeof block);
    *digest = XXH3_64bits_digest(state);
    XXH3_freeState(state);
    bool is_whole = !ferror(file);
    (void)fclose(file);
    return is_whole;
}

bool recording_digest(Task *task)
{
    Line *line = task->line;
    if (task_has_failed(task) || task->recording != NO_DIGEST)
        return !task_has_failed(task);
    if (line->audio_bytes) {
        size_t size = 0;
        const void *bytes = g_bytes_get_data(line->audio_bytes, &size);
        task->recording = XXH3_64bits(bytes, size);
        return true;
    }
    GStatBuf status;
    AudioInfo info;
    bool is_ordinary = g_stat(line->audio_path, &status) == 0 && S_ISREG(status.st_mode) &&
                       status.st_size <= PROBED_BYTES;
    if (!is_ordinary && !recording_probe(task, &info))
        return false;
    if (!digest_file(line->audio_path, &task->recording))
        g_set_error(&line->fault, FAULT_DOMAIN, FAULT_INPUT, "cannot read the recording: %s",
                    g_strerror(errno));
    return !task_has_failed(task);
}
