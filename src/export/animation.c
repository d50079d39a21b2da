/* Of all the sequences that hold each shape long enough and make no ugly jump, this finds the one
 * nearest to the targets, by dynamic programming. Merged cues and in-betweens follow from that. */
#include "export/animation.h"

#include "export/shape_targets.h"

#include <stdlib.h>

typedef int64_t Cost;

enum {
    CHANGE_COST = 5, /* so a shape that would gain less than this is left out */
    HISTORY = MIN_HOLD_CS + 1,
    HELD = SHAPE_COUNT,
};
static const Cost IMPOSSIBLE = INT64_MAX / 4;

static const struct {
    int opening;
    int rounding; /* below 0 for spread lips */
} LOOKS[SHAPE_COUNT] = {
    [SHAPE_A] = {0, 0}, [SHAPE_B] = {1, -1}, [SHAPE_C] = {3, 0},
    [SHAPE_D] = {4, 0}, [SHAPE_E] = {2, 1},  [SHAPE_F] = {1, 2},
    [SHAPE_G] = {1, 0}, [SHAPE_H] = {3, 0},  [SHAPE_X] = {0, 0},
};

/* Changes that need an in-between. A mouth opens at once, but closes through C or E. */
static const bool JUMPS[SHAPE_COUNT][SHAPE_COUNT] = {
    [SHAPE_C] = {[SHAPE_F] = true},
    [SHAPE_D] =
        {[SHAPE_A] = true, [SHAPE_B] = true, [SHAPE_F] = true, [SHAPE_G] = true, [SHAPE_X] = true},
    [SHAPE_F] = {[SHAPE_C] = true, [SHAPE_H] = true},
    [SHAPE_H] = {[SHAPE_F] = true},
};

/* The best ways to reach one moment, for each shape that may be showing. */
typedef struct {
    Cost best[SHAPE_COUNT]; /* having shown it for MIN_HOLD_CS or more */
    Cost sum[SHAPE_COUNT];  /* of showing nothing else from the start */
    Shape cheapest;         /* the least of `best` */
} Moment;

/* For each centisecond and shape: the shape before it if it began MIN_HOLD_CS ago, else HELD. */
typedef uint8_t Origins[SHAPE_COUNT];

static int distance(Shape wanted, Shape shown)
{
    if (wanted == shown)
        return 0;
    const int apart = abs(LOOKS[wanted].opening - LOOKS[shown].opening) +
                      abs(LOOKS[wanted].rounding - LOOKS[shown].rounding);
    /* These catch the eye, so they are poor stand-ins for another shape. */
    const bool misleads =
        shown == SHAPE_A || shown == SHAPE_D || shown == SHAPE_G || shown == SHAPE_H;
    return 1 + apart + (misleads ? 2 : 0);
}

static Shape best_origin(const Moment *moment, Shape shape)
{
    if (!JUMPS[moment->cheapest][shape])
        return moment->cheapest;
    Shape origin = shape;
    for (Shape other = SHAPE_A; other < SHAPE_COUNT; other++) {
        if (!JUMPS[other][shape] && moment->best[other] < moment->best[origin])
            origin = other;
    }
    return origin;
}

static void search(const ShapeTarget *targets, size_t count, const char *extended_shapes,
                   Origins *origins)
{
    int distances[SHAPE_COUNT][SHAPE_COUNT];
    bool on_rig[SHAPE_COUNT];
    Moment moments[HISTORY] = {{.cheapest = shape_on_rig(SHAPE_X, extended_shapes)}};
    for (Shape shown = SHAPE_A; shown < SHAPE_COUNT; shown++) {
        for (Shape wanted = SHAPE_A; wanted < SHAPE_COUNT; wanted++)
            distances[wanted][shown] = distance(wanted, shown);
        on_rig[shown] = shape_on_rig(shown, extended_shapes) == shown;
        moments[0].best[shown] = shown == moments[0].cheapest ? 0 : IMPOSSIBLE;
    }
    for (size_t i = 0; i < count; i++) {
        const Moment *before = &moments[i % HISTORY];
        const Moment *change = &moments[(i + 1 + HISTORY - MIN_HOLD_CS) % HISTORY];
        Moment *now = &moments[(i + 1) % HISTORY];
        now->cheapest = SHAPE_A;
        for (Shape shape = SHAPE_A; shape < SHAPE_COUNT; shape++) {
            const Cost cost = (Cost)targets[i].weight * distances[targets[i].shape][shape];
            now->sum[shape] = before->sum[shape] + cost;
            now->best[shape] = before->best[shape] + cost;
            origins[i][shape] = HELD;
            if (i + 1 >= MIN_HOLD_CS && on_rig[shape]) {
                const Shape origin = best_origin(change, shape);
                const Cost changed =
                    change->best[origin] + CHANGE_COST + now->sum[shape] - change->sum[shape];
                if (changed < now->best[shape]) {
                    now->best[shape] = changed;
                    origins[i][shape] = (uint8_t)origin;
                }
            }
            if (now->best[shape] < now->best[now->cheapest])
                now->cheapest = shape;
        }
    }
}

/* Replaces each target's shape with the one to show, walking back from the rest at the end. */
static void trace_back(ShapeTarget *targets, size_t count, Origins *origins)
{
    uint8_t shape = targets[count - 1].shape;
    while (count > 0) {
        const uint8_t origin = origins[count - 1][shape];
        for (int i = 0; i < (origin == HELD ? 1 : MIN_HOLD_CS); i++)
            targets[--count].shape = shape;
        if (origin != HELD)
            shape = origin;
    }
}

GArray *animation_plan(const Timeline *timeline, const char *extended_shapes)
{
    /* The mouth rests before and after a line, so the search runs on into that rest. */
    const uint32_t length_cs = timeline_length_cs(timeline);
    const size_t count = (size_t)length_cs + MIN_HOLD_CS;
    g_autofree ShapeTarget *targets = g_new(ShapeTarget, count);
    g_autofree Origins *origins = g_new(Origins, count);
    shape_targets_fill(targets, count, timeline, extended_shapes);
    search(targets, count, extended_shapes, origins);
    trace_back(targets, count, origins);

    GArray *cues = g_array_new(FALSE, FALSE, sizeof(ShapeCue));
    ShapeCue cue = {.shape = targets[0].shape};
    for (cue.end_cs = 1; cue.end_cs <= length_cs; cue.end_cs++) {
        if (cue.end_cs == length_cs || targets[cue.end_cs].shape != cue.shape) {
            g_array_append_val(cues, cue);
            cue.shape = targets[cue.end_cs].shape;
            cue.start_cs = cue.end_cs;
        }
    }
    return cues;
}
