#include "input/line.h"

void line_free(Line *line)
{
    if (!line)
        return;
    g_free(line->name);
    g_free(line->transcript);
    g_free(line->string_id);
    g_free(line->audio_path);
    g_bytes_unref(line->audio_bytes);
    g_free(line->transcript_path);
    g_free(line->sheet_path);
    g_free(line->origin);
    g_clear_error(&line->fault);
    g_free(line);
}
