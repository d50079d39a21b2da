#include "export/rig.h"

#include "base/embed.h"
#include "base/error.h"
#include "files/file.h"
#include "input/text_file.h"
#include "input/workbook.h"

EMBED_FILE(ARKIT_TABLE, "models/rigs/arkit.tsv");
EMBED_FILE(LIVE2D_TABLE, "models/rigs/live2d.tsv");
EMBED_FILE(OCULUS_TABLE, "models/rigs/oculus.tsv");
EMBED_FILE(PRESTON_BLAIR_TABLE, "models/rigs/preston-blair.tsv");
EMBED_FILE(RHUBARB_TABLE, "models/rigs/rhubarb.tsv");
EMBED_FILE(VRM_TABLE, "models/rigs/vrm.tsv");

static const struct {
    const char *name, *table;
} BUILT_IN[] = {
    {"oculus", OCULUS_TABLE}, {"vrm", VRM_TABLE},         {"arkit", ARKIT_TABLE},
    {"live2d", LIVE2D_TABLE}, {"rhubarb", RHUBARB_TABLE}, {"preston-blair", PRESTON_BLAIR_TABLE},
};
enum { BUILT_IN_COUNT = G_N_ELEMENTS(BUILT_IN) };

static size_t find_built_in(const char *name)
{
    size_t index = 0;
    while (index < BUILT_IN_COUNT && g_ascii_strcasecmp(BUILT_IN[index].name, name) != 0)
        index++;
    return index;
}

const Rig *rig_built_in(const char *name)
{
    static Rig *parsed[BUILT_IN_COUNT];
    G_LOCK_DEFINE_STATIC(parsed);
    const size_t index = find_built_in(name);
    if (index == BUILT_IN_COUNT)
        return NULL;
    G_LOCK(parsed);
    if (!parsed[index])
        parsed[index] = rig_parse(BUILT_IN[index].table, NULL);
    const Rig *rig = parsed[index];
    G_UNLOCK(parsed);
    return rig;
}

char *rig_built_in_names(void)
{
    GString *names = g_string_new(BUILT_IN[0].name);
    for (size_t i = 1; i < BUILT_IN_COUNT; i++)
        g_string_append_printf(names, ", %s", BUILT_IN[i].name);
    return g_string_free(names, FALSE);
}

static char *read_table(const char *path, const char *encoding, GError **error)
{
    g_autoptr(GBytes) file = file_read(path, MAX_RIG_BYTES, error);
    if (!file)
        return NULL;
    if (!workbook_is_likely(file))
        return text_from_bytes(g_bytes_get_data(file, NULL), g_bytes_get_size(file), encoding,
                               error);
    g_autoptr(Workbook) workbook = workbook_open(file, error);
    return workbook ? workbook_sheet_text(workbook, 0, error) : NULL;
}

Rig *rig_open(const char *name_or_path, const char *encoding, GError **error)
{
    const size_t index = find_built_in(name_or_path);
    if (index < BUILT_IN_COUNT)
        return rig_parse(BUILT_IN[index].table, error);
    if (!file_exists(name_or_path)) {
        g_autofree char *names = rig_built_in_names();
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "the rig \"%s\" is neither a file nor one of %s", name_or_path, names);
        return NULL;
    }
    g_autofree char *table = read_table(name_or_path, encoding, error);
    Rig *rig = table ? rig_parse(table, error) : NULL;
    if (!rig)
        g_prefix_error(error, "%s: ", name_or_path);
    return rig;
}

void rig_free(Rig *rig)
{
    for (size_t shape = 0; rig && shape < rig->shape_count; shape++)
        g_free(rig->shapes[shape]);
    g_free(rig);
}

size_t rig_main_shape(const Rig *rig, Sound sound)
{
    size_t heaviest = rig->shape_count;
    float weight = 0;
    for (size_t shape = 0; shape < rig->shape_count; shape++) {
        if (rig->weights[sound][shape] > weight) {
            weight = rig->weights[sound][shape];
            heaviest = shape;
        }
    }
    return heaviest;
}
