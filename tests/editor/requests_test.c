/* The editor's answers and what they do to files. tests/preview/browser drives the page itself. */
#include "base/json.h"
#include "editor/desk.h"
#include "editor/requests.h"
#include "support/shell.h"
#include "support/test.h"

#include <string.h>

#define COPY_MOD "cp -r $ROOT/samples/mod . && "
#define GATE "mod/lipsync/gate.lipsync"
#define FIRST "vo_gate_10_1"

typedef struct {
    ProjectOptions project;
    Desk *desk;
    json_t *line; /* as the page would hold it */
    char *message;
} Tab;

static void tab_free(Tab *tab)
{
    desk_free(tab->desk);
    g_ptr_array_unref(tab->project.only);
    json_decref(tab->line);
    g_free(tab->message);
    g_free(tab);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tab, tab_free)

/* Sends the line with `changes`, which it takes, and adds the answer to the line. */
static void ask(Tab *tab, const char *path, json_t *changes, HttpStatus status)
{
    g_autoptr(json_t) request = json_deep_copy(tab->line);
    assert_int_equal(json_object_update_new(request, changes), 0);
    g_autoptr(GString) body = g_string_new(NULL);
    json_append(body, request);
    const Response response = requests_answer(&(Request){"POST", path, body}, tab->desk);
    g_free(tab->message);
    tab->message = g_string_free(response.body, FALSE);
    if (response.status != status)
        fail_msg("%s gave %d: %s", path, response.status, tab->message);
    json_object_update_new(tab->line, json_loads(tab->message, 0, NULL));
}

static Tab *open_line(void **state, const char *input, const char *name, const char *language)
{
    Tab *tab = g_new0(Tab, 1);
    GPtrArray *none = g_ptr_array_new();
    tab->project =
        (ProjectOptions){.path = scratch_path(state, input), .only = none, .exclude = none};
    tab->desk = desk_new(&(DeskOptions){.project = &tab->project});
    tab->line = json_pack("{si ss ss}", "index", 0, "name", name, "language", language);
    ask(tab, "/line", json_object(), HTTP_OK);
    json_object_del(tab->line, "sound");
    return tab;
}

static bool is(const Tab *tab, const char *key)
{
    return json_is_true(json_object_get(tab->line, key));
}

static const char *text_of(const Tab *tab, const char *key)
{
    return json_string_value(json_object_get(tab->line, key));
}

static void correct_text(Tab *tab, const char *text, HttpStatus status)
{
    ask(tab, "/save", json_pack("{ss sb}", "text", text, "alignAgain", true), status);
}

/* One AA until `end_cs`. */
static json_t *open_mouth(int end_cs)
{
    return json_pack("{s[{ss si si}]}", "segments", "phoneme", "AA", "end", end_cs, "intensity",
                     25);
}

static void a_string_is_rated_as_it_stands(void **state)
{
    shell_run(state, 0, COPY_MOD "sed -i '0,/\"x[0-9]*a/s//\"x68a/' " GATE);
    g_autoptr(Tab) shifted = open_line(state, "mod", FIRST, "english");
    assert_true(is(shifted, "suspect"));
    assert_true(json_real_value(json_object_get(shifted->line, "confidence")) < 0.4);

    shell_run(state, 0,
              COPY_MOD "sox $VOICES/on_my_way.ogg mod/sound/vo_english/gate/10_1.ogg pad 0 1");
    g_autoptr(Tab) padded = open_line(state, "mod", FIRST, "english");
    assert_true(is(padded, "suspect") && is(padded, "due"));
    assert_has(padded->message, "the string lasts 1.62 s, and the recording 2.62 s");
}

static void speech_that_the_text_lacks_is_marked(void **state)
{
    shell_run(state, 0,
              "sox $VOICES/on_my_way.ogg $VOICES/breach.ogg $VOICES/on_my_way.ogg a.wav && "
              "echo 'On my way, sir. On my way, sir.' >a.txt");
    g_autoptr(Tab) tab = open_line(state, "a.wav", "a", "english");
    double start = 0;
    double end = 0;
    assert_int_equal(json_unpack(tab->line, "{s[{sf sf}]}", "strays", "start", &start, "end", &end),
                     0);
    assert_true(start > 1.3 && start < 2.3 && end > 3.6 && end < 4.7);
}

static void an_edit_fits_its_recording_and_undoing_it_leaves_no_edit(void **state)
{
    shell_run(state, 0, COPY_MOD "true");
    g_autoptr(Tab) tab = open_line(state, "mod", FIRST, "english");
    json_t *generated = json_pack("{sO}", "segments", json_object_get(tab->line, "segments"));
    ask(tab, "/save", open_mouth(50), HTTP_OK);
    assert_string_equal(text_of(tab, "visemes"), "AA50z x99a x13a ");
    ask(tab, "/save", open_mouth(500), HTTP_OK);
    assert_string_equal(text_of(tab, "visemes"), "AA99z AA63z ");
    assert_has(shell_run(state, 0, "lipsmith generate mod && lipsmith lint mod"), "1 kept");
    ask(tab, "/save", generated, HTTP_OK);
    assert_true(is(tab, "generated"));
    assert_has(shell_run(state, 0, "lipsmith generate mod"), "4 unchanged");
}

static void a_save_leaves_the_other_languages_alone(void **state)
{
    shell_run(state, 0,
              COPY_MOD
              "cp $VOICES/medic.ogg mod/sound/vo_french/gate/10_1.ogg && grep -a french " GATE
              " >before");
    g_autoptr(Tab) tab = open_line(state, "mod", FIRST, "english");
    ask(tab, "/save", open_mouth(162), HTTP_OK);
    shell_run(state, 0, "grep -a french " GATE " | cmp - before && rm " GATE);
    ask(tab, "/line", json_object(), HTTP_OK);
    ask(tab, "/save", open_mouth(162), HTTP_OK);
    assert_lacks(shell_read(state, GATE), "french");
}

static void a_save_over_what_the_user_has_not_seen_is_refused(void **state)
{
    shell_run(state, 0, "cp $VOICES/on_my_way.* .");
    g_autoptr(Tab) first = open_line(state, "on_my_way.ogg", "on_my_way", "english");
    g_autoptr(Tab) second = open_line(state, "on_my_way.ogg", "on_my_way", "english");
    ask(first, "/save", open_mouth(50), HTTP_OK);
    ask(second, "/save", open_mouth(60), HTTP_CONFLICT);
    correct_text(second, "On my way.", HTTP_CONFLICT);
    shell_run(state, 0, "cmp on_my_way.txt $VOICES/on_my_way.txt");
    ask(second, "/save", open_mouth(50), HTTP_OK);
    shell_run(state, 0, "echo 'On our way, sir.' >on_my_way.txt");
    ask(first, "/save", open_mouth(70), HTTP_CONFLICT);
    assert_has(shell_read(state, "on_my_way.lipsync"), "\"AA50z ");
}

static void a_corrected_text_wins_in_every_way_in(void **state)
{
    shell_run(state, 0, COPY_MOD "true");
    g_autoptr(Tab) tab = open_line(state, "mod", FIRST, "english");
    correct_text(tab, "On my {happy} way.", HTTP_OK);
    assert_string_equal(text_of(tab, "transcript"), "On my {happy} way.");
    assert_has(shell_read(state, "mod/strings/english_gate.lang"), "\"On my way.\"");
    shell_run(
        state, 0,
        "lipsmith generate mod -l english --check && lipsmith generate mod/script.csv -o " GATE);
    assert_has(shell_run(state, 0, "grep -a -m1 visemes " GATE), "{happy} <way>");
    assert_lacks(shell_run(state, 0, "grep -a -m1 visemes " GATE), "<sir>");
}

static void new_punctuation_keeps_a_hand_edit(void **state)
{
    shell_run(state, 0,
              "mkdir v && cp $VOICES/on_my_way.ogg v/ && "
              "printf '1\\n00:00:00,000 --> 00:00:01,000\\nOn my way, sir.\\n' >v/on_my_way.srt");
    g_autoptr(Tab) tab = open_line(state, "v", "on_my_way", "english");
    ask(tab, "/save", open_mouth(162), HTTP_OK);
    correct_text(tab, "On my way, SIR!", HTTP_OK);
    assert_string_equal(shell_read(state, "v/on_my_way.txt"), "On my way, SIR!\n");
    assert_has(shell_read(state, "v/on_my_way.srt"), "-->");
    assert_has(shell_read(state, "v.lipsync"), "\"On my way, SIR!\"*\"english\"\t\"AA99z AA63z \"");
}

static void labels_in_a_text_file_are_not_overwritten(void **state)
{
    shell_run(state, 0,
              "mkdir v && cp $VOICES/on_my_way.ogg v/ && "
              "printf '0.1\\t1.4\\tOn my way, sir.\\n' >v/on_my_way.txt");
    g_autoptr(Tab) tab = open_line(state, "v", "on_my_way", "english");
    correct_text(tab, "On my way.", HTTP_UNPROCESSABLE);
    assert_has(shell_read(state, "v/on_my_way.txt"), "0.1\t1.4\t");
}

static void a_packed_mod_is_corrected_in_loose_copies(void **state)
{
    shell_run(state, 0,
              COPY_MOD "mkdir packed && lipsmith pack mod -o packed/a.pk4 && cp packed/a.pk4 .");
    g_autoptr(Tab) tab = open_line(state, "packed", FIRST, "french");
    ask(tab, "/save", open_mouth(50), HTTP_OK);
    assert_has(text_of(tab, "visemes"), "AA50z");
    correct_text(tab, "J'arrive.", HTTP_OK);
    assert_string_equal(text_of(tab, "transcript"), "J'arrive.");
    assert_has(shell_read(state, "packed/strings/french_gate.lang"), "\"J'arrive.\"*Bougez");
    assert_has(shell_read(state, "packed/lipsync/gate.lipsync"), "AA50z*vo_gate_20_1");
    shell_run(state, 0, "cmp a.pk4 packed/a.pk4 && lipsmith generate packed --check");
}

static void a_dub_with_no_subtitle_says_why_its_text_cannot_be_stored(void **state)
{
    shell_run(state, 0, COPY_MOD "rm mod/strings/french_gate.lang");
    g_autoptr(Tab) tab = open_line(state, "mod", FIRST, "french");
    assert_has(text_of(tab, "textRefusal"), "no french language file");
    correct_text(tab, "J'arrive.", HTTP_UNPROCESSABLE);
    shell_run(state, 0, "cmp " GATE " $ROOT/samples/" GATE);
}

static void a_subtitle_is_stored_as_typed_or_not_at_all(void **state)
{
    shell_run(state, 0, COPY_MOD "true");
    g_autoptr(Tab) english = open_line(state, "mod", FIRST, "english");
    correct_text(english, " ", HTTP_UNPROCESSABLE);
    g_autoptr(Tab) dub = open_line(state, "mod", FIRST, "french");
    correct_text(dub, "", HTTP_UNPROCESSABLE);
    correct_text(dub, "{happy} J'arrive.", HTTP_UNPROCESSABLE);
    assert_has(dub->message, "Emotion from here");
    shell_run(state, 0, "diff -r mod $ROOT/samples/mod");
    correct_text(dub, "[Radio] J'arrive.", HTTP_OK);
    assert_string_equal(text_of(dub, "writtenText"), "[Radio] J'arrive.");
    assert_has(shell_read(state, "mod/strings/french_gate.lang"), "\"[Radio] J'arrive.\"");
    shell_run(state, 0, "lipsmith generate mod --check");
}

static void a_refused_text_leaves_the_old_one_and_can_be_tried_again(void **state)
{
    shell_run(state, 0, "cp $VOICES/on_my_way.* .");
    g_autoptr(Tab) tab = open_line(state, "on_my_way.ogg", "on_my_way", "english");
    correct_text(tab, "On my way?sir.", HTTP_UNPROCESSABLE);
    shell_run(state, 0, "cmp on_my_way.txt $VOICES/on_my_way.txt");
    correct_text(tab, "On my way? Sir.", HTTP_OK);
}

static void a_line_that_generate_fails_is_shown_as_failed(void **state)
{
    shell_run(state, 0, COPY_MOD "sox $VOICES/medic.ogg mod/sound/vo_english/gate/10_1.wav");
    g_autoptr(Tab) tab = open_line(state, "mod", FIRST, "english");
    assert_has(tab->message, "\"problem\": \"*10_1.");
}

static void a_refit_takes_only_spans_of_the_segments(void **state)
{
    static const int SPANS[][2] = {{-1, 2}, {2, 2}, {3, 1}, {0, 1000}};
    shell_run(state, 0, COPY_MOD "true");
    g_autoptr(Tab) tab = open_line(state, "mod", FIRST, "english");
    for (size_t i = 0; i < G_N_ELEMENTS(SPANS); i++)
        ask(tab, "/refit", json_pack("{s[[ii]]}", "spans", SPANS[i][0], SPANS[i][1]),
            HTTP_BAD_REQUEST);
    ask(tab, "/refit", json_pack("{s[[ii]]}", "spans", 1, 3), HTTP_OK);
    assert_int_equal(json_array_size(json_object_get(tab->line, "ends")),
                     json_array_size(json_object_get(tab->line, "segments")));
}

static void exports_take_the_strings_as_they_stand(void **state)
{
#define EXPORT "lipsmith generate mod/script.csv --lipsync " GATE " -f json -o out"
    shell_run(state, 0, COPY_MOD EXPORT);
    assert_has(shell_read(state, "out/" FIRST ".french.json"), "\"text\": \"J'arrive\"");
    g_autoptr(Tab) tab = open_line(state, "mod", FIRST, "english");
    ask(tab, "/save", open_mouth(162), HTTP_OK);
    assert_has(shell_run(state, 0, EXPORT), "1 generated, 3 unchanged");
    assert_has(shell_read(state, "out/" FIRST ".json"), "\"end\": 1.62, \"phoneme\": \"AA\"");
    assert_has(shell_run(state, 2, "lipsmith generate mod --lipsync " GATE), "name it with -o");
    assert_has(shell_run(state, 2, "lipsmith generate mod --lipsync b.lipsync -f json -o out"),
               "no such file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_string_is_rated_as_it_stands),
        SCRATCH_TEST(speech_that_the_text_lacks_is_marked),
        SCRATCH_TEST(an_edit_fits_its_recording_and_undoing_it_leaves_no_edit),
        SCRATCH_TEST(a_save_leaves_the_other_languages_alone),
        SCRATCH_TEST(a_save_over_what_the_user_has_not_seen_is_refused),
        SCRATCH_TEST(a_corrected_text_wins_in_every_way_in),
        SCRATCH_TEST(new_punctuation_keeps_a_hand_edit),
        SCRATCH_TEST(labels_in_a_text_file_are_not_overwritten),
        SCRATCH_TEST(a_packed_mod_is_corrected_in_loose_copies),
        SCRATCH_TEST(a_dub_with_no_subtitle_says_why_its_text_cannot_be_stored),
        SCRATCH_TEST(a_subtitle_is_stored_as_typed_or_not_at_all),
        SCRATCH_TEST(a_refused_text_leaves_the_old_one_and_can_be_tried_again),
        SCRATCH_TEST(a_line_that_generate_fails_is_shown_as_failed),
        SCRATCH_TEST(a_refit_takes_only_spans_of_the_segments),
        SCRATCH_TEST(exports_take_the_strings_as_they_stand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
