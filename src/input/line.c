#include "input/line.h"

#include "files/file.h"
#include "files/path.h"
#include "input/file_name.h"

void line_find_other_take(Line *line)
{
    static const char *const WAV[] = {".wav", ".WAV"};
    static const char *const OGG[] = {".ogg", ".OGG"};
    bool is_wav = path_has_suffix(line->audio_path, WAV[0]);
    if ((!is_wav && !path_has_suffix(line->audio_path, OGG[0])) || line->start_ms || line->end_ms)
        return;
    g_autofree char *stem = file_name_stem(line->audio_path);
    for (size_t i = 0; i < G_N_ELEMENTS(WAV) && !line->other_audio_path; i++) {
        g_autofree char *path = g_strconcat(stem, is_wav ? OGG[i] : WAV[i], NULL);
        if (file_is_regular(path))
            line->other_audio_path = g_steal_pointer(&path);
    }
}

void line_free(Line *line)
{
    if (!line)
        return;
    g_free(line->name);
    g_free(line->transcript);
    g_free(line->string_id);
    g_free(line->audio_path);
    g_free(line->other_audio_path);
    g_bytes_unref(line->audio_bytes);
    g_free(line->transcript_path);
    g_free(line->sheet_path);
    g_free(line->origin);
    g_clear_error(&line->fault);
    g_free(line);
}
