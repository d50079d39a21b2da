/* Each stage of placing boundaries, on a voice that the network was not fitted on. */
#include "align/boundaries.h"
#include "align/edges.h"
#include "align/search.h"
#include "files/file.h"
#include "support/takes.h"
#include "support/test.h"

#include <math.h>

#define LINE "Maybe somebody should tell the captain about this hot pot."

typedef struct {
    GBytes *weights;
    Ear ear;
    Take *take;
    Evidence evidence;
} Heard;

static int hear(void **state)
{
    Heard *heard = *state = g_new0(Heard, 1);
    heard->weights = file_read("models/network.bin", G_MAXINT, NULL);
    heard->ear.network = network_open(g_bytes_get_data(heard->weights, NULL),
                                      g_bytes_get_size(heard->weights), NULL);
    heard->ear.thread_count = 1;
    front_end_init(&heard->ear.front_end, kernels_choose(NULL));
    heard->take = take_new();
    take_say(heard->take, UNFITTED_VOICE, LINE, "");
    const Audio audio = take_audio(heard->take);
    return !evidence_gather(&heard->evidence, &heard->ear, DEPTH_QUICK, &audio, NULL, NULL);
}

static int forget(void **state)
{
    Heard *heard = *state;
    evidence_clear(&heard->evidence);
    take_free(heard->take);
    network_free(heard->ear.network);
    g_bytes_unref(heard->weights);
    g_free(heard);
    return 0;
}

static GArray *true_path(const Heard *heard, uint32_t late_frames)
{
    GArray *path = path_new();
    for (size_t i = 0; i < heard->take->truth->len; i++) {
        const Segment *truth = &g_array_index(heard->take->truth, Segment, i);
        const Step step = {STEP_WORD, truth->phoneme, 0, i ? truth->start_cs + late_frames : 0,
                           MIN(truth->end_cs + late_frames, take_length_cs(heard->take))};
        g_array_append_val(path, step);
    }
    return path;
}

static void boundaries_that_are_40_ms_late_come_back(void **state)
{
    const Heard *heard = *state;
    g_autoptr(GArray) path = true_path(heard, 4);
    boundaries_refine(path, &heard->evidence, NULL);
    size_t met_count = 0;
    for (size_t i = 1; i < path->len; i++) {
        const uint32_t true_cs = g_array_index(heard->take->truth, Segment, i).start_cs;
        met_count += abs((int)path_step(path, i)->start_frame - (int)true_cs) <= 2;
    }
    assert_in_range(100 * met_count / (path->len - 1), 75, 100);
}

static void the_lips_close_for_longer_than_the_network_hears(void **state)
{
    const Heard *heard = *state;
    g_autoptr(GArray) path = true_path(heard, 0);
    g_autofree float *moves = edges_locate(path, &heard->evidence);
    long heard_frames = 0;
    for (size_t i = 1; i + 1 < path->len; i++)
        if (phoneme_closes_lips(path_step(path, i)->phoneme))
            heard_frames +=
                step_frames(path_step(path, i)) + lroundf(moves[i]) - lroundf(moves[i - 1]);
    boundaries_refine(path, &heard->evidence, NULL);
    long closed_frames = 0;
    for (size_t i = 1; i + 1 < path->len; i++)
        if (phoneme_closes_lips(path_step(path, i)->phoneme))
            closed_frames += step_frames(path_step(path, i));
    assert_in_range(closed_frames, heard_frames + 2, heard_frames + 12);
}

/* Of the twelve steps on either side of a boundary, and one of the usual length. */
static float stretch_at(const GArray *path, size_t index)
{
    float frames = 8;
    float count = 1;
    for (size_t i = 0; i < path->len; i++)
        if (i + 12 > index && i <= index + 12 && path_step(path, i)->phoneme != PH_REST) {
            frames += (float)MIN(step_frames(path_step(path, i)), 20);
            count++;
        }
    return sqrtf(frames / count / 8);
}

/* The table read the plain way. */
static float offset_by_table(const GArray *path, size_t index)
{
    g_autoptr(GBytes) table = file_read("models/offsets.tsv", G_MAXINT, NULL);
    g_auto(GStrv) rows = g_strsplit(g_bytes_get_data(table, NULL), "\n", -1);
    const float stretch = stretch_at(path, index);
    float frames = 0;
    for (char **row = rows; **row; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, "\t", -1);
        bool fits = **row != '#';
        for (size_t place = 0; fits && place < 4; place++) {
            g_auto(GStrv) names = g_strsplit(cells[place], " ", -1);
            fits = *cells[place] == '*' ||
                   g_strv_contains((const char *const *)names,
                                   phoneme_name(path_step(path, index + place - 1)->phoneme));
        }
        if (!fits)
            continue;
        const uint32_t length = step_frames(path_step(path, index + (*cells[4] == 'a')));
        const float factor = *cells[4] == '-' ? 1 : (MIN((float)length / stretch, 20) - 8) / 5;
        frames += stretch * factor * (float)g_ascii_strtod(cells[5], NULL) / 10;
    }
    return frames;
}

static void english_boundaries_move_as_the_table_says(void **state)
{
    const Heard *heard = *state;
    g_autoptr(GArray) path = true_path(heard, 0);
    g_autofree Offsets *offsets = offsets_new();
    g_autofree float *moves = g_new0(float, path->len);
    offsets_apply(offsets, path, moves);
    for (size_t i = 1; i + 2 < path->len; i++)
        assert_true(fabsf(moves[i] - offset_by_table(path, i)) < 1e-4F);

    g_autoptr(GArray) foreign = true_path(heard, 0);
    boundaries_refine(path, &heard->evidence, offsets);
    boundaries_refine(foreign, &heard->evidence, NULL);
    assert_memory_not_equal(path->data, foreign->data, path->len * sizeof(Step));
}

static void the_engine_takes_a_path_through_every_stage(void **state)
{
    const Heard *heard = *state;
    g_autoptr(Transcription) transcription = engine_read(test_engine(), LINE, "english", NULL);
    g_auto(Graph) graph = {0};
    assert_true(graph_build(&graph, transcription, LICENCE_TO_STRAY, NULL));
    g_autoptr(GArray) path =
        search_graph(&graph, heard->evidence.frames, heard->evidence.frame_count, NULL);
    g_autofree Offsets *offsets = offsets_new();
    boundaries_refine(path, &heard->evidence, offsets);
    g_autoptr(Timeline) timeline = take_align(heard->take, LINE);
    assert_int_equal(timeline->segment_count, path->len);
    for (size_t i = 0; i < path->len; i++)
        assert_int_equal(timeline->segments[i].start_cs, path_step(path, i)->start_frame);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boundaries_that_are_40_ms_late_come_back),
        cmocka_unit_test(the_lips_close_for_longer_than_the_network_hears),
        cmocka_unit_test(english_boundaries_move_as_the_table_says),
        cmocka_unit_test(the_engine_takes_a_path_through_every_stage),
    };
    return cmocka_run_group_tests(tests, hear, forget);
}
