#include "lipsmith.h"

#include "support/shell.h"
#include "support/test.h"

#include <math.h>

static LipsmithTimeline *align(void)
{
    LipsmithModel *model = lipsmith_model_open(NULL, NULL, NULL);
    LipsmithTimeline *line =
        lipsmith_align_file(model, "samples/voices/on_my_way.ogg", "On my way, sir.", NULL, NULL);
    lipsmith_model_free(model);
    assert_non_null(line);
    return line;
}

static void curves_are_the_programs_and_outlive_their_inputs(void **state)
{
    LipsmithTimeline *line = align();
    LipsmithRig *rig = lipsmith_rig_built_in("oculus", NULL);
    LipsmithCurves *curves = lipsmith_curves(line, rig, 0, NULL);
    lipsmith_rig_free(rig);
    lipsmith_timeline_free(line);
    g_auto(GStrv) rows = g_strsplit(
        shell_run(state, 0, "lipsmith generate -q $VOICES/on_my_way.ogg -f curves"), "\n", -1);
    assert_int_equal(g_strv_length(rows), curves->frame_count + 2);
    assert_true(curves->frame_rate_hz == 60);
    assert_string_equal(curves->shapes[1], "PP");
    for (size_t frame = 0; frame < curves->frame_count; frame++) {
        g_auto(GStrv) cells = g_strsplit(rows[1 + frame], ",", -1);
        assert_int_equal(g_strv_length(cells), 1 + curves->shape_count);
        for (size_t shape = 0; shape < curves->shape_count; shape++)
            assert_true(fabs(g_ascii_strtod(cells[1 + shape], NULL) -
                             curves->weights[frame * curves->shape_count + shape]) < 0.001);
    }
    lipsmith_curves_free(curves);
}

static void a_table_gives_drawn_mouths(void **state)
{
    LipsmithTimeline *line = align();
    LipsmithRig *rig =
        lipsmith_rig_parse("\xEF\xBB\xBFshape,sounds\r\nshut,SIL M\r\nopen,*\r\n", NULL);
    LipsmithMouths *mouths = lipsmith_mouths(line, rig, 25, 2, NULL);
    lipsmith_rig_free(rig);
    /* The pause before "sir" may be long enough to show. */
    assert_true(mouths->cue_count == 5 || mouths->cue_count == 7);
    for (size_t i = 0; i < mouths->cue_count; i++) {
        assert_string_equal(mouths->cues[i].shape, i % 2 ? "open" : "shut");
        assert_int_equal(mouths->cues[i].start_ms % 40, 0);
    }
    assert_int_equal(mouths->cues[mouths->cue_count - 1].end_ms, line->length_ms);
    lipsmith_mouths_free(mouths);
    lipsmith_timeline_free(line);
}

static void expect_refusal(const void *result, const LipsmithError *error, LipsmithErrorCode code,
                           const char *cause)
{
    assert_null(result);
    assert_int_equal(error->code, code);
    assert_has(error->message, cause);
}

static void wrong_arguments_are_named(void **state)
{
    LipsmithError error;
    LipsmithTimeline *line = align();
    LipsmithRig *rig = lipsmith_rig_built_in("vrm", NULL);
    expect_refusal(lipsmith_rig_built_in(NULL, &error), &error, LIPSMITH_ERROR_USAGE, "arkit");
    expect_refusal(lipsmith_rig_parse(NULL, &error), &error, LIPSMITH_ERROR_USAGE, "NULL");
    expect_refusal(lipsmith_rig_parse("\xFF", &error), &error, LIPSMITH_ERROR_USAGE, "UTF-8");
    expect_refusal(lipsmith_rig_parse("shape,sounds\na,Q", &error), &error, LIPSMITH_ERROR_INPUT,
                   "row 2");
    expect_refusal(lipsmith_curves(NULL, rig, 0, &error), &error, LIPSMITH_ERROR_USAGE, "timeline");
    expect_refusal(lipsmith_curves(line, NULL, 0, &error), &error, LIPSMITH_ERROR_USAGE, "rig");
    expect_refusal(lipsmith_curves(line, rig, NAN, &error), &error, LIPSMITH_ERROR_USAGE, "rate");
    expect_refusal(lipsmith_mouths(line, rig, 0, 101, &error), &error, LIPSMITH_ERROR_USAGE,
                   "hold");
    expect_refusal(lipsmith_mouths(line, rig, 0, 0, &error), &error, LIPSMITH_ERROR_USAGE,
                   "SIL B M P");
    lipsmith_rig_free(rig);
    lipsmith_timeline_free(line);
    lipsmith_rig_free(NULL);
    lipsmith_curves_free(NULL);
    lipsmith_mouths_free(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(curves_are_the_programs_and_outlive_their_inputs),
        cmocka_unit_test(a_table_gives_drawn_mouths),
        cmocka_unit_test(wrong_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
