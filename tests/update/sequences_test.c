/* Random retakes, hand edits, changes of text and runs through each way in. SEQUENCES=N tries more
 * seeds than the usual few. */
#include "support/shell.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_SEQUENCES = 3, MOVES = 24, LINE_COUNT = 3 };

#define MOD_FILES " -o lipsync/g.lipsync $STRINGS --shaders sound/g.sndshd"

typedef enum {
    WAY_SHEET,
    WAY_FOLDERS,
    WAY_INTO_MOD,
    WAY_MOD,
    WAY_BARE_SHEET,
    WAY_EXPORTS,
    WAY_COUNT
} Way;

static const char *const WAYS[WAY_COUNT] = {
    ("lipsmith generate g.csv" MOD_FILES),
    ("lipsmith generate sound/vo_english" MOD_FILES
     " && lipsmith generate sound/vo_french -l french" MOD_FILES),
    "lipsmith generate g.csv $INTO_MOD",
    "lipsmith generate .",
    "lipsmith generate g.csv -o lipsync/g.lipsync",
    "lipsmith generate g.csv -f textgrid -o grids",
};

typedef struct {
    const char *name;
    const char *language;
    const char *recording;
    const char *texts[6];
} Part;

static const Part PARTS[LINE_COUNT] = {
    {"a",
     "english",
     "$VOICES/on_my_way.ogg",
     {"On my way, sir.", "On my way, Sir!", "{happy} On my way, sir.", "On my way, Sarge.",
      "[sighs] On my way \"\"sir\"\"", "On my {angry} way."}},
    {"a",
     "french",
     "$ROOT/samples/dubs/on_my_way_french.ogg",
     {"J'arrive, mon capitaine.", "J'arrive mon Capitaine !", "{sad} J'arrive, mon capitaine.",
      "J'arrive, capitaine.", "J'arrive, [rit] mon capitaine.", "J'arrive, mon général."}},
    {"b",
     "english",
     "$VOICES/medic.ogg",
     {"Hold still, marine. You'll be fine.", "hold still marine you'll be fine",
      "Hold still, Łukasz. You'll be fine.", "Hold still. You will be fine.",
      "MEDIC: Hold still, marine. You'll be fine.", "{pain} Hold still, marine. You'll be fine."}},
};

typedef struct {
    void **state;
    GRand *random;
    GString *history; /* the commands so far, to show with a failure */
    GString *checks;  /* a command that looks for every edit so far */
    int texts[LINE_COUNT];
    int move;
    bool has_strings; /* else subtitles are literal */
} Sequence;

G_GNUC_PRINTF(2, 3) static void run(Sequence *sequence, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_append_printf(sequence->history, "%s\n", command);
    g_autofree char *placed = g_strdup_printf(
        "export LC_ALL=C STRINGS='%s' INTO_MOD='%s'; mkdir -p mod; cd mod; { %s; } || echo FAILED",
        sequence->has_strings ? "--strings strings/g.lang" : "",
        sequence->has_strings ? "--mod ." : "-o lipsync/g.lipsync --shaders sound/g.sndshd",
        command);
    const char *said = shell_run(sequence->state, 0, placed);
    if (strstr(said, "FAILED")) {
        (void)fprintf(stderr, "%s\n%s", sequence->history->str, said);
        fail_msg("the last of those commands failed");
    }
}

static int pick(Sequence *sequence, int count)
{
    return g_rand_int_range(sequence->random, 0, count);
}

static void write_texts(Sequence *sequence)
{
    g_autoptr(GString) sheet = g_string_new("name,language,audio,text\n");
    for (size_t i = 0; i < LINE_COUNT; i++) {
        const Part *part = &PARTS[i];
        g_autoptr(GString) text = g_string_new(part->texts[sequence->texts[i]]);
        g_string_append_printf(sheet, "%s,%s,sound/vo_%s/%s.wav,\"%s\"\n", part->name,
                               part->language, part->language, part->name, text->str);
        g_string_replace(text, "\"\"", "\"", 0);
        g_autofree char *path =
            g_strdup_printf("mod/sound/vo_%s/%s.txt", part->language, part->name);
        scratch_write(sequence->state, path, text->str, -1);
        g_string_append_printf(sequence->history, "# %s: %s\n", path, text->str);
    }
    scratch_write(sequence->state, "mod/g.csv", sheet->str, -1);
}

static void record(Sequence *sequence, const Part *part)
{
    run(sequence, "sox -R %s -b 16 sound/vo_%s/%s.wav pad 0.%02d", part->recording, part->language,
        part->name, sequence->move);
}

/* Each edit has a mark of its own, which must stay in a file of its kind. */
static void edit(Sequence *sequence, const Part *part)
{
    g_autofree char *mark = g_strdup_printf("zq%c", 'a' + sequence->move);
    const char *name = part->name;
    const char *language = part->language;
    const char *files = "lipsync";
    const char *pattern = "\\(description\\|replaced description\\).*";
    switch (pick(sequence, 6)) {
    case 0:
        run(sequence, "sed -i '/^lipSync %s/,/^}/s/^\\tvisemes\\t\"%s\"\\t\"/&{%s} /' lipsync/*",
            name, language, mark);
        pattern = "\\(visemes\\|replaced [ef]\\).*";
        break;
    case 1:
        run(sequence, "sed -i '/^lipSync %s/,/^}/s/^\\tdescription\\t\"/&{%s} /' lipsync/*", name,
            mark);
        break;
    case 2:
        run(sequence, "sed -i '/^lipSync %s/,/^}/s/^\\(\\tdescription.*\\)\"$/\\1 %s\"/' lipsync/*",
            name, mark);
        break;
    case 3:
        if (!sequence->has_strings) {
            run(sequence, "sed -i '/^lipSync %s/,/^}/s/^\\ttext\\t\\t\"/&%s /' lipsync/*", name,
                mark);
            pattern = "\\(text\\|replaced subtitle\\).*";
            break;
        }
        run(sequence, "sed -i '/line=%s /{n;s/\"$/ %s\"/}' strings/%s_g.lang", name, mark,
            language);
        files = "strings";
        pattern = "";
        break;
    case 4:
        run(sequence, "sed -i '/^sound %s/,/^}/s/^\\tdescription\\t\"/&%s /' sound/g.sndshd", name,
            mark);
        files = "sound/g.sndshd";
        break;
    default:
        run(sequence, "echo %s >>grids/%s%s.TextGrid", mark, name,
            strcmp(language, "english") == 0 ? "" : ".french");
        files = "grids";
        pattern = "";
    }
    g_string_append_printf(sequence->checks, " && grep -rq '%s%s' %s", pattern, mark, files);
}

#define SNAPSHOT "rm -rf ../before && cp -r . ../before"
#define UNTOUCHED "diff -r ../before ."

static void update(Sequence *sequence, Way way)
{
    run(sequence, "%s%s && " SNAPSHOT " && %s && " UNTOUCHED, WAYS[way], sequence->checks->str,
        WAYS[way]);
    /* The first three bring every file up to date, which leaves no other way anything to do. */
    for (Way other = 0; way <= WAY_INTO_MOD && other < WAY_EXPORTS; other++)
        if (other != way)
            run(sequence, "%s --model nowhere && " UNTOUCHED, WAYS[other]);
}

static void try_sequence(void **state, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) history = g_string_new(NULL);
    g_autoptr(GString) checks = g_string_new(NULL);
    Sequence sequence = {state, random, history, checks, {0}, 0, seed % 3 != 0};
    run(&sequence, "rm -rf ./* && : seed %u", seed);
    write_texts(&sequence);
    for (size_t i = 0; i < LINE_COUNT; i++)
        record(&sequence, &PARTS[i]);
    run(&sequence, "%s && %s", WAYS[pick(&sequence, 2)], WAYS[WAY_EXPORTS]);
    for (sequence.move = 1; sequence.move <= MOVES; sequence.move++) {
        int line = pick(&sequence, LINE_COUNT);
        int kind = pick(&sequence, 13);
        if (kind < 1) {
            record(&sequence, &PARTS[line]);
        } else if (kind < 3) {
            sequence.texts[line] = pick(&sequence, G_N_ELEMENTS(PARTS[line].texts));
            write_texts(&sequence);
        } else if (kind < 6) {
            edit(&sequence, &PARTS[line]);
        } else if (kind < 7) {
            run(&sequence, "sed -i '/^lipSync %s/,/^}/{/lipsmith 1/d}' lipsync/*",
                PARTS[line].name);
        } else if (kind < 8) {
            run(&sequence, "%s %s%s", WAYS[pick(&sequence, WAY_COUNT)],
                pick(&sequence, 2) ? "--force" : "--replace-edits", checks->str);
        } else {
            update(&sequence, (Way)pick(&sequence, WAY_COUNT));
        }
    }
    update(&sequence, WAY_EXPORTS);
    update(&sequence, WAY_SHEET);
}

static void no_edit_vanishes_and_a_second_run_changes_nothing(void **state)
{
    const char *asked = g_getenv("SEQUENCES");
    guint64 count = asked ? g_ascii_strtoull(asked, NULL, 10) : USUAL_SEQUENCES;
    for (guint32 seed = 1; seed <= count; seed++)
        try_sequence(state, seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(no_edit_vanishes_and_a_second_run_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
