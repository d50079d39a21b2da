#include "support/test.h"
#include "support/transcriptions.h"

#include <string.h>

static void assert_says(const char *transcript, const char *phonemes)
{
    g_autoptr(Transcription) transcription = transcription_of(transcript, "english", NULL);
    assert_can_say(transcription, phonemes);
}

static void assert_first(const char *transcript, const char *outline, const char *phonemes)
{
    g_autoptr(Transcription) transcription = transcription_of(transcript, "english", NULL);
    g_autofree char *words = transcription_outline(transcription);
    g_autofree char *names = transcription_phonemes(transcription);
    assert_string_equal(words, outline);
    assert_string_equal(names, phonemes);
}

/* `words` spells the reading out, with hyphens between the words of one token. */
static void assert_reads_as(const char *transcript, const char *words)
{
    g_auto(GStrv) tokens = g_strsplit(words, " ", -1);
    for (char **token = tokens; *token; token++) {
        g_autoptr(Transcription) spelled =
            transcription_of(g_strdelimit(*token, "-", ' '), "english", NULL);
        g_autoptr(GString) names = g_string_new(NULL);
        g_autofree char *phonemes = transcription_phonemes(spelled);
        g_string_replace(g_string_assign(names, phonemes), " / ", " ", 0);
        g_free(*token);
        *token = g_strdup(names->str);
    }
    g_autofree char *expected = g_strjoinv(" / ", tokens);
    assert_says(transcript, expected);
}

static bool espeak_is_loaded(void)
{
    g_autofree char *maps = NULL;
    assert_true(g_file_get_contents("/proc/self/maps", &maps, NULL, NULL));
    return strstr(maps, "libespeak") != NULL;
}

/* This test comes first. */
static void only_an_unknown_word_starts_espeak(void **state)
{
    transcription_free(transcription_of("W-what? Nooo! The Strogg's 25 well-armed B-52s at the LZ.",
                                        "english", NULL));
    assert_false(espeak_is_loaded());
    assert_first("Thraddash", "Thraddash?", "TH R AE D AE SH");
    assert_true(espeak_is_loaded());
}

static void dictionary_words_have_their_variants(void **state)
{
    assert_says("One one ONE", "W AH N / HH W AH N / W AH N");
    assert_says("don’t 'em café nai\u0308ve", "D OW N T / AH M / K AE F EY / N AY IY V");
}

static void endings_follow_their_stem(void **state)
{
    assert_first("Strogg's Makrons sitreps Stroggos's", "Strogg's Makrons sitreps Stroggos's",
                 "S T R AA G Z / M AE K R AA N Z / S IH T R EH P S / S T R AA G OW S IH Z");
    assert_says("stroggified Kane'll couldn't've reloadin'",
                "S T R AA G IH F AY D / K EY N AH L / K UH D AH N T AH V / R IH L OW D IH N");
}

static void numbers_offer_each_reading(void **state)
{
    assert_reads_as("2418 2418 2418",
                    "twenty-four-eighteen two-thousand-four-hundred-eighteen two-four-one-eight");
    assert_reads_as("0 13 101 1,000,000", "zero thirteen a-hundred-and-one one-million");
    assert_reads_as("1905 1990s 0600", "nineteen-oh-five nineteen-nineties oh-six-hundred");
    assert_reads_as("007 4x4 10 000", "double-oh-seven four-by-four ten-thousand");
    assert_reads_as("1st 22nd 12th 100th", "first twenty-second twelfth one-hundredth");
    assert_reads_as("3.14 0.5 .50", "three-point-one-four point-five fifty");
    assert_reads_as("1/2 3/4 24/7", "a-half three-quarters twenty-four-seven");
    assert_reads_as("-5 #3 3-5 10–20%",
                    "minus-five number-three three-to-five ten-to-twenty-percent");
}

static void money_times_and_units_are_words(void **state)
{
    assert_reads_as("$1 $5.50 $0.99", "one-dollar five-dollars-and-fifty-cents ninety-nine-cents");
    assert_reads_as("£3 million, $2m, 5 €", "three million-pounds two-million-dollars five-euros");
    assert_reads_as("10:30 9:05pm 12:00", "ten-thirty nine-oh-five-p-m twelve-o'clock");
    assert_reads_as("1 km, 5km, 90°", "one kilometer five-kilometers ninety-degrees");
    assert_reads_as("80 km/h, 5-10km", "eighty kilometers-per-hour five-to-ten-kilometers");
    assert_reads_as("March 4, No. 5", "march fourth number five");
}

static void initials_and_abbreviations_are_read_out(void **state)
{
    assert_reads_as("B-52 R2D2 U.S.S. R&D", "b-fifty-two r-two-d-two u-s-s r-and-d");
    assert_reads_as("Sgt. Lt Dr. Mk II & vs", "sergeant lieutenant doctor mark two and versus");
    assert_reads_as("GySgt. Mark V", "gunnery-sergeant mark five");
    assert_says("KIA", "K EY AY EY");
    assert_says("SAM or SAM or LZs", "S AE M / AO R / EH S EY EH M / AO R / EH L Z IY Z");
    g_autoptr(Transcription) shouted = transcription_of("MOVE NOW", "english", NULL);
    assert_int_equal(shouted->words[1].pronunciation_count, 1);
}

static void stutters_sound_like_their_word(void **state)
{
    assert_first("I-I w-what", "I, I w, what", "AY / AY / W / W AH T");
    assert_first("th-th-the c... city", "th, th, the c, city", "DH / DH / DH AH / S / S IH T IY");
    assert_first("{pain}b-but {idle}x-ray", "{pain} b, but {idle} x-ray",
                 "B / B AH T / EH K S R EY");
}

static void a_held_sound_is_one_phoneme(void **state)
{
    assert_first("Aaaah Nooo Nnnnggaaahh", "Aaaah~ Nooo~ Nnnnggaaahh~", "AA / N OW / N G AA");
    assert_first("Hmmm Pssst Strooogg", "Hmmm~ Pssst~ Strooogg~", "HH M / P S T / S T R AA G");
    assert_says("goood", "G UH D");
    assert_first("No-o-o-o", "Noooo~", "N OW");
    assert_says("Noo, Mwahaha", "N OW / M W AA HH AA HH AA");
}

/* A misspelt word in a table would be passed over in silence. */
static void the_tables_use_only_dictionary_words(void **state)
{
    g_autofree char *dictionary = NULL;
    assert_true(g_file_get_contents(sphinx_dictionary_path(), &dictionary, NULL, NULL));
    const char *const tables[] = {"models/vocabulary.tsv", "models/abbreviations.tsv",
                                  "models/units.tsv"};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autofree char *table = NULL;
        assert_true(g_file_get_contents(tables[i], &table, NULL, NULL));
        g_auto(GStrv) rows = g_strsplit(table, "\n", -1);
        for (char **row = rows; *row; row++) {
            g_auto(GStrv) words =
                g_strsplit_set(**row == '#' ? "" : *row + strcspn(*row, "\t"), "\t |", -1);
            for (char **word = words; *word; word++) {
                g_autofree char *entry = g_strconcat("\n", *word, " ", NULL);
                if (g_ascii_islower(**word) && !strstr(dictionary, entry))
                    fail_msg("%s: %s", tables[i], *word);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_an_unknown_word_starts_espeak),
        cmocka_unit_test(dictionary_words_have_their_variants),
        cmocka_unit_test(endings_follow_their_stem),
        cmocka_unit_test(numbers_offer_each_reading),
        cmocka_unit_test(money_times_and_units_are_words),
        cmocka_unit_test(initials_and_abbreviations_are_read_out),
        cmocka_unit_test(stutters_sound_like_their_word),
        cmocka_unit_test(a_held_sound_is_one_phoneme),
        cmocka_unit_test(the_tables_use_only_dictionary_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
