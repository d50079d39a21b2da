/* What is particular to the Windows zip. tests/windows/run sets $UNZIPPED and $LINUX_PROGRAM. */
#include "support/shell.h"
#include "support/test.h"

#define COPY_MOD "cp -r \"$UNZIPPED/samples/mod\" 'мой мод' && "
#define GENERATE "lipsmith generate v -o out.lipsync"
#define CROSS_COMPILE "x86_64-w64-mingw32-gcc -Wall -Werror "

/* Defines `await COMMAND`, which waits up to half a minute for it to succeed. */
#define WITH_AWAIT "await() { for i in $(seq 300); do \"$@\" && break; sleep 0.1; done; }; "

/* Wine gives a program on a terminal a console of its own, as a double click does. Without
 * `exec`, some shells would stay between the two and take Ctrl-C themselves. */
#define IN_CONSOLE(command) "script -qfec \"exec " command "\" screen >/dev/null"

/* out.lipsync stays open in another program until `condition` has run. */
#define HOLD_UNTIL(condition)                                                       \
    WITH_AWAIT CROSS_COMPILE "$ROOT/tests/windows/hold.c -o hold.exe; { " condition \
                             "; } | wine hold.exe out.lipsync >held & await test -s held; "

#define MANY_LINES                                                                              \
    "cp $VOICES/breach.ogg .; (echo name,audio,text; seq -f 'a%g,breach.ogg,Fall back!' 3000) " \
    ">many.csv; "

static void it_is_small_and_needs_only_the_system(void **state)
{
    shell_run(state, 0, "test $(stat -c %s \"$ZIP\") -lt 50000000");
    assert_string_equal(
        shell_run(state, 0,
                  "x86_64-w64-mingw32-objdump -p \"$UNZIPPED\"/*.{exe,dll} | sed -n 's/.*DLL Name: "
                  "//p' | sort -u | xargs"),
        "KERNEL32.dll WS2_32.dll msvcrt.dll ntdll.dll\n");
}

static void each_source_has_its_version_and_licence(void **state)
{
    assert_has(shell_run(state, 0, "cat \"$UNZIPPED/licences/SOURCES.txt\""),
               "\nespeak-ng 1.*\nglib2.0 2.*\nlibsndfile 1.*\npocketsphinx 0.");
    shell_run(state, 0,
              "cd \"$UNZIPPED/licences\"; for name in $(awk 'NF == 2 { print $1 }' SOURCES.txt); "
              "do test -s $name.txt || exit; done; grep -q 'Version 3' common/GPL-3");
}

static void the_manual_s_links_lead_to_its_pages(void **state)
{
    assert_string_equal(
        shell_run(
            state, 0,
            "cd \"$UNZIPPED/manual\"; grep -rPo --include='*.html' '(href|src)=\"\\K[^\"#:]+"
            "(?=[\"#])' | while IFS=: read -r page link; do test -e \"$(dirname $page)/$link\""
            " || echo $page $link; done; grep -c 'id=\"limits\"' README.html"),
        "1\n");
}

static void the_sample_mod_goes_from_recordings_to_an_archive(void **state)
{
    assert_has(shell_run(state, 0,
                         COPY_MOD
                         "rm 'мой мод'/lipsync/*; lipsmith generate 'мой мод' && "
                         "lipsmith lint 'мой мод' && lipsmith preview 'мой мод' -o "
                         "обзор.html && lipsmith pack 'мой мод' -o мод.pk4 && "
                         "lipsmith lint мод.pk4 && unzip -Z1 мод.pk4 && head -1 обзор.html"),
               "lipsync/*sound/vo_french/gate/10_1.ogg*<!doctype html>*4 generated*0 errors");
}

static void french_and_recognition_agree_with_linux(void **state)
{
    assert_has(
        shell_run(state, 0,
                  "cp $VOICES/medic.ogg .; for program in lipsmith \"$LINUX_PROGRAM\"; do "
                  "{ \"$program\" generate $ROOT/samples/dubs/on_my_way_french.ogg -l french "
                  "-t \"J'arrive, mon capitaine. Ça va ?\"; \"$program\" generate medic.ogg; "
                  "\"$program\" generate medic.ogg --recognize; } 2>/dev/null | grep -a visemes | "
                  "sed -E 's/[0-9]+[a-z]//g' >>both; done; diff <(head -3 both) <(tail -3 "
                  "both) && cat both"),
        "<Jarrive> ZH*<mon> m*<fine> f AY n");
}

static void each_system_finds_the_other_s_files_up_to_date(void **state)
{
    shell_run(state, 0,
              "cp -r $ROOT/samples/{voices,dubs,script.csv} .; run() { \"$1\" generate script.csv "
              "--mod $2 $3; }; run lipsmith windows && run \"$LINUX_PROGRAM\" windows --check && "
              "run \"$LINUX_PROGRAM\" linux && run lipsmith linux --check && "
              "\"$LINUX_PROGRAM\" generate windows --check && lipsmith generate linux --check");
}

static void paths_may_be_typed_in_any_way(void **state)
{
    shell_run(state, 0, COPY_MOD "true");
    /* The last is how "folder\" arrives. */
    assert_string_equal(
        shell_run(state, 0,
                  "here=$(winepath -w .); for path in \"$here\\\\мой мод\" '.\\МОЙ МОД\\' "
                  "\"\\\\\\\\?\\\\$here\\\\мой мод\" 'мой мод\"'; do lipsmith generate \"$path\" "
                  "2>&1 | cut -d: -f1; done | uniq -c | xargs"),
        "4 4 lines\n");
    assert_has(shell_run(state, 0,
                         "lipsmith generate 'мой мод\\sound\\vo_english\\gate\\10_1.ogg' -t "
                         "'Привет, 日本' -f json -o 'a\\b\\日本.json' && cat a/b/日本.json"),
               "Привет, 日本*wrote a/b/日本.json");
}

static void paths_may_be_long(void **state)
{
    assert_has(shell_run(state, 0,
                         "deep=$(printf 'папка-%060d/' 1 2 3 4 5); mkdir -p $deep; cp -r $VOICES "
                         "$deep/v; lipsmith generate $deep/v -o $deep/new/$deep/out.lipsync && "
                         "test -s $deep/new/$deep/out.lipsync"),
               "3 generated");
}

static void the_folder_may_be_moved_far_down(void **state)
{
    assert_has(shell_run(state, 0,
                         "deep=$(printf 'очень-длинное-имя-папки/%.0s' 1 2 3 4 5 6 7 8); mkdir -p "
                         "$deep; cp -r \"$UNZIPPED\"/{lipsmith.exe,model,espeak-ng-data} $deep; "
                         "wine $deep/lipsmith.exe generate $ROOT/samples/script.csv"),
               "<Jarrive>*4 generated");
    assert_has(
        shell_run(state, 2, "cp \"$UNZIPPED/lipsmith.exe\" .; wine lipsmith.exe generate $VOICES"),
        "model*unpack the whole zip");
}

static void a_name_that_windows_forbids_is_refused(void **state)
{
    assert_has(shell_run(state, 2, "touch a; lipsmith generate $VOICES -o a:b.lipsync:c"),
               "cannot write it: Windows allows none of");
    assert_string_equal(shell_run(state, 0, "lipsmith generate -q $VOICES -o NUL; ls -A"), "a\n");
}

static void unwritable_outputs_end_cleanly(void **state)
{
    shell_run(state, 0, "cp -r $VOICES v; " GENERATE " --only medic; cp out.lipsync first");
    assert_has(shell_run(state, 2, "lipsmith generate v -o first/out.lipsync"), "cannot write it");
    assert_has(shell_run(state, 2, "lipsmith generate v >/dev/full"),
               "standard output: cannot write it");
    assert_has(shell_run(state, 2, "chmod a-w out.lipsync; " GENERATE), "it is marked read-only");
    assert_string_equal(shell_run(state, 0, "cmp first out.lipsync && ls -A | xargs"),
                        "first out.lipsync v\n");
}

static void pipes_carry_exact_bytes(void **state)
{
    shell_run(state, 0,
              "sox $VOICES/medic.ogg a.wav; grep -qaP '\\x1a' a.wav; run() { cat a.wav | \"$1\" "
              "generate - -t 'Hold still' -f source | cat; }; run lipsmith >piped.wav; "
              "lipsmith generate a.wav -t 'Hold still' -f source -o direct.wav; "
              "cmp piped.wav direct.wav && ! lipsmith generate $VOICES | grep -q $'\\r'");
}

static void a_file_held_open_is_waited_for_or_left_whole(void **state)
{
    shell_run(state, 0, "cp -r $VOICES v; " GENERATE " --only medic; cp out.lipsync first");
    assert_has(shell_run(state, 2,
                         HOLD_UNTIL("await test -e done") GENERATE
                         "; status=$?; touch done; wait; exit $status"),
               "out.lipsync: cannot write it: another program has it open");
    shell_run(state, 0, "cmp first out.lipsync && ! ls -A | grep lipsmith- && rm held");
    assert_has(shell_run(state, 0,
                         HOLD_UNTIL("await compgen -G '.lipsmith-*'; sleep 0.2") GENERATE
                         "; status=$?; wait; exit $status"),
               "2 generated");
}

static void control_c_ends_the_bar_and_leaves_nothing(void **state)
{
    enum { LOW_BYTE_OF_CONTROL_C_EXIT = 0x3A };
    shell_run(state, LOW_BYTE_OF_CONTROL_C_EXIT,
              WITH_AWAIT MANY_LINES
              "{ await grep -qs '/3000 lines' screen; ls -A >during; printf "
              "'\\003'; } | " IN_CONSOLE("lipsmith preview many.csv -o a.html"));
    assert_has(shell_read(state, "during"), ".lipsmith-");
    assert_string_equal(shell_run(state, 0, "ls -A | xargs"),
                        "breach.ogg during many.csv screen\n");
}

static void a_double_click_explains_and_waits(void **state)
{
    shell_run(state, 2,
              WITH_AWAIT
              "{ await grep -qs Enter screen; sleep 0.5; cp screen waiting; printf '\\r'; "
              "} | " IN_CONSOLE("lipsmith"));
    assert_has(shell_read(state, "waiting"), "drop*Manual.html*Enter");
    assert_lacks(shell_read(state, "waiting"), "Script done");
}

/* Wine hands an address to xdg-open, for which the test has a stand-in. */
static void a_drop_opens_the_editor_in_a_browser(void **state)
{
    assert_has(
        shell_run(state, 0,
                  WITH_AWAIT COPY_MOD
                  "printf '#!/bin/sh\\necho \"$1\" >%s/opened\\n' \"$PWD\" >xdg-open; chmod +x "
                  "xdg-open; PATH=$PWD:$PATH lipsmith \"$(winepath -w 'мой мод')\" >address & "
                  "await test -s opened; python3 -c 'import sys, urllib.request as web; "
                  "print(web.build_opener(web.ProxyHandler({}), web.HTTPCookieProcessor())"
                  ".open(sys.argv[1]).read(15))' \"$(cat opened)\"; kill $!; cat address"),
        "<!doctype html>*http://127.0.0.1:*opening in your browser");
}

static void a_drop_that_fails_stays_on_the_screen(void **state)
{
    shell_run(state, 2,
              WITH_AWAIT "mkdir пусто; { await grep -qs Enter screen; printf '\\r'; } | " //
              IN_CONSOLE("lipsmith пусто"));
    assert_has(shell_read(state, "screen"), "пусто*no*recording*Enter");
}

static void the_library_works_in_another_program(void **state)
{
    assert_has(shell_run(state, 0,
                         "library=$UNZIPPED/library; " CROSS_COMPILE "-I\"$library\" "
                         "\"$library/align.c\" \"$library/lipsmith.lib\" -o align.exe && "
                         "WINEPATH=$(winepath -w \"$UNZIPPED\") wine align.exe "
                         "$VOICES/on_my_way.ogg 'On my way, Zzyzxor.'"),
               "<way> w*<Zzyzxor>");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_is_small_and_needs_only_the_system),
        SCRATCH_TEST(each_source_has_its_version_and_licence),
        SCRATCH_TEST(the_manual_s_links_lead_to_its_pages),
        SCRATCH_TEST(the_sample_mod_goes_from_recordings_to_an_archive),
        SCRATCH_TEST(french_and_recognition_agree_with_linux),
        SCRATCH_TEST(each_system_finds_the_other_s_files_up_to_date),
        SCRATCH_TEST(paths_may_be_typed_in_any_way),
        SCRATCH_TEST(paths_may_be_long),
        SCRATCH_TEST(the_folder_may_be_moved_far_down),
        SCRATCH_TEST(a_name_that_windows_forbids_is_refused),
        SCRATCH_TEST(unwritable_outputs_end_cleanly),
        SCRATCH_TEST(pipes_carry_exact_bytes),
        SCRATCH_TEST(a_file_held_open_is_waited_for_or_left_whole),
        SCRATCH_TEST(control_c_ends_the_bar_and_leaves_nothing),
        SCRATCH_TEST(a_double_click_explains_and_waits),
        SCRATCH_TEST(a_drop_opens_the_editor_in_a_browser),
        SCRATCH_TEST(a_drop_that_fails_stays_on_the_screen),
        SCRATCH_TEST(the_library_works_in_another_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
