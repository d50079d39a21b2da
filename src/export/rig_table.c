/* Reads a rig's table. */
#include "base/error.h"
#include "export/rig.h"
#include "input/rows.h"

#include <string.h>

typedef enum {
    COLUMN_SHAPE,
    COLUMN_SOUNDS,
    COLUMN_WEIGHT,
    COLUMN_PART,
    COLUMN_NOTE,
    COLUMN_COUNT
} RigColumn;

/* The row of what `*` stands for. */
enum { OTHER_SOUNDS = SOUND_COUNT };

static const char *const COLUMN_TITLES[COLUMN_COUNT][5] = {
    {"shape", "shapes"},
    {"sounds", "sound", "phonemes", "phoneme"},
    {"weight", "weights"},
    {"part", "parts"},
    {"note", "notes", "comment", "comments"}};
static const char *const PART_NAMES[] = {"mouth", "jaw", "lips", "corners", "tongue", NULL};

typedef struct {
    RowReader rows;
    size_t row_number;
    GPtrArray *titles;
    int columns[COLUMN_COUNT]; /* -1 for one that is absent */
    bool named[SOUND_COUNT + 1];
    bool given[SOUND_COUNT + 1][MAX_RIG_SHAPES];
    float other_weights[MAX_RIG_SHAPES];
    bool has_sound[MAX_RIG_SHAPES];
    bool has_part[MAX_RIG_SHAPES];
    Rig *rig;
} RigReader;

static bool refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
static bool refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(FAULT_DOMAIN, FAULT_INPUT, format, arguments));
    va_end(arguments);
    return false;
}

static bool says_nothing(const GPtrArray *cells)
{
    for (guint i = 0; i < cells->len; i++) {
        const char *cell = cells->pdata[i];
        if (*cell)
            return i == 0 && *cell == '#';
    }
    return true;
}

static GPtrArray *next_row(RigReader *reader)
{
    while (true) {
        reader->row_number = reader->rows.lines_read + 1;
        g_autoptr(GPtrArray) cells = row_reader_next(&reader->rows);
        if (!cells || !says_nothing(cells))
            return g_steal_pointer(&cells);
    }
}

static RigColumn column_titled(const char *title)
{
    g_autofree char *folded = g_ascii_strdown(title, -1);
    RigColumn column = COLUMN_SHAPE;
    while (column < COLUMN_COUNT && !g_strv_contains(COLUMN_TITLES[column], folded))
        column++;
    return column;
}

/* The first row that titles both the shapes and the sounds; what stands above it is a heading. */
static GPtrArray *find_header(RigReader *reader, const char *table)
{
    for (const char *delimiter = "\t,;"; *delimiter; delimiter++) {
        reader->rows = (RowReader){.rest = table, .delimiter = *delimiter};
        for (GPtrArray *cells = NULL; (cells = next_row(reader)); g_ptr_array_unref(cells)) {
            bool has[COLUMN_COUNT + 1] = {false};
            for (guint i = 0; i < cells->len; i++)
                has[column_titled(cells->pdata[i])] = true;
            if (has[COLUMN_SHAPE] && has[COLUMN_SOUNDS])
                return cells;
        }
    }
    return NULL;
}

static bool read_header(RigReader *reader, GError **error)
{
    if (!reader->titles)
        return refuse(error,
                      "a rig needs a row with the titles \"shape\" and \"sounds\", and a tab, "
                      "comma or semicolon between them");
    for (RigColumn column = COLUMN_SHAPE; column < COLUMN_COUNT; column++)
        reader->columns[column] = -1;
    for (guint i = 0; i < reader->titles->len; i++) {
        const char *title = reader->titles->pdata[i];
        const RigColumn column = column_titled(title);
        if (column == COLUMN_NOTE || column == COLUMN_COUNT)
            continue;
        if (reader->columns[column] >= 0)
            return refuse(error, "two columns are titled \"%s\"", title);
        reader->columns[column] = (int)i;
    }
    return true;
}

static const char *cell_of(const RigReader *reader, const GPtrArray *cells, RigColumn column)
{
    return row_cell(cells, reader->columns[column]);
}

static bool read_shape(Rig *rig, const char *name, size_t *shape, GError **error)
{
    if (!*name)
        return refuse(error, "it names no shape");
    for (const char *next = name; *next; next += g_utf8_skip[(guchar)*next]) {
        if (g_unichar_iscntrl(g_utf8_get_char(next)))
            return refuse(error, "the shape's name holds a tab, line break or control character");
    }
    for (*shape = 0; *shape < rig->shape_count; ++*shape) {
        if (strcmp(rig->shapes[*shape], name) == 0)
            return true;
    }
    if (rig->shape_count == MAX_RIG_SHAPES) {
        g_set_error(error, FAULT_DOMAIN, FAULT_LIMIT, "a rig may have up to %d shapes",
                    MAX_RIG_SHAPES);
        return false;
    }
    rig->shapes[rig->shape_count++] = g_strdup(name);
    return true;
}

static bool read_weight(const char *cell, float *weight, GError **error)
{
    g_autofree char *number = g_strdelimit(g_strdup(cell), ",", '.');
    char *end = number;
    const double value = *cell ? g_ascii_strtod(number, &end) : 1;
    if (*end || !(value >= 0 && value <= 1))
        return refuse(error, "the weight \"%s\" is not a number from 0 to 1", cell);
    *weight = (float)value;
    return true;
}

/* PART_COUNT if there is none of that name. */
static Part part_named(const char *name)
{
    Part part = PART_MOUTH;
    while (part < PART_COUNT && g_ascii_strcasecmp(PART_NAMES[part], name) != 0)
        part++;
    return part;
}

static bool read_part(RigReader *reader, size_t shape, const char *cell, GError **error)
{
    if (!*cell)
        return true;
    const Part part = part_named(cell);
    if (part == PART_COUNT)
        return refuse(error, "the part \"%s\" is not mouth, jaw, lips, corners or tongue", cell);
    if (reader->has_part[shape] && reader->rig->parts[shape] != part)
        return refuse(error, "an earlier row gives %s another part", reader->rig->shapes[shape]);
    reader->has_part[shape] = true;
    reader->rig->parts[shape] = part;
    return true;
}

static bool read_sound(RigReader *reader, size_t shape, const char *name, float weight,
                       GError **error)
{
    Rig *rig = reader->rig;
    Sound sound = OTHER_SOUNDS;
    if (strcmp(name, "*") != 0 && !sound_from_name(name, &sound))
        return refuse(error, "\"%s\" is not a sound; use CMUdict's, such as AA or TH, or SIL or *",
                      name);
    float *stored = &(sound == OTHER_SOUNDS ? reader->other_weights : rig->weights[sound])[shape];
    if (reader->given[sound][shape] && *stored != weight)
        return refuse(error, "an earlier row gives %s another weight for %s", rig->shapes[shape],
                      name);
    *stored = weight;
    reader->named[sound] = reader->given[sound][shape] = true;
    /* The sounds that a table leaves to `*` are mostly made with the tongue. */
    if (!reader->has_sound[shape])
        rig->first_sounds[shape] = sound == OTHER_SOUNDS ? PH_T : sound;
    reader->has_sound[shape] = true;
    return true;
}

/* An unquoted "0,5" or "P, B" in a table with commas would otherwise be cut short unnoticed. */
static bool check_width(const GPtrArray *cells, guint title_count, GError **error)
{
    for (guint i = title_count; i < cells->len; i++) {
        if (*(const char *)cells->pdata[i])
            return refuse(error, "it has more cells than the header; separate sounds with spaces, "
                                 "and write weights with a point");
    }
    return true;
}

/* Other columns are the user's own, unless one seems to be weights or parts under a misspelt title.
 */
static bool check_other_columns(const RigReader *reader, const GPtrArray *cells, GError **error)
{
    for (guint i = 0; i < reader->titles->len; i++) {
        const char *title = reader->titles->pdata[i];
        const char *cell = row_cell(cells, (int)i);
        float weight = 0;
        if (!*title || !*cell || column_titled(title) != COLUMN_COUNT)
            continue;
        const bool is_weight = reader->columns[COLUMN_WEIGHT] < 0 &&
                               read_weight(cell, &weight, NULL) && weight > 0 && weight < 1;
        if (is_weight || (reader->columns[COLUMN_PART] < 0 && part_named(cell) < PART_COUNT))
            return refuse(error,
                          "\"%s\" stands under the title \"%s\"; make that \"%s\" or \"note\"",
                          cell, title, is_weight ? "weight" : "part");
    }
    return true;
}

static bool read_row(RigReader *reader, const GPtrArray *cells, GError **error)
{
    size_t shape = 0;
    float weight = 0;
    if (!check_width(cells, reader->titles->len, error) ||
        !check_other_columns(reader, cells, error) ||
        !read_shape(reader->rig, cell_of(reader, cells, COLUMN_SHAPE), &shape, error) ||
        !read_weight(cell_of(reader, cells, COLUMN_WEIGHT), &weight, error) ||
        !read_part(reader, shape, cell_of(reader, cells, COLUMN_PART), error))
        return false;
    /* Decomposing turns a no-break space into a plain one. */
    g_autofree char *sounds =
        g_utf8_normalize(cell_of(reader, cells, COLUMN_SOUNDS), -1, G_NORMALIZE_NFKC);
    g_auto(GStrv) names = g_strsplit_set(sounds, " ,", -1);
    for (char **name = names; *name; name++) {
        if (**name && !read_sound(reader, shape, *name, weight, error))
            return false;
    }
    return true;
}

/* A diphthong or a long sound that no row names is as its onset; other speech is as `*`. */
static void fill_unnamed(RigReader *reader)
{
    Rig *rig = reader->rig;
    for (Sound sound = PH_REST + 1; sound < SOUND_COUNT; sound++) {
        const Phoneme onset = sound_onset(sound);
        if (!reader->named[sound])
            memcpy(rig->weights[sound],
                   reader->named[onset] ? rig->weights[onset] : reader->other_weights,
                   sizeof reader->other_weights);
    }
}

Rig *rig_parse(const char *table, GError **error)
{
    g_autoptr(Rig) rig = g_new0(Rig, 1);
    g_autofree RigReader *reader = g_new0(RigReader, 1);
    reader->rig = rig;
    g_autoptr(GPtrArray) titles = find_header(reader, table);
    reader->titles = titles;
    if (!read_header(reader, error))
        return NULL;
    while (true) {
        g_autoptr(GPtrArray) cells = next_row(reader);
        if (!cells)
            break;
        if (!read_row(reader, cells, error)) {
            g_prefix_error(error, "row %zu: ", reader->row_number);
            return NULL;
        }
    }
    if (!memchr(reader->has_sound, true, sizeof reader->has_sound)) {
        refuse(error, "no row gives a shape for a sound");
        return NULL;
    }
    fill_unnamed(reader);
    return g_steal_pointer(&rig);
}
