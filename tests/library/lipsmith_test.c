#include "lipsmith.h"

#include "audio/audio.h"
#include "support/test.h"
#include "support/tool.h"

#include <math.h>
#include <sndfile.h>
#include <string.h>

static const char RECORDING[] = "samples/voices/on_my_way.ogg";
static const char TEXT[] = "On my {happy} way, sir.";

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LipsmithTimeline, lipsmith_timeline_free)

static void a_timeline_outlives_its_model_and_holds_together(void **state)
{
    LipsmithModel *model = lipsmith_model_open(NULL, NULL, NULL);
    g_autoptr(LipsmithTimeline) line = lipsmith_align_file(model, RECORDING, TEXT, NULL, NULL);
    lipsmith_model_free(model);

    assert_int_equal(line->basis, LIPSMITH_BASIS_TRANSCRIPT);
    assert_false(line->suspect);
    assert_int_equal(line->word_count, 4);
    assert_string_equal(line->words[3].text, "sir");
    assert_int_equal(line->emotion_count, 1);
    assert_string_equal(line->emotions[0].name, "happy");
    assert_int_equal(line->emotions[0].start_ms, line->words[2].start_ms);
    uint32_t time_ms = 0;
    for (size_t i = 0; i < line->phoneme_count; i++) {
        assert_int_equal(line->phonemes[i].start_ms, time_ms);
        if (time_ms == line->words[1].start_ms)
            assert_string_equal(line->phonemes[i].name, "M");
        time_ms = line->phonemes[i].end_ms;
    }
    AudioInfo info;
    assert_true(audio_probe(&(AudioSource){.path = RECORDING}, &info, NULL));
    assert_int_equal(time_ms, 10 * info.length_cs);
    assert_int_equal(line->length_ms, time_ms);
}

static void a_file_its_bytes_its_samples_and_the_program_agree(void **state)
{
    g_autoptr(LipsmithTimeline) file = lipsmith_align_file(*state, RECORDING, TEXT, "en", NULL);
    g_autofree char *declaration = TOOL_OUTPUT(PROGRAM, "generate", "-q", RECORDING, "-t", TEXT);
    assert_non_null(strstr(file->visemes, "{happy} <way> w"));
    assert_non_null(strstr(declaration, file->visemes));

    g_autofree char *content = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(RECORDING, &content, &size, NULL));
    g_autoptr(LipsmithTimeline) bytes =
        lipsmith_align_bytes(*state, content, size, TEXT, NULL, NULL);
    assert_string_equal(bytes->visemes, file->visemes);

    SF_INFO info = {0};
    SNDFILE *sound = sf_open(RECORDING, SFM_READ, &info);
    g_autofree float *frames = g_new(float, (size_t)(info.frames * info.channels));
    assert_int_equal(sf_readf_float(sound, frames, info.frames), info.frames);
    sf_close(sound);
    g_autoptr(LipsmithTimeline) samples =
        lipsmith_align_samples(*state, frames, (size_t)info.frames, (uint32_t)info.channels,
                               (uint32_t)info.samplerate, TEXT, NULL, NULL);
    assert_string_equal(samples->visemes, file->visemes);
}

static void a_byte_order_mark_and_loose_accents_change_nothing(void **state)
{
    g_autoptr(LipsmithTimeline) clean =
        lipsmith_align_file(*state, RECORDING, "On my wáy, sir.", NULL, NULL);
    g_autoptr(LipsmithTimeline) saved =
        lipsmith_align_file(*state, RECORDING, "\uFEFFOn my wa\u0301y, sir.\r\n", NULL, NULL);
    assert_string_equal(saved->visemes, clean->visemes);
}

static void pronunciations_override_the_dictionary(void **state)
{
    LipsmithModel *model = lipsmith_model_open(NULL, "sir Z ER\n", NULL);
    g_autoptr(LipsmithTimeline) line = lipsmith_align_file(model, RECORDING, TEXT, NULL, NULL);
    lipsmith_model_free(model);
    assert_non_null(strstr(line->visemes, "<sir> z"));
}

static void samples_that_are_no_speech_still_give_a_timeline(void **state)
{
    const float samples[4410] = {NAN, INFINITY};
    g_autoptr(LipsmithTimeline) line = lipsmith_align_samples(
        *state, samples, G_N_ELEMENTS(samples) / 2, 2, 22050, "(silence)", NULL, NULL);
    assert_int_equal(line->length_ms, 100);
    assert_string_equal(line->phonemes[0].name, "SIL");
}

static int open_model(void **state)
{
    *state = lipsmith_model_open(NULL, NULL, NULL);
    return *state ? 0 : -1;
}

static int free_model(void **state)
{
    lipsmith_model_free(*state);
    return 0;
}

static void words_are_recognised_only_on_request(void **state)
{
    LipsmithModel *model = lipsmith_model_open(NULL, NULL, NULL);
    for (int recognizes = 0; recognizes <= 1; recognizes++) {
        LipsmithTimeline *line =
            lipsmith_align_file(model, "samples/voices/on_my_way.ogg", NULL, NULL, NULL);
        assert_int_equal(line->basis,
                         recognizes ? LIPSMITH_BASIS_RECOGNITION : LIPSMITH_BASIS_PHONEMES);
        assert_int_equal(line->word_count > 0, recognizes);
        lipsmith_timeline_free(line);
        lipsmith_model_recognize_words(model, true);
    }
    lipsmith_model_free(model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_timeline_outlives_its_model_and_holds_together),
        cmocka_unit_test(a_file_its_bytes_its_samples_and_the_program_agree),
        cmocka_unit_test(a_byte_order_mark_and_loose_accents_change_nothing),
        cmocka_unit_test(pronunciations_override_the_dictionary),
        cmocka_unit_test(samples_that_are_no_speech_still_give_a_timeline),
        cmocka_unit_test(words_are_recognised_only_on_request),
    };
    return cmocka_run_group_tests(tests, open_model, free_model);
}
