#include "input/sheet_header.h"

#include "base/error.h"

#include <string.h>

enum { MAX_TITLE_ROWS = 100, MAX_TITLE_BYTES = 100 };

/* In lower case, with letters and digits only. The first is the column's own title. */
static const char *const *const TITLES[COLUMN_COUNT] = {
    [COLUMN_AUDIO] = (const char *const[]){"audio", "file", "filename", "filepath", "path",
                                           "audiofile", "audiofilename", "audiopath", "recording",
                                           "sound", "soundfile", "wav", "wavfile", NULL},
    [COLUMN_TEXT] = (const char *const[]){"text", "transcript", "transcription", "dialogue",
                                          "dialog", "linetext", "sentence", "subtitle", NULL},
    [COLUMN_NAME] = (const char *const[]){"name", "linename", NULL},
    [COLUMN_LANGUAGE] = (const char *const[]){"language", "lang", NULL},
    [COLUMN_STRING] = (const char *const[]){"string", "stringid", NULL},
};

typedef enum { TITLE_OTHER, TITLE_SYNONYM, TITLE_OWN } TitleMatch;

static TitleMatch match_title(const char *cell, Column column)
{
    if (strnlen(cell, MAX_TITLE_BYTES) == MAX_TITLE_BYTES)
        return TITLE_OTHER;
    g_autoptr(GString) title = g_string_new(NULL);
    for (const char *next = cell; *next; next = g_utf8_next_char(next))
        if (g_unichar_isalnum(g_utf8_get_char(next)))
            g_string_append_c(title, g_ascii_tolower(*next));
    if (strcmp(title->str, TITLES[column][0]) == 0)
        return TITLE_OWN;
    return g_strv_contains(TITLES[column], title->str) ? TITLE_SYNONYM : TITLE_OTHER;
}

/* The first cell from `start` on that titles the column best, or -1. */
static int find_column(const GPtrArray *row, Column column, guint start, TitleMatch *best)
{
    int position = -1;
    *best = TITLE_OTHER;
    for (guint i = start; i < row->len; i++) {
        const TitleMatch match = match_title(row->pdata[i], column);
        if (match > *best) {
            *best = match;
            position = (int)i;
        }
    }
    return position;
}

static bool has_column(const GPtrArray *row, Column column)
{
    TitleMatch match = TITLE_OTHER;
    return find_column(row, column, 0, &match) >= 0;
}

static bool read_header(const GPtrArray *row, SheetHeader *header, GError **error)
{
    header->width = row->len;
    for (Column column = COLUMN_AUDIO; column < COLUMN_COUNT; column++) {
        TitleMatch match = TITLE_OTHER;
        TitleMatch rival_match = TITLE_OTHER;
        const int position = find_column(row, column, 0, &match);
        const int rival = find_column(row, column, (guint)(position + 1), &rival_match);
        if (rival >= 0 && rival_match == match) {
            g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                        "the columns \"%s\" and \"%s\" could each be the %s; title only the right "
                        "one \"%s\"",
                        (const char *)row->pdata[position], (const char *)row->pdata[rival],
                        TITLES[column][0], TITLES[column][0]);
            return false;
        }
        header->positions[column] = position;
    }
    return true;
}

/* Notes in `seen` which of the two needed columns any row had. */
static GPtrArray *find_header_row(RowReader *reader, bool seen[static 2])
{
    for (int i = 0; i <= MAX_TITLE_ROWS; i++) {
        g_autoptr(GPtrArray) row = row_reader_next(reader);
        if (!row)
            break;
        const bool has_audio = has_column(row, COLUMN_AUDIO);
        const bool has_text = has_column(row, COLUMN_TEXT);
        if (has_audio && has_text)
            return g_steal_pointer(&row);
        seen[COLUMN_AUDIO] |= has_audio;
        seen[COLUMN_TEXT] |= has_text;
    }
    return NULL;
}

/* The character after "sep=" on Excel's first line, else a comma. */
static char stated_delimiter(const char *text)
{
    text += text[0] == '"';
    if (g_ascii_strncasecmp(text, "sep=", 4) == 0 && g_ascii_ispunct(text[4]) && text[4] != '"')
        return text[4];
    return ',';
}

bool sheet_header_find(const char *text, SheetHeader *header, RowReader *reader, GError **error)
{
    const char delimiters[] = {stated_delimiter(text), '\t', ';', ',', '|'};
    bool seen[2] = {false, false};
    for (size_t i = 0; i < sizeof delimiters; i++) {
        *reader = (RowReader){text, delimiters[i], 0};
        g_autoptr(GPtrArray) row = find_header_row(reader, seen);
        if (row)
            return read_header(row, header, error);
    }
    const char *missing = "columns \"audio\" and \"text\"";
    if (seen[COLUMN_AUDIO] != seen[COLUMN_TEXT])
        missing = seen[COLUMN_AUDIO] ? "column \"text\"" : "column \"audio\"";
    g_set_error(error, FAULT_DOMAIN, FAULT_INPUT,
                "no header row titles the %s; a sheet starts like this: audio,text", missing);
    return false;
}

const char *sheet_header_cell(const SheetHeader *header, const GPtrArray *row, Column column)
{
    const int position = header->positions[column];
    return position >= 0 && (guint)position < row->len ? row->pdata[position] : "";
}

bool sheet_header_repeats(const SheetHeader *header, const GPtrArray *row)
{
    return match_title(sheet_header_cell(header, row, COLUMN_AUDIO), COLUMN_AUDIO) != TITLE_OTHER &&
           match_title(sheet_header_cell(header, row, COLUMN_TEXT), COLUMN_TEXT) != TITLE_OTHER;
}
