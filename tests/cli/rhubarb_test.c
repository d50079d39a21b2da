/* Each plug-in's command line, with the output read as that plug-in reads it. */
#include "base/json.h"
#include "support/shell.h"
#include "support/test.h"

#include <string.h>

/* The recording's name is one that JSON must escape. */
static void set_scene(void **state)
{
    shell_run(state, 0,
              "ln -s \"$(command -v lipsmith)\" rhubarb && cp $VOICES/on_my_way.ogg 'Zoë 1.ogg' && "
              "printf 'On my way, sir.' >dialog.txt");
}

static void assert_ascii(const char *text)
{
    assert_true(g_str_is_ascii(text));
}

/* As Blender's add-ons and Spine do: every line is an object with a type and a log. Returns the
 * types in order, with "progress" only once. */
static char *read_events(const char *text)
{
    assert_ascii(text);
    assert_true(g_str_has_suffix(text, "\n"));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GString *types = g_string_new(NULL);
    double last_progress = -1;
    for (char **line = lines; line[1]; line++) {
        g_autoptr(json_t) event = json_loads(*line, JSON_REJECT_DUPLICATES, NULL);
        const char *type = NULL;
        const char *level = NULL;
        const char *message = NULL;
        assert_int_equal(json_unpack(event, "{ss s{ss ss}}", "type", &type, "log", "level", &level,
                                     "message", &message),
                         0);
        if (g_str_equal(type, "progress")) {
            const double progress = json_real_value(json_object_get(event, "value"));
            assert_true(progress > last_progress && progress <= 1);
            last_progress = progress;
            if (progress > 0)
                continue;
        }
        g_string_append_printf(types, "%s:%s ", type, level);
    }
    return g_string_free(types, FALSE);
}

static void expect_events(void **state, const char *expected)
{
    g_autofree char *types = read_events(shell_read(state, "err"));
    assert_string_equal(types, expected);
}

static const char SUCCESS[] = "start:Info progress:Trace success:Info ";

static void expect_json_cues(void **state, const char *name, const char *allowed_shapes)
{
    const char *text = shell_read(state, name);
    assert_ascii(text);
    g_autoptr(json_t) result = json_loads(text, 0, NULL);
    const char *path = NULL;
    double duration = 0;
    json_t *cues = NULL;
    assert_int_equal(json_unpack(result, "{s{ss sf} so}", "metadata", "soundFile", &path,
                                 "duration", &duration, "mouthCues", &cues),
                     0);
    assert_true((*path == '/' || g_str_has_prefix(path, "Z:/")) &&
                g_str_has_suffix(path, "/Zoë 1.ogg"));
    assert_true(json_array_size(cues) >= 5);
    double end = 0;
    for (size_t i = 0; i < json_array_size(cues); i++) {
        const double last_end = end;
        double start = 0;
        const char *shape = NULL;
        assert_int_equal(json_unpack(json_array_get(cues, i), "{sf sf ss}", "start", &start, "end",
                                     &end, "value", &shape),
                         0);
        assert_true(start == last_end && end > start);
        assert_true(strlen(shape) == 1 && strchr(allowed_shapes, *shape));
    }
    assert_true(end == duration);
}

static void expect_match(const char *pattern, const char *text)
{
    if (!g_regex_match_simple(pattern, text, 0, 0))
        fail_msg("no %s in:\n%s", pattern, text);
}

static void blender(void **state)
{
    set_scene(state);
    expect_match("^This is lipsmith (?!.*version.*version).*version\\s+1\\.14\\.0",
                 shell_run(state, 0, "./rhubarb --version"));
    shell_run(state, 0,
              "./rhubarb -f json --machineReadable --extendedShapes GHX -r pocketSphinx "
              "--dialogFile dialog.txt Zo* >out 2>err");
    expect_events(state, SUCCESS);
    expect_json_cues(state, "out", "ABCDEFGHX");
    shell_run(state, 0,
              "./rhubarb -f json --machineReadable --extendedShapes '' -r phonetic Zo* >out 2>err");
    expect_events(state, SUCCESS);
    expect_json_cues(state, "out", "ABCDEF");
}

static void spine(void **state)
{
    set_scene(state);
#define SPINE                                                                                     \
    "./rhubarb --machineReadable --recognizer pocketSphinx --exportFormat json --extendedShapes " \
    "ABCDEFX --dialogFile dialog.txt Zo*"
    shell_run(state, 0, SPINE " >out 2>err");
    expect_events(state, SUCCESS);
    expect_json_cues(state, "out", "ABCDEFX");
    /* It reads the result as soon as it sees this event. */
    expect_match("\n}\n(.*\n)*{ \"type\": \"success\".*\n$", shell_run(state, 0, SPINE " 2>&1"));
}

static void after_effects(void **state)
{
    set_scene(state);
    expect_match("Rhubarb Lip Sync version 1\\.(9|[1-9]\\d)\\.\\d+",
                 shell_run(state, 0, "./rhubarb --version"));
#define AFTER_EFFECTS                                                                 \
    "./rhubarb --dialogFile dialog.txt --recognizer pocketSphinx --extendedShapes G " \
    "--exportFormat json --logFile log --logLevel fatal --output out "
    assert_string_equal(
        shell_run(state, 0, ": >dialog.txt; echo old | tee log >out; " AFTER_EFFECTS "Zo*"), "");
    assert_string_equal(shell_read(state, "log"), "");
    expect_json_cues(state, "out", "ABCDEFG");
    shell_run(state, 1, AFTER_EFFECTS "absent.wav");
    expect_match("^\\[\\d{4}-\\d\\d-\\d\\d [\\d:]{8}\\] 1 \\[Fatal\\] .*absent.wav",
                 shell_read(state, "log"));
}

static const char TSV[] = "^0\\.00\tX\n(\\d\\.\\d\\d\t[A-HX]\n){5,}$";

static void godot(void **state)
{
    set_scene(state);
    shell_run(state, 0, "./rhubarb -r phonetic -f tsv --machineReadable Zo* >out 2>err");
    expect_events(state, SUCCESS);
    expect_match(TSV, shell_read(state, "out"));
}

static void unity(void **state)
{
    set_scene(state);
    expect_match(TSV,
                 shell_run(state, 0, "./rhubarb Zo* --dialogFile dialog.txt --extendedShapes GHX"));
}

/* OpenToonz drops the quotes and the outer braces, splits at ", " and then at ": ". */
static void expect_by_position(const char *line, const char *type, const char *second_value)
{
    g_autoptr(GString) text = g_string_new(line);
    g_string_replace(text, "\"", "", 0);
    g_auto(GStrv) members = g_strsplit(text->str + 2, ", ", -1);
    g_auto(GStrv) first = g_strsplit(members[0], ": ", -1);
    g_auto(GStrv) second = g_strsplit(members[1], ": ", -1);
    assert_string_equal(first[0], "type");
    assert_string_equal(first[1], type);
    assert_has(second[1], second_value);
}

static void opentoonz(void **state)
{
    set_scene(state);
#define OPENTOONZ                                                                   \
    "./rhubarb -o out -f dat --datUsePrestonBlair -d dialog.txt --datFrameRate 12 " \
    "--machineReadable "
    shell_run(state, 0, OPENTOONZ "Zo* 2>err");
    expect_events(state, SUCCESS);
    expect_match("^MohoSwitch1\n1 rest\n([12]?\\d (MBP|etc|E|AI|O|U|FV|L|rest)\n){5,}$",
                 shell_read(state, "out"));
    expect_by_position(shell_run(state, 0, "tail -n 2 err"), "progress", "1.00");
    shell_run(state, 1, ": >empty.wav; " OPENTOONZ "empty.wav 2>err");
    expect_by_position(shell_run(state, 0, "tail -n 1 err"), "failure", "empty.wav*an empty file");
}

static void it_is_also_a_command_and_gives_what_generate_gives(void **state)
{
    set_scene(state);
    shell_run(state, 0,
              "cmp <(lipsmith rhubarb -f XML -r POCKETSPHINX --threads 2 -d dialog.txt Zo* | "
              "sed 's|>Z:/|>/|') " /* the drive that Wine gives the root */
              "<(lipsmith generate -q \"$(pwd -P)\"/Zo* -t 'On my way, sir.' -f rhubarb-xml)");
    assert_has(shell_run(state, 0, "lipsmith help rhubarb"), "--datFrameRate");
}

static void a_dialog_that_does_not_fit_is_as_none(void **state)
{
    static const char *const DIALOGS[] = {
        "echo 'The quarterly figures were published yesterday.'",
        "echo '(screams)'",
        "echo 'Ohn mei wej, sörr.'",
        "printf 'Caf\\xE9'",
        "yes On my way | head -c 300000",
    };
    set_scene(state);
    shell_run(state, 0, "./rhubarb Zo* >none");
    for (size_t i = 0; i < G_N_ELEMENTS(DIALOGS); i++) {
        g_autofree char *command =
            g_strconcat(DIALOGS[i],
                        " >dialog.txt; ./rhubarb -d dialog.txt --machineReadable "
                        "--consoleLevel warn Zo* >out 2>err && cmp out none",
                        NULL);
        shell_run(state, 0, command);
        expect_events(state, "start:Info progress:Trace log:Warn success:Info ");
    }
}

static void a_dialog_helps_even_within_a_longer_text(void **state)
{
    set_scene(state);
    shell_run(state, 0,
              "echo 'Hold the door until the convoy has passed. On my way, sir. Nobody fires "
              "first.' >long.txt;"
              "./rhubarb -d long.txt --machineReadable --consoleLevel warn Zo* >out 2>err");
    expect_events(state, SUCCESS);
}

/* "sir" starts at 0.99 s, and only the m of "my" closes the lips. */
static void a_wrong_word_is_not_forced_on_the_mouth(void **state)
{
    set_scene(state);
    shell_run(state, 0,
              "echo 'On my way, Sam.' >wrong.txt; ./rhubarb -d wrong.txt Zo* >out;"
              "./rhubarb -d dialog.txt Zo* >exact; ./rhubarb Zo* >none;"
              "cmp <(grep '^0.[0-6]' out) <(grep '^0.[0-6]' exact) &&"
              "cmp <(grep '^1' out) <(grep '^1' none)");
    assert_string_equal(shell_run(state, 0, "grep -c A out"), "1\n");
}

static void every_failure_is_an_event_and_exits_with_1(void **state)
{
    static const char *const CASES[][2] = {
        {"--loud Zo*", "unknown option --loud"},
        {"-f csv Zo*", "is not tsv or xml"},
        {"--extendedShapes Q Zo*", "--extendedShapes"},
        {"--threads 0 Zo*", "--threads"},
        {"-f dat --datFrameRate 5000 Zo*", "frame rate"},
        {"", "name a recording"},
        {"Zo* dialog.txt", "too many"},
        {"dialog.txt", "not a readable"},
        {"-d absent.txt Zo*", "absent.txt"},
        {"-o Zo* Zo*", "is an input"},
        {"--logFile dialog.txt -d dialog.txt Zo*", "is an input"},
    };
    set_scene(state);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *command =
            g_strconcat("./rhubarb ", CASES[i][0], " --machineReadable 2>err", NULL);
        assert_string_equal(shell_run(state, 1, command), "");
        g_autofree char *types = read_events(shell_read(state, "err"));
        assert_true(g_str_has_suffix(types, "failure:Fatal "));
        assert_has(shell_read(state, "err"), CASES[i][1]);
    }
    shell_run(state, 0, "cmp Zo* $VOICES/on_my_way.ogg && grep -q sir dialog.txt");
}

static void quiet_beats_machine_readable(void **state)
{
    set_scene(state);
    assert_string_equal(
        shell_run(state, 0, "./rhubarb -q --machineReadable -o out -d dialog.txt Zo*"), "");
    expect_match("^\\[Fatal\\] absent.wav",
                 shell_run(state, 1, "./rhubarb -q --machineReadable absent.wav"));
}

static void a_decoders_warnings_stay_out_of_the_events(void **state)
{
    set_scene(state);
    /* libsndfile's decoder prints what it thinks of this file. */
    shell_run(state, 0,
              "{ cat $ROOT/tests/fuzz/seeds/container/tagged.mp3; yes | head -c 3000; } >bad.mp3");
    assert_has(shell_run(state, 0, "./rhubarb bad.mp3 2>&1 >out | grep -v '^.Fatal'"), "\n");
    shell_run(state, 0, "./rhubarb --machineReadable bad.mp3 >out 2>err; true");
    g_free(read_events(shell_read(state, "err")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(blender),
        SCRATCH_TEST(spine),
        SCRATCH_TEST(after_effects),
        SCRATCH_TEST(godot),
        SCRATCH_TEST(unity),
        SCRATCH_TEST(opentoonz),
        SCRATCH_TEST(it_is_also_a_command_and_gives_what_generate_gives),
        SCRATCH_TEST(a_dialog_that_does_not_fit_is_as_none),
        SCRATCH_TEST(a_dialog_helps_even_within_a_longer_text),
        SCRATCH_TEST(a_wrong_word_is_not_forced_on_the_mouth),
        SCRATCH_TEST(every_failure_is_an_event_and_exits_with_1),
        SCRATCH_TEST(quiet_beats_machine_readable),
        SCRATCH_TEST(a_decoders_warnings_stay_out_of_the_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
