#include "project/recording.h"

#include "mod/playable.h"

AudioSource recording_source(const Line *line)
{
    return (AudioSource){.path = line->audio_path,
                         .bytes = line->audio_bytes,
                         .start_ms = line->start_ms,
                         .end_ms = line->end_ms};
}

bool recording_is_playable(const Line *line)
{
    const AudioSource source = recording_source(line);
    AudioInfo info;
    if (!audio_probe(&source, &info, NULL))
        return false;
    g_autofree char *fault = playable_find_fault(line->audio_path, &info);
    return !fault && !playable_find_doubt(&info);
}
