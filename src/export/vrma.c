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
 * their root to be the scene's first node and the expressions to follow them. The document is
 * mostly such fixed text, and building it as a tree would add a tenth to a batch's time. */
enum { BONE_COUNT = 15 };
static const char BONE_NODES[] =
    "{\"name\":\"hips\",\"translation\":[0,0.9,0],\"children\":[1,9,12]},"
    "{\"name\":\"spine\",\"translation\":[0,0.1,0],\"children\":[2,3,6]},"
    "{\"name\":\"head\",\"translation\":[0,0.5,0]},"
    "{\"name\":\"leftUpperArm\",\"translation\":[0.2,0.35,0],\"children\":[4]},"
    "{\"name\":\"leftLowerArm\",\"translation\":[0.25,0,0],\"children\":[5]},"
    "{\"name\":\"leftHand\",\"translation\":[0.25,0,0]},"
    "{\"name\":\"rightUpperArm\",\"translation\":[-0.2,0.35,0],\"children\":[7]},"
    "{\"name\":\"rightLowerArm\",\"translation\":[-0.25,0,0],\"children\":[8]},"
    "{\"name\":\"rightHand\",\"translation\":[-0.25,0,0]},"
    "{\"name\":\"leftUpperLeg\",\"translation\":[0.1,-0.05,0],\"children\":[10]},"
    "{\"name\":\"leftLowerLeg\",\"translation\":[0,-0.4,0],\"children\":[11]},"
    "{\"name\":\"leftFoot\",\"translation\":[0,-0.4,0]},"
    "{\"name\":\"rightUpperLeg\",\"translation\":[-0.1,-0.05,0],\"children\":[13]},"
    "{\"name\":\"rightLowerLeg\",\"translation\":[0,-0.4,0],\"children\":[14]},"
    "{\"name\":\"rightFoot\",\"translation\":[0,-0.4,0]}";
static const char HUMAN_BONES[] =
    "{\"hips\":{\"node\":0},\"spine\":{\"node\":1},\"head\":{\"node\":2},"
    "\"leftUpperArm\":{\"node\":3},\"leftLowerArm\":{\"node\":4},\"leftHand\":{\"node\":5},"
    "\"rightUpperArm\":{\"node\":6},\"rightLowerArm\":{\"node\":7},\"rightHand\":{\"node\":8},"
    "\"leftUpperLeg\":{\"node\":9},\"leftLowerLeg\":{\"node\":10},\"leftFoot\":{\"node\":11},"
    "\"rightUpperLeg\":{\"node\":12},\"rightLowerLeg\":{\"node\":13},\"rightFoot\":{\"node\":14}}";

/* `before`, then a value that this takes over. */
static void append_value(GString *json, const char *before, json_t *value)
{
    json_append(g_string_append(json, before), value);
    json_decref(value);
}

static void append_nodes(GString *json, const Rig *rig)
{
    json_t *expressions = json_pack("{s{} s{}}", "preset", "custom");
    g_string_append(g_string_append(json, ",\"nodes\":["), BONE_NODES);
    for (size_t shape = 0; shape < rig->shape_count; shape++) {
        const char *name = rig->shapes[shape];
        append_json_text(json, ",{\"name\":", name);
        g_string_append_c(json, '}');
        json_object_set_new(
            json_object_get(expressions, g_strv_contains(PRESETS, name) ? "preset" : "custom"),
            name, json_pack("{si}", "node", BONE_COUNT + (int)shape));
    }
    g_string_append(json, "],\"scene\":0,\"scenes\":[{\"nodes\":[0");
    for (size_t shape = 0; shape < rig->shape_count; shape++)
        append_integer(json, ",", BONE_COUNT + shape);
    g_string_append(
        json, "]}],\"extensionsUsed\":[\"VRMC_vrm_animation\"],\"extensions\":{"
              "\"VRMC_vrm_animation\":{\"specVersion\":\"1.0\",\"humanoid\":{\"humanBones\":");
    append_value(g_string_append(json, HUMAN_BONES), "},\"expressions\":", expressions);
    g_string_append(json, "}}");
}

static void append_animation(GString *json, const char *name, size_t shape_count)
{
    append_json_text(json, ",\"animations\":[{\"name\":", name);
    for (size_t shape = 0; shape < shape_count; shape++) {
        g_string_append(json, shape > 0 ? "," : ",\"samplers\":[");
        append_integer(json, "{\"interpolation\":\"LINEAR\",\"input\":0,\"output\":", 1 + shape);
        g_string_append_c(json, '}');
    }
    for (size_t shape = 0; shape < shape_count; shape++) {
        g_string_append(json, shape > 0 ? "," : "],\"channels\":[");
        append_integer(json, "{\"sampler\":", shape);
        append_integer(json, ",\"target\":{\"path\":\"translation\",\"node\":", BONE_COUNT + shape);
        g_string_append(json, "}}");
    }
    g_string_append(json, "]}]");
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

static void append_accessors(GString *json, const Curves *curves)
{
    const size_t size = buffer_offset(curves, curves->shape_count);
    append_integer(json, ",\"buffers\":[{\"byteLength\":", size);
    append_integer(json, "}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":", size);
    append_value(json, "}],\"accessors\":[{\"type\":\"SCALAR\",\"min\":[0],\"max\":",
                 json_pack("[f]", (double)time_s(curves, curves->frame_count - 1)));
    for (size_t shape = 0; shape <= curves->shape_count; shape++) {
        append_integer(json, ",\"bufferView\":0,\"componentType\":", GLTF_FLOAT);
        append_integer(json, ",\"count\":", curves->frame_count);
        if (shape < curves->shape_count)
            append_integer(json,
                           "},{\"type\":\"VEC3\",\"byteOffset\":", buffer_offset(curves, shape));
    }
    g_string_append(json, "}]");
}

static void overwrite_float(GString *file, size_t offset, float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    overwrite_uint32(file, offset, bits);
}

static void append_buffer(GString *file, const Curves *curves)
{
    const size_t size = buffer_offset(curves, curves->shape_count);
    append_uint32(file, (uint32_t)size);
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
    g_autoptr(GString) json =
        g_string_new("{\"asset\":{\"version\":\"2.0\",\"generator\":\"lipsmith\"}");
    append_nodes(json, rig);
    append_animation(json, line->name, rig->shape_count);
    append_accessors(json, curves);
    g_string_append_c(json, '}');
    while (json->len % 4 != 0)
        g_string_append_c(json, ' ');

    const size_t start = file->len;
    g_string_append(file, "glTF");
    append_uint32(file, GLTF_VERSION);
    const size_t size_offset = file->len;
    append_uint32(file, 0);
    append_uint32(file, (uint32_t)json->len);
    g_string_append(file, "JSON");
    g_string_append_len(file, json->str, (gssize)json->len);
    append_buffer(file, curves);
    overwrite_uint32(file, size_offset, (uint32_t)(file->len - start));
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
