/* Of all the sequences that hold each drawing long enough and make no ugly jump, this finds the one
 * nearest to the targets, by dynamic programming. Merged cues and in-betweens follow from that. */
#include "export/animation.h"

#include "export/shape_targets.h"

#include <math.h>
#include <string.h>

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
    Cost best[SOUND_COUNT];   /* having shown it for the hold or longer */
    Cost totals[SOUND_COUNT]; /* of showing nothing else from the start */
    size_t cheapest;          /* the drawing whose `best` is least */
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

/* The cheapest drawing at `moment` from which the mouth may go straight to `drawing`. */
static size_t best_origin(const Drawings *drawings, const Moment *moment, size_t drawing)
{
    if (!drawings->jumps[moment->cheapest][drawing])
        return moment->cheapest;
    size_t origin = drawing;
    for (size_t other = 0; other < drawings->count; other++) {
        if (!drawings->jumps[other][drawing] && moment->best[other] < moment->best[origin])
            origin = other;
    }
    return origin;
}

/* Adds the targets whose middles fall in the frame, and moves `time_cs` past them. */
static void add_costs(const DrawingSearch *search, uint32_t frame, uint32_t *time_cs, Cost *totals)
{
    const size_t count = search->drawings.count;
    const double end = (frame + 1.0) * CS_RATE_HZ;
    for (; *time_cs < search->length_cs && (*time_cs + 0.5) * search->grid.rate_hz < end;
         ++*time_cs) {
        const ShapeTarget target = search->targets[*time_cs];
        const uint8_t *distances = search->drawings.distances[target.drawing];
        for (size_t drawing = 0; drawing < count; drawing++)
            totals[drawing] += (Cost)target.importance * distances[drawing];
    }
}

static void search_forward(const DrawingSearch *search)
{
    const Drawings *drawings = &search->drawings;
    const size_t count = drawings->count;
    const uint32_t hold = search->grid.hold_frames;
    Cost totals[SOUND_COUNT] = {0};
    /* Each drawing's best cost less its total. Holding a drawing adds the same to both. */
    Cost excesses[SOUND_COUNT];
    /* A ring of the last `hold` moments. */
    g_autofree Moment *moments = g_new0(Moment, hold);
    moments[0].cheapest = drawings->of_sound[PH_REST];
    for (size_t drawing = 0; drawing < count; drawing++) {
        moments[0].best[drawing] = drawing == moments[0].cheapest ? 0 : IMPOSSIBLE;
        excesses[drawing] = search->grid.holds_first_rest ? IMPOSSIBLE : moments[0].best[drawing];
    }
    memset(search->origins, HELD, search->frame_count * count);
    uint32_t time_cs = 0;
    for (uint32_t frame = 0; frame < search->frame_count; frame++) {
        Moment *moment = &moments[(frame + 1) % hold];
        uint8_t *origins = &search->origins[frame * count];
        /* Until it is overwritten below, the moment is that of a hold ago. */
        const Cost least_then = moment->best[moment->cheapest];
        for (size_t drawing = 0; frame + 1 >= hold && drawing < count; drawing++) {
            if (least_then - moment->totals[drawing] >= excesses[drawing])
                continue;
            const size_t origin = best_origin(drawings, moment, drawing);
            const Cost changed = moment->best[origin] + (origin == drawing ? 0 : CHANGE_COST) -
                                 moment->totals[drawing];
            if (changed < excesses[drawing]) {
                excesses[drawing] = changed;
                origins[drawing] = (uint8_t)origin;
            }
        }
        add_costs(search, frame, &time_cs, totals);
        Cost least = INT64_MAX;
        size_t cheapest = 0;
        for (size_t drawing = 0; drawing < count; drawing++) {
            const Cost best = totals[drawing] + excesses[drawing];
            moment->totals[drawing] = totals[drawing];
            moment->best[drawing] = best;
            cheapest = best < least ? drawing : cheapest;
            least = MIN(least, best);
        }
        moment->cheapest = cheapest;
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
