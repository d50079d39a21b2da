#include "run/result.h"

#include "files/file.h"
#include "project/recording.h"

enum { MAX_HELD_BYTES = 2 << 20 };

static void begin(Result *result, const Entry *entry, const Line *line, Digest recording)
{
    *result = (Result){
        .entry = entry,
        .line = line,
        .fault = line->fault ? g_error_copy(line->fault) : NULL,
        .recording = recording,
        .notes = g_ptr_array_new_with_free_func(g_free),
        .warnings = g_ptr_array_new_with_free_func(g_free),
    };
    if (g_ascii_strcasecmp(entry->name, line->name) != 0)
        result_note(result, "the name \"%s\" was made safe for the game", line->name);
}

static void clear(Result *result)
{
    g_clear_error(&result->fault);
    result_drop_recording(result);
    g_free(result->transcript);
    g_free(result->heard);
    timeline_free(result->timeline);
    g_ptr_array_unref(result->notes);
    g_ptr_array_unref(result->warnings);
}

static void free_result(void *result)
{
    clear(result);
    g_free(result);
}

GPtrArray *results_new(const GPtrArray *entries)
{
    GPtrArray *results = g_ptr_array_new_full(entries->len, free_result);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        for (guint j = 0; j < entry->lines->len; j++) {
            Result *result = g_new(Result, 1);
            begin(result, entry, entry->lines->pdata[j], NO_DIGEST);
            g_ptr_array_add(results, result);
        }
    }
    return results;
}

void result_reset(Result *result)
{
    const Digest original = result->original;
    clear(result);
    begin(result, result->entry, result->line, result->recording);
    result->original = original;
}

Status result_status(const Result *result)
{
    return result->fault ? STATUS_FAILED : result->status;
}

const char *status_name(Status status)
{
    static const char *const NAMES[] = {"generated", "unchanged", "kept", "failed"};
    return NAMES[status];
}

/* Takes `remark`. A file that changes during a run is worked through twice. */
static void add_once(GPtrArray *remarks, char *remark)
{
    if (g_ptr_array_find_with_equal_func(remarks, remark, g_str_equal, NULL))
        g_free(remark);
    else
        g_ptr_array_add(remarks, remark);
}

void result_note(Result *result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_once(result->notes, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void result_warn(Result *result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_once(result->warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void result_hold_recording(Result *result)
{
    const AudioSource source = recording_source(result->line);
    if (!result->fault && result->recording == NO_DIGEST && !source.bytes &&
        !audio_is_part(&source))
        result->held = file_read_regular(source.path, MAX_HELD_BYTES, NULL);
}

void result_drop_recording(Result *result)
{
    g_clear_pointer(&result->held, g_bytes_unref);
}

static AudioSource source_of(const Result *result)
{
    AudioSource source = recording_source(result->line);
    source.bytes = result->held ? result->held : source.bytes;
    return source;
}

bool result_digest(Result *result)
{
    const AudioSource source = source_of(result);
    return !result->fault && (result->recording != NO_DIGEST ||
                              audio_digest(&source, &result->recording, &result->fault));
}

bool result_probe(Result *result, AudioInfo *info)
{
    const AudioSource source = source_of(result);
    return !result->fault && audio_probe(&source, info, &result->fault);
}

Audio *result_decode(Result *result)
{
    const AudioSource source = source_of(result);
    return result->fault ? NULL
                         : audio_decode_on(&source, MAX(result->thread_count, 1), &result->fault);
}
