#include "input/file_name.h"

#include "input/text_file.h"

#include <string.h>

static const char *const *const EXTENSIONS[] = {
    [FILE_WAV] = (const char *const[]){".wav", ".wave", ".bwf", ".rf64", NULL},
    [FILE_LOSSLESS] =
        (const char *const[]){".flac", ".aif", ".aiff", ".aifc", ".w64", ".caf", NULL},
    [FILE_LOSSY] = (const char *const[]){".ogg", ".oga", ".opus", ".mp3", NULL},
    [FILE_UNKNOWN] = (const char *const[]){NULL},
    [FILE_NEEDS_CONVERTING] = (const char *const[]){".m4a", ".aac", ".wma", ".amr", ".mp4", ".mov",
                                                    ".mkv", ".webm", ".avi", NULL},
    [FILE_TIMED_TEXT] = (const char *const[]){".srt", ".vtt", ".lab", NULL},
    [FILE_TEXT] = (const char *const[]){".txt", ".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls",
                                        ".ods", ".numbers", ".docx", ".doc", ".odt", ".rtf", NULL},
};

/* With its dot; the empty string at the path's end when there is none. */
static const char *extension_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

FileKind file_name_kind(const char *path)
{
    const char *extension = extension_of(path);
    for (FileKind kind = FILE_WAV; kind <= FILE_TEXT; kind++)
        for (const char *const *known = EXTENSIONS[kind]; *known; known++)
            if (g_ascii_strcasecmp(extension, *known) == 0)
                return kind;
    return FILE_UNKNOWN;
}

bool file_kind_is_sound(FileKind kind)
{
    return kind < FILE_UNKNOWN || kind == FILE_NEEDS_CONVERTING;
}

char *file_name_stem(const char *path)
{
    return g_strndup(path, (gsize)(extension_of(path) - path));
}

char *file_name_line(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *stem = file_name_stem(name);
    return text_from_file_name(stem);
}
