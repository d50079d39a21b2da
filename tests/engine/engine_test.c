#include "base/error.h"
#include "engine/model_folder.h"
#include "support/takes.h"
#include "support/test.h"

#include <string.h>

#define PERSON \
    "/usr/share/pocketsphinx/test/data/librivox/sense_and_sensibility_01_austen_64kb-0880.wav"

static Timeline *run_on_person(const char *transcript, const char *language)
{
    g_autoptr(Audio) audio = audio_decode(&(AudioSource){.path = PERSON}, NULL);
    assert_non_null(audio);
    Timeline *timeline = engine_run(test_engine(), audio, transcript, language, NULL);
    assert_non_null(timeline);
    assert_timeline_is_sound(timeline, audio->length_cs);
    return timeline;
}

static void every_cue_lands_before_its_word(void **state)
{
    g_autoptr(Timeline) timeline =
        run_on_person("{furrow}He {idle} was {confused} not {puzzled} an [pauses] {scared} ill "
                      "disposed {happy} young man {pain}",
                      "english");
    assert_false(timeline->suspect);
    assert_int_equal(timeline->word_count, 8);
    assert_int_equal(timeline->cue_count, 7);
    const size_t words[] = {0, 1, 2, 3, 4, 6};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        assert_int_equal(timeline->cues[i].segment, timeline->words[words[i]].first_segment);
    assert_string_equal(timeline->cues[6].name, "pain");
    assert_int_equal(timeline->cues[6].segment, timeline->segment_count - 1);
}

static void english_with_no_transcript_is_recognised_on_request(void **state)
{
    g_autoptr(Audio) audio = audio_decode(&(AudioSource){.path = PERSON}, NULL);
    g_autoptr(Timeline) timeline =
        engine_run_recognizing(test_engine(), audio, "{happy}", "english", NULL);
    g_autofree char *words = timeline_words(timeline);
    assert_int_equal(timeline->basis, BASIS_RECOGNITION);
    assert_true(g_str_has_prefix(words, "he was not"));
    assert_int_equal(timeline->cues[0].segment, timeline->words[0].first_segment);
    assert_false(timeline->suspect);
}

static void another_language_with_no_transcript_follows_the_audio(void **state)
{
    g_autoptr(Timeline) timeline = run_on_person(NULL, "french");
    assert_int_equal(timeline->basis, BASIS_PHONEMES);
    assert_int_equal(timeline->word_count, 0);
    assert_in_range(timeline->segment_count, 15, 45);
    assert_false(timeline->suspect);
}

static void directions_alone_are_a_vocalisation(void **state)
{
    g_autoptr(Timeline) timeline = run_on_person("(mutters)", "english");
    assert_int_equal(timeline->basis, BASIS_VOCALISATION);
    assert_int_equal(timeline->word_count, 0);
    assert_in_range(timeline_moving_pct(timeline, 0, timeline_length_cs(timeline)), 60, 95);
    assert_false(timeline->suspect);
}

static void a_guessed_word_is_noted_once(void **state)
{
    g_autoptr(Timeline) timeline =
        run_on_person("Hee wuzz not an ill disposed young man", "english");
    assert_int_equal(timeline->notes->len, 1);
    assert_string_equal(timeline->notes->pdata[0], "guessed the pronunciation of wuzz");
}

static void the_model_is_found_from_the_folders_around_it(void **state)
{
    g_autofree char *installed = model_folder_find(NULL, NULL);
    const char *const steps[] = {"", "..", "../..", "../../.."};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autofree char *folder = g_build_filename(installed, ACOUSTIC_MODEL_NAME, steps[i], NULL);
        g_autoptr(Engine) engine = engine_open(folder, NULL, 1, NULL);
        assert_non_null(engine);
    }
}

static void a_folder_with_no_model_is_named(void **state)
{
    g_autoptr(GError) error = NULL;
    assert_true(g_setenv("LIPSMITH_MODEL", "samples", TRUE));
    assert_null(engine_open(NULL, NULL, 1, &error));
    g_unsetenv("LIPSMITH_MODEL");
    assert_int_equal(error->code, FAULT_MODEL);
    assert_non_null(strstr(error->message, "samples does not hold"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cue_lands_before_its_word),
        cmocka_unit_test(english_with_no_transcript_is_recognised_on_request),
        cmocka_unit_test(another_language_with_no_transcript_follows_the_audio),
        cmocka_unit_test(directions_alone_are_a_vocalisation),
        cmocka_unit_test(a_guessed_word_is_noted_once),
        cmocka_unit_test(the_model_is_found_from_the_folders_around_it),
        cmocka_unit_test(a_folder_with_no_model_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
