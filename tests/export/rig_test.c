#include "export/rig.h"
#include "support/shell.h"
#include "support/test.h"

static void expect_names(const char *name, const char *expected)
{
    const Rig *rig = rig_built_in(name);
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t shape = 0; shape < rig->shape_count; shape++)
        g_string_append_printf(names, shape ? " %s" : "%s", rig->shapes[shape]);
    assert_string_equal(names->str, expected);
}

static void built_in_rigs_have_their_owners_names(void **state)
{
    expect_names("Oculus", "sil PP FF TH DD kk CH SS nn RR aa E ih oh ou");
    expect_names("vrm", "aa ih ou ee oh");
    expect_names("live2d", "ParamMouthOpenY ParamMouthForm");
    expect_names("rhubarb", "A B C D E F G H X");
    expect_names("preston-blair", "MBP etc E AI O U FV L rest");
    assert_int_equal(rig_built_in("arkit")->shape_count, 28);
    assert_null(rig_built_in("unreal"));
}

static void unnamed_sounds_follow_their_onset_or_the_star(void **state)
{
    g_autoptr(Rig) rig = rig_parse("shape,sounds\nopen,AA AH\nround,OW\nother,*\nunused\n", NULL);
    assert_int_equal(rig->shape_count, 4);
    assert_int_equal(rig_main_shape(rig, PH_AY), 0);
    assert_int_equal(rig_main_shape(rig, SOUND_AH_LONG), 0);
    assert_int_equal(rig_main_shape(rig, PH_OW), 1);
    assert_int_equal(rig_main_shape(rig, PH_OY), 2);
    assert_int_equal(rig_main_shape(rig, PH_S), 2);
    assert_int_equal(rig_main_shape(rig, PH_REST), rig->shape_count);
}

static void a_table_reads_alike_however_it_was_saved(void **state)
{
    static const char *const TABLES[] = {
        "shape\tsounds\tweight\tpart\nJaw öffnen\tAA AE\t0.5\tjaw\n",
        "\xEF\xBB\xBFShape,Sounds,Weight,Part\r\n\"Jaw öffnen\",\"aa1, ae\",.5,Jaw\r\n,,,\r\n",
        "sep=;\nFace\n#\n\nnote;part;weight;sound;shape\nx;jaw;0,5;AA\u00A0AE;Jaw öffnen",
        "shape, sounds, weight, part\nJaw öffnen, AA, 0.5, jaw\nJaw öffnen, AE AA, 0.5\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TABLES); i++) {
        g_autoptr(Rig) rig = rig_open(scratch_write(state, "rig.csv", TABLES[i], -1), NULL, NULL);
        assert_non_null(rig);
        assert_int_equal(rig->shape_count, 1);
        assert_string_equal(rig->shapes[0], "Jaw öffnen");
        assert_int_equal(rig->parts[0], PART_JAW);
        assert_true(rig->weights[PH_AA][0] == 0.5F && rig->weights[PH_AE][0] == 0.5F);
        assert_true(rig->weights[PH_S][0] == 0);
    }
}

static void the_users_own_columns_are_left_alone(void **state)
{
    g_autoptr(Rig) rig = rig_parse("id,shape,picture,sounds\n1,open,open.png,AA\n", NULL);
    assert_non_null(rig);
    assert_string_equal(rig->shapes[0], "open");
    assert_true(rig->weights[PH_AA][0] == 1);
}

static void a_fault_is_named_with_its_row(void **state)
{
    static const char *const CASES[][2] = {
        {"", "titles \"shape\" and \"sounds\""},
        {"open,AA\n", "titles \"shape\" and \"sounds\""},
        {"shape,sounds\nopen\n", "no row gives a shape"},
        {"shape,sounds,wieght\nopen,AA,0.5\n", "the title \"wieght\""},
        {"shape,sounds,prat\nopen,AA,jaw\n", "make that \"part\""},
        {"shape,sounds,sounds\nopen,AA,AE\n", "two columns"},
        {"shape,sounds\n\n# One\nopen,AX\n", "rig.csv: row 4: \"AX\" is not a sound"},
        {"shape,sounds\n,AA\n", "row 2: it names no shape"},
        {"shape,sounds\n\"a\nb\",AA\n", "row 2: *line break"},
        {"shape,sounds\nshut,P,B,M\n", "row 2: it has more cells"},
        {"shape,sounds,weight\nopen,AA,70\n", "row 2: the weight \"70\""},
        {"shape,sounds,weight\nopen,AA,nan\n", "row 2: the weight"},
        {"shape,sounds,weight\nopen,AA,1\nopen,AA,0.5\n", "row 3: *another weight for AA"},
        {"shape,sounds,part\nopen,AA,chin\n", "row 2: the part \"chin\""},
        {"shape,sounds,part\nopen,AA,jaw\nopen,AE,lips\n", "row 3: *another part"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(rig_open(scratch_write(state, "rig.csv", CASES[i][0], -1), NULL, &error));
        assert_has(error->message, CASES[i][1]);
    }
}

static void too_many_shapes_are_refused(void **state)
{
    g_autoptr(GString) table = g_string_new("shape,sounds\n");
    for (int i = 0; i <= MAX_RIG_SHAPES; i++)
        g_string_append_printf(table, "s%d,AA\n", i);
    g_autoptr(GError) error = NULL;
    assert_null(rig_parse(table->str, &error));
    assert_has(error->message, "up to 128 shapes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_rigs_have_their_owners_names),
        cmocka_unit_test(unnamed_sounds_follow_their_onset_or_the_star),
        SCRATCH_TEST(a_table_reads_alike_however_it_was_saved),
        cmocka_unit_test(the_users_own_columns_are_left_alone),
        SCRATCH_TEST(a_fault_is_named_with_its_row),
        cmocka_unit_test(too_many_shapes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
