/* Curves as a VRM Animation: binary glTF in which each expression is a node, and the node's
 * translation along x is the expression's weight. */
#include "base/json.h"
#include "export/append.h"
#include "export/curves.h"
#include "export/writers.h"

#include <string.h>

enum { GLTF_VERSION = 2, GLTF_FLOAT = 5126, AXIS_COUNT = 3 };

static const char *const PRESETS[] = {
    "aa",      "ih",        "ou",      "ee",    "oh",        "happy",      "angry", "sad",
    "relaxed", "surprised", "neutral", "blink", "blinkLeft", "blinkRight", NULL,
};

/* The bones that VRM requires, in a T-pose. None moves, but readers expect them, and UniVRM expects
 * their root to be the scene's first node and the expressions to follow them. */
static const struct {
    const char *name;
    int parent;
    double x_m, y_m;
} BONES[] = {
    {"hips", -1, 0, 0.9},
    {"spine", 0, 0, 0.1},
    {"head", 1, 0, 0.5},
    {"leftUpperArm", 1, 0.2, 0.35},
    {"leftLowerArm", 3, 0.25, 0},
    {"leftHand", 4, 0.25, 0},
    {"rightUpperArm", 1, -0.2, 0.35},
    {"rightLowerArm", 6, -0.25, 0},
    {"rightHand", 7, -0.25, 0},
    {"leftUpperLeg", 0, 0.1, -0.05},
    {"leftLowerLeg", 9, 0, -0.4},
    {"leftFoot", 10, 0, -0.4},
    {"rightUpperLeg", 0, -0.1, -0.05},
    {"rightLowerLeg", 12, 0, -0.4},
    {"rightFoot", 13, 0, -0.4},
};
enum { BONE_COUNT = G_N_ELEMENTS(BONES) };

/* The object or array under `key`; `make` gives it at first use. */
static json_t *member(json_t *object, const char *key, json_t *(*make)(void))
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, make());
    return json_object_get(object, key);
}

static void add(json_t *object, const char *key, json_t *element)
{
    json_array_append_new(member(object, key, json_array), element);
}

static void add_skeleton(json_t *gltf, json_t *extension, json_t *scene)
{
    json_t *bones = member(member(extension, "humanoid", json_object), "humanBones", json_object);
    for (int i = 0; i < BONE_COUNT; i++) {
        add(gltf, "nodes",
            json_pack("{ss s[ffi]}", "name", BONES[i].name, "translation", BONES[i].x_m,
                      BONES[i].y_m, 0));
        json_object_set_new(bones, BONES[i].name, json_pack("{si}", "node", i));
        if (BONES[i].parent < 0)
            add(scene, "nodes", json_integer(i));
        else
            add(json_array_get(json_object_get(gltf, "nodes"), (size_t)BONES[i].parent), "children",
                json_integer(i));
    }
}

static void add_accessor(json_t *gltf, size_t offset, size_t size, json_t *accessor)
{
    const size_t view = json_array_size(member(gltf, "bufferViews", json_array));
    add(gltf, "bufferViews",
        json_pack("{si sI sI}", "buffer", 0, "byteOffset", (json_int_t)offset, "byteLength",
                  (json_int_t)size));
    json_object_update_new(accessor, json_pack("{sI si}", "bufferView", (json_int_t)view,
                                               "componentType", GLTF_FLOAT));
    add(gltf, "accessors", accessor);
}

static float time_s(const Curves *curves, size_t frame)
{
    return (float)((double)frame / curves->rate_hz);
}

/* The buffer holds the times, and then each shape's translations. */
static size_t buffer_offset(const Curves *curves, size_t shape)
{
    return (1 + AXIS_COUNT * shape) * curves->frame_count * sizeof(float);
}

static json_t *describe(const char *name, const Rig *rig, const Curves *curves)
{
    json_t *extension = json_pack("{ss}", "specVersion", "1.0");
    json_t *scene = json_object();
    json_t *animation = json_pack("{so}", "name", json_text(name));
    json_t *gltf = json_pack("{s{ss ss} s[s] s{so} si s[o] s[o] s[{sI}]}", "asset", "version",
                             "2.0", "generator", "lipsmith", "extensionsUsed", "VRMC_vrm_animation",
                             "extensions", "VRMC_vrm_animation", extension, "scene", 0, "scenes",
                             scene, "animations", animation, "buffers", "byteLength",
                             (json_int_t)buffer_offset(curves, rig->shape_count));
    add_skeleton(gltf, extension, scene);
    const json_int_t count = (json_int_t)curves->frame_count;
    const size_t times_size = buffer_offset(curves, 0);
    add_accessor(gltf, 0, times_size,
                 json_pack("{ss sI s[i] s[f]}", "type", "SCALAR", "count", count, "min", 0, "max",
                           (double)time_s(curves, curves->frame_count - 1)));
    for (size_t shape = 0; shape < rig->shape_count; shape++) {
        const char *expression = rig->shapes[shape];
        const int index = (int)shape;
        const int node = BONE_COUNT + index;
        json_t *group =
            member(member(extension, "expressions", json_object),
                   g_strv_contains(PRESETS, expression) ? "preset" : "custom", json_object);
        json_object_set_new(group, expression, json_pack("{si}", "node", node));
        add(gltf, "nodes", json_pack("{ss}", "name", expression));
        add(scene, "nodes", json_integer(node));
        add_accessor(gltf, buffer_offset(curves, shape), AXIS_COUNT * times_size,
                     json_pack("{ss sI}", "type", "VEC3", "count", count));
        add(animation, "samplers",
            json_pack("{si si ss}", "input", 0, "output", 1 + index, "interpolation", "LINEAR"));
        add(animation, "channels",
            json_pack("{si s{si ss}}", "sampler", index, "target", "node", node, "path",
                      "translation"));
    }
    return gltf;
}

static void overwrite_float(GString *file, size_t offset, float value)
{
    uint32_t word = 0;
    memcpy(&word, &value, sizeof word);
    overwrite_word(file, offset, word);
}

static void append_buffer(GString *file, const Curves *curves)
{
    const size_t size = buffer_offset(curves, curves->shape_count);
    append_word(file, (uint32_t)size);
    g_string_append_len(file, "BIN\0", 4);
    const size_t start = file->len;
    g_string_set_size(file, start + size);
    memset(file->str + start, 0, size);
    for (size_t frame = 0; frame < curves->frame_count; frame++) {
        overwrite_float(file, start + frame * sizeof(float), time_s(curves, frame));
        for (size_t shape = 0; shape < curves->shape_count; shape++)
            overwrite_float(
                file, start + buffer_offset(curves, shape) + AXIS_COUNT * frame * sizeof(float),
                curves->weights[frame * curves->shape_count + shape]);
    }
}

static bool write_vrma(GString *file, const ExportLine *line, const ExportOptions *options,
                       GError **error)
{
    const Rig *rig = options->rig ? options->rig : rig_built_in("vrm");
    g_autofree Curves *curves = curves_make(line->timeline, rig, options->frame_rate_hz, error);
    if (!curves)
        return false;
    g_autoptr(json_t) gltf = describe(line->name, rig, curves);
    g_autoptr(GString) json = g_string_new(NULL);
    json_append(json, gltf);
    while (json->len % 4 != 0)
        g_string_append_c(json, ' ');

    const size_t start = file->len;
    g_string_append(file, "glTF");
    append_word(file, GLTF_VERSION);
    const size_t size_offset = file->len;
    append_word(file, 0);
    append_word(file, (uint32_t)json->len);
    g_string_append(file, "JSON");
    g_string_append_len(file, json->str, (gssize)json->len);
    append_buffer(file, curves);
    overwrite_word(file, size_offset, (uint32_t)(file->len - start));
    return true;
}

const ExportFormat VRMA_FORMAT = {
    .name = "vrma",
    .extension = "vrma",
    .summary = "a VRM Animation of an avatar's mouth",
    .options = EXPORT_RIG | EXPORT_FRAME_RATE,
    .is_binary = true,
    .opening = "glTF",
    .mark = "\"lipsmith\"",
    .write = write_vrma,
};
