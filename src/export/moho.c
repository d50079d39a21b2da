/* Switch data for Moho, OpenToonz and Papagayo's users: a row for each frame that changes shape. */
#include "export/animation.h"
#include "export/append.h"
#include "export/writers.h"

enum { DEFAULT_FRAME_RATE_HZ = 24 };

static const char *const PRESTON_BLAIR_NAMES[SHAPE_COUNT] = {
    [SHAPE_A] = "MBP", [SHAPE_B] = "etc", [SHAPE_C] = "E", [SHAPE_D] = "AI",   [SHAPE_E] = "O",
    [SHAPE_F] = "U",   [SHAPE_G] = "FV",  [SHAPE_H] = "L", [SHAPE_X] = "rest",
};

typedef struct {
    size_t frame;
    Shape shape;
} Key;

static size_t frame_at(uint32_t time_cs, const ExportOptions *options)
{
    const double rate_hz =
        options->frame_rate_hz > 0 ? options->frame_rate_hz : DEFAULT_FRAME_RATE_HZ;
    return 1 + (size_t)(rate_hz * time_cs / 100);
}

static void append_key(GString *file, Key key, const ExportOptions *options)
{
    append_integer(file, key.frame);
    g_string_append_c(file, ' ');
    if (options->preston_blair)
        g_string_append(file, PRESTON_BLAIR_NAMES[key.shape]);
    else
        g_string_append_c(file, shape_letter(key.shape));
    g_string_append_c(file, '\n');
}

/* At a low rate several cues may start in one frame. The last of them gets it, unless the lips
 * close in that frame: then the cue that follows waits for the next. */
static void write_moho(GString *file, const ExportLine *line, const ExportOptions *options)
{
    g_autoptr(GArray) cues = animation_plan(line->timeline, options->extended_shapes);
    g_string_append(file, "MohoSwitch1\n");
    Key pending = {1, g_array_index(cues, ShapeCue, 0).shape};
    Shape showing = SHAPE_COUNT;
    for (guint i = 1; i < cues->len; i++) {
        const ShapeCue *cue = &g_array_index(cues, ShapeCue, i);
        const size_t frame = frame_at(cue->start_cs, options);
        if (frame > pending.frame || (frame == pending.frame && pending.shape == SHAPE_A)) {
            if (pending.shape != showing)
                append_key(file, pending, options);
            showing = pending.shape;
            pending.frame = MAX(frame, pending.frame + 1);
        }
        pending.shape = cue->shape;
    }
    if (pending.shape != showing)
        append_key(file, pending, options);
    const size_t last_frame = frame_at(timeline_length_cs(line->timeline), options);
    append_key(
        file,
        (Key){MAX(last_frame, pending.frame + 1), shape_on_rig(SHAPE_X, options->extended_shapes)},
        options);
}

const ExportFormat MOHO_FORMAT = {
    .name = "moho",
    .extension = "dat",
    .summary = "switch data for Moho and OpenToonz",
    .write = write_moho,
};
