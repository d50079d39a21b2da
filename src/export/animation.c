/* Of all the sequences that hold each drawing long enough and make no ugly jump, this finds the one
 * nearest to the targets, by dynamic programming. Merged cues and in-betweens follow from that. */
#include "export/animation.h"

#include "export/shape_targets.h"

#include <math.h>

typedef int64_t Cost;

enum {
    DEFAULT_RATE_HZ = 24,
    CS_RATE_HZ = 100,
    CHANGE_COST = 5, /* so a drawing that would gain less than this is left out */
    HELD = UINT8_MAX,
};
static const Cost IMPOSSIBLE = INT64_MAX / 4;

/* The frames on which the mouth may change. */
typedef struct {
    double rate_hz;
    uint32_t hold_frames;
    bool holds_first_rest; /* else it may be shorter, as the mouth rested before the line too */
} Grid;

/* The best ways to reach the start of one frame, for each drawing that may be showing. */
typedef struct {
    Cost best[SOUND_COUNT]; /* having shown it for the hold or longer */
    Cost sum[SOUND_COUNT];  /* of showing nothing else from the start */
    uint8_t cheapest;       /* the least of `best` */
} Moment;

typedef struct {
    Drawings drawings;
    Grid grid;
    const ShapeTarget *targets;
    uint32_t length_cs;
    uint32_t frame_count;
    /* For each frame and drawing: the drawing before it if it began a hold ago, else HELD. */
    uint8_t *origins;
} DrawingSearch;

static uint8_t best_origin(const Drawings *drawings, const Moment *moment, uint8_t drawing)
{
    if (!drawings->jumps[moment->cheapest][drawing])
        return moment->cheapest;
    uint8_t origin = drawing;
    for (uint8_t other = 0; other < drawings->count; other++) {
        if (!drawings->jumps[other][drawing] && moment->best[other] < moment->best[origin])
            origin = other;
    }
    return origin;
}

/* Adds the targets whose middles fall in the frame, and moves `time_cs` past them. */
static void add_costs(const DrawingSearch *search, uint32_t frame, uint32_t *time_cs, Cost *costs)
{
    const Drawings *drawings = &search->drawings;
    const double end = (frame + 1.0) * CS_RATE_HZ;
    for (; *time_cs < search->length_cs && (*time_cs + 0.5) * search->grid.rate_hz < end;
         ++*time_cs) {
        const ShapeTarget target = search->targets[*time_cs];
        for (size_t drawing = 0; drawing < drawings->count; drawing++)
            costs[drawing] +=
                (Cost)target.importance * drawings->distances[target.drawing][drawing];
    }
}

static void search_forward(const DrawingSearch *search)
{
    const Drawings *drawings = &search->drawings;
    const uint32_t hold = search->grid.hold_frames;
    const uint32_t history = hold + 1;
    g_autofree Moment *moments = g_new0(Moment, history);
    moments[0].cheapest = drawings->of_sound[PH_REST];
    for (size_t drawing = 0; drawing < drawings->count; drawing++)
        moments[0].best[drawing] = drawing == moments[0].cheapest ? 0 : IMPOSSIBLE;
    uint32_t time_cs = 0;
    for (uint32_t frame = 0; frame < search->frame_count; frame++) {
        const Moment *before = &moments[frame % history];
        const Moment *change = &moments[(frame + 2) % history];
        Moment *now = &moments[(frame + 1) % history];
        uint8_t *origins = &search->origins[frame * drawings->count];
        Cost costs[SOUND_COUNT] = {0};
        add_costs(search, frame, &time_cs, costs);
        const bool may_hold = frame > 0 || !search->grid.holds_first_rest;
        now->cheapest = 0;
        for (uint8_t drawing = 0; drawing < drawings->count; drawing++) {
            now->sum[drawing] = before->sum[drawing] + costs[drawing];
            now->best[drawing] = may_hold ? before->best[drawing] + costs[drawing] : IMPOSSIBLE;
            origins[drawing] = HELD;
            if (frame + 1 >= hold) {
                const uint8_t origin = best_origin(drawings, change, drawing);
                const Cost changed = change->best[origin] + (origin == drawing ? 0 : CHANGE_COST) +
                                     now->sum[drawing] - change->sum[drawing];
                if (changed < now->best[drawing]) {
                    now->best[drawing] = changed;
                    origins[drawing] = origin;
                }
            }
            if (now->best[drawing] < now->best[now->cheapest])
                now->cheapest = drawing;
        }
    }
}

/* The drawing of each frame, found by walking back from the rest at the end. */
static uint8_t *trace_back(const DrawingSearch *search)
{
    uint8_t *shown = g_malloc(search->frame_count);
    uint8_t drawing = search->drawings.of_sound[PH_REST];
    for (uint32_t frame = search->frame_count; frame > 0;) {
        const uint8_t origin = search->origins[(frame - 1) * search->drawings.count + drawing];
        for (uint32_t i = 0; i < (origin == HELD ? 1 : search->grid.hold_frames); i++)
            shown[--frame] = drawing;
        if (origin != HELD)
            drawing = origin;
    }
    return shown;
}

static const Rig *rig_of(const ExportOptions *options)
{
    return options->rig ? options->rig : rig_built_in("rhubarb");
}

static GArray *plan_keys(const Timeline *timeline, const ExportOptions *options, Grid grid)
{
    DrawingSearch search = {.grid = grid, .length_cs = timeline_length_cs(timeline)};
    drawings_init(&search.drawings, rig_of(options), options->extended_shapes);
    /* The mouth rests after a line, so the search runs on into that rest. */
    search.frame_count =
        (uint32_t)ceil(search.length_cs * grid.rate_hz / CS_RATE_HZ) + grid.hold_frames;
    g_autofree ShapeTarget *targets = shape_targets_find(timeline, &search.drawings);
    g_autofree uint8_t *origins = g_malloc_n(search.frame_count, search.drawings.count);
    search.targets = targets;
    search.origins = origins;
    search_forward(&search);
    g_autofree uint8_t *shown = trace_back(&search);
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(ShapeKey));
    for (uint32_t frame = 0; frame < search.frame_count; frame++) {
        const ShapeKey key = {search.drawings.names[shown[frame]], frame};
        if (frame == 0 || shown[frame] != shown[frame - 1])
            g_array_append_val(keys, key);
    }
    return keys;
}

static Grid grid_of_frames(const ExportOptions *options)
{
    const double rate_hz = animation_rate_hz(options);
    const uint32_t usual_hold = (uint32_t)ceil(MIN_HOLD_CS * rate_hz / CS_RATE_HZ);
    return (Grid){rate_hz, options->min_hold_frames ? options->min_hold_frames : usual_hold, true};
}

GArray *animation_plan_frames(const Timeline *timeline, const ExportOptions *options)
{
    return plan_keys(timeline, options, grid_of_frames(options));
}

GArray *animation_plan(const Timeline *timeline, const ExportOptions *options)
{
    Grid grid =
        options->min_hold_frames ? grid_of_frames(options) : (Grid){CS_RATE_HZ, MIN_HOLD_CS, false};
    if (grid.rate_hz > CS_RATE_HZ)
        grid =
            (Grid){CS_RATE_HZ, (uint32_t)ceil(grid.hold_frames * CS_RATE_HZ / grid.rate_hz), true};
    g_autoptr(GArray) keys = plan_keys(timeline, options, grid);
    const uint32_t length_cs = timeline_length_cs(timeline);
    GArray *cues = g_array_sized_new(FALSE, FALSE, sizeof(ShapeCue), keys->len);
    for (guint i = 0; i < keys->len; i++) {
        const ShapeKey key = g_array_index(keys, ShapeKey, i);
        /* Up, so that a reader that cuts seconds short to frames finds this frame again. */
        const ShapeCue cue = {
            key.name, (uint32_t)ceil((double)key.frame * CS_RATE_HZ / grid.rate_hz), length_cs};
        if (cue.start_cs >= length_cs)
            break;
        if (i > 0)
            g_array_index(cues, ShapeCue, i - 1).end_cs = cue.start_cs;
        g_array_append_val(cues, cue);
    }
    return cues;
}

double animation_rate_hz(const ExportOptions *options)
{
    return options->frame_rate_hz > 0 ? options->frame_rate_hz : DEFAULT_RATE_HZ;
}

const char *animation_rest(const ExportOptions *options)
{
    const Rig *rig = rig_of(options);
    return rig->shapes[drawings_shape(rig, PH_REST, options->extended_shapes)];
}
