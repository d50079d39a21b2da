#include "project/recording.h"

AudioSource recording_source(const Line *line)
{
    return (AudioSource){.path = line->audio_path,
                         .bytes = line->audio_bytes,
                         .start_ms = line->start_ms,
                         .end_ms = line->end_ms};
}

bool recording_probe(const Line *line, AudioInfo *info, GError **error)
{
    AudioSource source = recording_source(line);
    return audio_probe(&source, info, error);
}
