#include "export/source_sentence.h"
#include "quake/visemes.h"
#include "support/exported.h"
#include "support/shell.h"
#include "support/test.h"

static void the_sentence_holds_words_and_their_phonemes(void **state)
{
    g_autoptr(Timeline) timeline = visemes_read("x10a m5z x5a <Hi> h5z AY20z x10a <go> g5z OW20z");
    g_free(timeline->words[1].text);
    timeline->words[1].text = g_strdup("} {");
    g_autoptr(GString) chunk = g_string_new(NULL);
    assert_true(source_sentence_append(chunk, timeline, NULL));
    assert_string_equal(chunk->str,
                        "VERSION 1.0\nPLAINTEXT\n{\nHi ___\n}\nWORDS\n{\n"
                        "WORD [Textless] 0.100 0.150\n{\n109 m 0.100 0.150 1\n}\n"
                        "WORD Hi 0.200 0.450\n{\n104 hh 0.200 0.250 1\n593 aa 0.250 0.370 1\n"
                        "105 iy 0.370 0.450 1\n}\n"
                        "WORD ___ 0.550 0.800\n{\n103 g 0.550 0.600 1\n111 ow 0.600 0.800 1\n}\n"
                        "}\nEMPHASIS\n{\n}\nOPTIONS\n{\nvoice_duck 0\n}\n");
}

static void every_phoneme_has_a_tag(void **state)
{
    g_autoptr(Timeline) timeline = visemes_read("AA20z");
    for (Phoneme phoneme = PH_AA; phoneme < PHONEME_COUNT; phoneme++) {
        timeline->segments[0].phoneme = phoneme;
        g_autoptr(GString) chunk = g_string_new(NULL);
        assert_true(source_sentence_append(chunk, timeline, NULL));
        assert_has(chunk->str, "0.200 1\n}");
    }
}

static void write_copy(void **state, const char *from, const char *to)
{
    g_autoptr(Timeline) timeline = visemes_read("x10a <go> g5z OW20z");
    const AudioSource recording = {.path = scratch_path(state, from)};
    g_autoptr(GString) file = export_recording("source", timeline, (ExportOptions){0}, &recording);
    scratch_write(state, to, file->str, (gssize)file->len);
}

static void a_wav_that_source_plays_is_copied_and_loses_its_old_phonemes(void **state)
{
    shell_run(state, 0, "sox $VOICES/medic.ogg -r 22050 -c 2 -b 16 plain.wav");
    write_copy(state, "plain.wav", "once.wav");
    write_copy(state, "once.wav", "twice.wav");
    shell_run(
        state, 0,
        "cmp once.wav twice.wav && cmp -i 8 -n $(($(wc -c <plain.wav) - 8)) plain.wav once.wav");
    assert_string_equal(shell_run(state, 0, "grep -ac VDAT twice.wav"), "1\n");
}

static void any_other_recording_is_converted(void **state)
{
    static const char *const CASES[][2] = {
        {"sox $VOICES/medic.ogg -r 16000 -t wav in", "22050 2 True"},
        {"sox $VOICES/medic.ogg -r 48000 -t flac in", "44100 2 True"},
        {"sox $VOICES/medic.ogg -r 44100 -b 24 -t wav in", "44100 2 True"},
        {"sox $VOICES/medic.ogg -r 11025 -t raw - | sox -V1 -r 11025 -b 16 -e signed -t raw - -t "
         "wav - | cat >in",
         "11025 2 True"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        shell_run(state, 0, CASES[i][0]);
        write_copy(state, "in", "out.wav");
        const char *read = shell_run(state, 0,
                                     "python3 -c 'import wave; w = wave.open(\"out.wav\"); b = "
                                     "open(\"out.wav\", \"rb\").read(); "
                                     "print(w.getframerate(), w.getsampwidth(), b[44 + 2 * "
                                     "w.getnframes():][:4] == b\"VDAT\" "
                                     "and int.from_bytes(b[4:8], \"little\") == len(b) - 8)'");
        assert_has(read, CASES[i][1]);
    }
}

static void copies_are_never_taken_for_recordings_nor_replace_them(void **state)
{
    shell_run(state, 0,
              "cp -r $VOICES v; printf 'id,text\\nmedic,Medic!\\n' >v/s.csv; sox v/medic.ogg "
              "a.wav; cp a.wav b");
    assert_has(
        shell_run(state, 0, "for run in 1 2; do lipsmith generate v -f source -o v/out; done"),
        "3 generated*3 lines: 3 unchanged");
    assert_has(shell_run(state, 0, "lipsmith generate v/s.csv -f source -o v/out/"),
               "1 line: 1 generated");
    assert_has(shell_run(state, 2, "lipsmith generate v -f source -o v/"), "name another folder");
    assert_has(shell_run(state, 2, "lipsmith generate a.wav -f source -o a.wav --force"),
               "it is an input");
    shell_run(state, 0, "cmp a.wav b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sentence_holds_words_and_their_phonemes),
        cmocka_unit_test(every_phoneme_has_a_tag),
        SCRATCH_TEST(a_wav_that_source_plays_is_copied_and_loses_its_old_phonemes),
        SCRATCH_TEST(any_other_recording_is_converted),
        SCRATCH_TEST(copies_are_never_taken_for_recordings_nor_replace_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
