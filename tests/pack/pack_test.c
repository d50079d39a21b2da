#include "support/archives.h"
#include "support/shell.h"
#include "support/test.h"

#define COPY "cp -r $ROOT/samples/mod m && "
#define LIST                                                                               \
    "python3 -c 'import zipfile; a = zipfile.ZipFile(\"m.pk4\"); assert not a.testzip(); " \
    "print(*a.namelist())'"

static void it_holds_what_the_game_reads_with_its_folders(void **state)
{
    const char *said = shell_run(
        state, 0,
        COPY "cd m && rm -r sound/vo_french strings/french* && mkdir maps studio screenshots music "
             "&& echo 'song { music/a }' >sound/music.sndshd && touch maps/a.{map,aas32,bak} "
             "studio/a.wav screenshots/a.tga music/a.ogg Quake4Config.cfg quake4key && cd .. && "
             "lipsmith pack -v m");
    assert_has(said,
               "Left out*Quake4Config.cfg*script.csv*studio/a.wav\nPacked 9 files into m.pk4");
    assert_string_equal(shell_run(state, 0, LIST),
                        "lipsync/ lipsync/gate.lipsync maps/ maps/a.aas32 maps/a.map music/ "
                        "music/a.ogg sound/ sound/gate.sndshd sound/music.sndshd sound/vo_english/ "
                        "sound/vo_english/gate/ sound/vo_english/gate/10_1.ogg "
                        "sound/vo_english/gate/20_1.ogg strings/ strings/english_gate.lang\n");
}

static void the_bytes_depend_on_the_files_alone(void **state)
{
    shell_run(state, 0,
              DEFINE_ZIPPED COPY
              "TZ=EST5EDT lipsmith pack m -o a.pk4 && touch -d 2001-01-01 m/*/* && "
              "TZ=JST-9 lipsmith pack m -o m/b.pk4 && lipsmith pack m -o m/b.pk4 && "
              "cmp a.pk4 m/b.pk4 && rm m/b.pk4 && zipped n/old.pk4 m && lipsmith pack n && "
              "cmp a.pk4 n.pk4");
}

static void a_mod_with_an_error_is_not_packed(void **state)
{
    assert_has(shell_run(state, 1, COPY "sed -i 's/<way>/<w-y>/' m/lipsync/* && lipsmith pack m"),
               "<w-y> is not*m.pk4 was not written");
    assert_string_equal(shell_run(state, 0, "ls -A"), "m\n");
}

static void no_file_is_lost_to_it(void **state)
{
    archive_make(state, "other.pk4", (const char *const[]){"a", "only copy", NULL});
    assert_has(shell_run(state, 2, COPY "lipsmith pack m -o other.pk4"),
               "not an archive that pack");
    assert_has(shell_run(state, 2, "lipsmith pack m -o m/script.csv"), "takes a .pk4");
    assert_has(shell_run(state, 2,
                         "lipsmith pack m -o m/a.pk4; rm -r m/sound; lipsmith pack m -o m/a.pk4"),
               "the mod's only copy of sound/");
    assert_has(
        shell_run(
            state, 2,
            "mkdir game; cp other.pk4 game; lipsmith pack m --base game -o game/other.pk4 --force"),
        "it is the base game's");
    shell_run(state, 0, "lipsmith pack m -o other.pk4 --force && cmp other.pk4 m/a.pk4");
}

static void it_holds_rarer_kinds_and_files_that_are_included(void **state)
{
    scratch_write(state, "m/guis/hud.gui",
                  "#include \"Parts\\top.txt\"\n// #include \"guis/notes.txt\"\n", -1);
    scratch_write(state, "m/guis/parts/top.txt", "#include \"guis/colours.inc\"\n", -1);
    shell_run(state, 0,
              "mkdir m/maps m/models; touch m/guis/{colours.inc,notes.txt} "
              "m/maps/a.{reverb,mapc,mapx} m/models/a.{md3,blend}; lipsmith pack m");
    assert_string_equal(shell_run(state, 0, LIST),
                        "guis/ guis/colours.inc guis/hud.gui guis/parts/ guis/parts/top.txt maps/ "
                        "maps/a.mapc maps/a.reverb models/ models/a.md3\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_holds_what_the_game_reads_with_its_folders),
        SCRATCH_TEST(the_bytes_depend_on_the_files_alone),
        SCRATCH_TEST(a_mod_with_an_error_is_not_packed),
        SCRATCH_TEST(no_file_is_lost_to_it),
        SCRATCH_TEST(it_holds_rarer_kinds_and_files_that_are_included),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
