#include "base/error.h"
#include "engine/model_folder.h"
#include "recognize/recognizer.h"
#include "recognize/utterances.h"
#include "support/test.h"

#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* From Debian's pocketsphinx-testdata: "seven of clubs" and "five five". */
#define CARDS "/usr/share/pocketsphinx/test/data/cards/"

static Audio *recording(const char *path)
{
    Audio *audio = audio_decode(&(AudioSource){.path = path}, NULL);
    assert_non_null(audio);
    return audio;
}

static void assert_hears(Recognizer *recognizer, const Audio *audio, const char *words)
{
    g_autofree char *heard = recognizer_listen(recognizer, audio, NULL);
    assert_non_null(heard);
    assert_string_equal(heard, words);
}

static void words_depend_on_neither_gain_nor_earlier_lines(void **state)
{
    g_autofree char *folder = model_folder_find(NULL, NULL);
    g_autoptr(Recognizer) recognizer = recognizer_new(folder);
    g_autoptr(Audio) first = recording(CARDS "003.wav");
    g_autoptr(Audio) second = recording(CARDS "004.wav");
    assert_hears(recognizer, first, "seven of clubs");
    assert_hears(recognizer, second, "five five");
    for (size_t i = 0; i < first->sample_count; i++)
        first->samples[i] = first->samples[i] * 0.0003F + 0.001F;
    assert_hears(recognizer, first, "seven of clubs");
}

static void a_missing_model_matters_only_once_there_is_sound(void **state)
{
    g_autoptr(Recognizer) recognizer = recognizer_new("no-such-folder");
    g_autoptr(Audio) audio = recording(CARDS "004.wav");
    g_autoptr(GError) error = NULL;
    assert_null(recognizer_listen(recognizer, audio, &error));
    assert_true(g_error_matches(error, FAULT_DOMAIN, FAULT_MODEL));
    memset(audio->samples, 0, audio->sample_count * sizeof(float));
    assert_hears(recognizer, audio, "");
}

static void a_long_recording_is_cut_at_its_pauses(void **state)
{
    /* Sound but for a pause from 10 to 10.3 s and a silence from 20 to 50 s. */
    Audio audio = {.sample_count = (size_t)60 * AUDIO_RATE_HZ, .length_cs = 6000};
    g_autofree float *samples = audio.samples = g_new0(float, audio.sample_count);
    for (size_t i = 0; i < audio.sample_count; i += 2) {
        const size_t time_cs = i / SAMPLES_PER_CS;
        samples[i] = (time_cs >= 1000 && time_cs < 1030) || (time_cs >= 2000 && time_cs < 5000)
                         ? 0.0F
                         : 0.5F;
    }
    g_autoptr(GArray) found = utterances_find(&audio);
    assert_int_equal(found->len, 3);
    const Utterance *parts = (const void *)found->data;
    assert_in_range(parts[0].end_cs, 1000, 1030);
    assert_int_equal(parts[1].start_cs, parts[0].end_cs);
    assert_in_range(parts[1].end_cs, 2000, 2050);
    assert_in_range(parts[2].start_cs, 4950, 5000);
    assert_int_equal(parts[2].end_cs, 6000);
}

static void a_lack_of_memory_is_an_error_and_not_an_exit(void **state)
{
#ifdef __SANITIZE_ADDRESS__
    skip(); /* its allocator does not survive a limit */
#endif
    g_autofree char *folder = model_folder_find(NULL, NULL);
    g_autoptr(Recognizer) recognizer = recognizer_new(folder);
    g_autoptr(Audio) audio = recording(CARDS "004.wav");
    g_autofree char *pages = NULL;
    assert_true(g_file_get_contents("/proc/self/statm", &pages, NULL, NULL));
    const rlim_t used_bytes = g_ascii_strtoull(pages, NULL, 10) * (rlim_t)getpagesize();
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_AS, &limit), 0);
    assert_int_equal(
        setrlimit(RLIMIT_AS, &(struct rlimit){used_bytes + (20 << 20), limit.rlim_max}), 0);
    g_autoptr(GError) error = NULL;
    g_autofree char *heard = recognizer_listen(recognizer, audio, &error);
    assert_int_equal(setrlimit(RLIMIT_AS, &limit), 0);
    assert_null(heard);
    assert_true(g_error_matches(error, FAULT_DOMAIN, FAULT_MEMORY));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_depend_on_neither_gain_nor_earlier_lines),
        cmocka_unit_test(a_missing_model_matters_only_once_there_is_sound),
        cmocka_unit_test(a_long_recording_is_cut_at_its_pauses),
        cmocka_unit_test(a_lack_of_memory_is_an_error_and_not_an_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
