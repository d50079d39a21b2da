#include "support/test.h"
#include "support/transcriptions.h"
#include "text/espeak.h"
#include "text/language.h"
#include "text/transliterate.h"

#include <string.h>

static void assert_says(const char *language, const char *transcript, const char *phonemes)
{
    g_autoptr(Transcription) transcription = transcription_of(transcript, language, NULL);
    assert_true(transcription->foreign);
    assert_can_say(transcription, phonemes);
}

static void names_and_codes_resolve(void **state)
{
    const char *const names[][2] = {{"French", "french"},
                                    {" fr-CA ", "french"},
                                    {"en_US", "english"},
                                    {"Deutsch", "german"},
                                    {"nl", "dutch"},
                                    {"nl-BE", "dutch"},
                                    {"pt-BR", "portuguese_brazil"},
                                    {"Portuguese (Brazil)", "portuguese_brazil"},
                                    {"Portuguese", "portuguese"},
                                    {"no", "norwegian"},
                                    {"zh", "chinese"}};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        assert_string_equal(language_resolve(names[i][0], NULL), names[i][1]);
}

static void an_unknown_language_lists_the_known(void **state)
{
    g_autoptr(GError) error = NULL;
    assert_null(language_resolve("elvish", &error));
    assert_true(g_pattern_match_simple("*\"elvish\"*english, french*czech*dutch*", error->message));
    assert_null(language_resolve("", NULL));
}

static void every_voice_has_a_name_that_finds_it_again(void **state)
{
    const GArray *voices = espeak_voices(NULL);
    assert_true(voices->len > 50);
    for (size_t i = 0; i < voices->len; i++) {
        const Language *language = language_find(g_array_index(voices, Voice, i).code, NULL);
        assert_ptr_equal(language_find(language->name, NULL), language);
        assert_int_equal(strspn(language->name, "abcdefghijklmnopqrstuvwxyz_"),
                         strlen(language->name));
    }
}

static void assert_same(const char *language, const char *written, const char *spelled_out)
{
    g_autoptr(Transcription) transcription = transcription_of(spelled_out, language, NULL);
    g_autofree char *phonemes = transcription_phonemes(transcription);
    assert_says(language, written, phonemes);
}

static void french_keeps_its_liaison(void **state)
{
    assert_says("french", "Les amis, les copains", "L EY Z / AA M IY / L EY / K OW P AE");
    assert_says("french", "1 000, 1 100", "M IY L / M IY L / S AA");
    assert_says("french", "l’homme 2e 10h", "L AO M / D UH Z Y EH M / D IY Z UH R");
    assert_same("french", "XIXe", "19ième");
}

static void italian_is_read(void **state)
{
    assert_says("italian", "Ciao, 3 gnocchi", "CH AA OW / T R EH / N Y OW K IY");
    assert_same("italian", "2° Ten. III", "secondo tenente terzo");
}

static void spanish_is_read_as_on_both_continents(void **state)
{
    assert_says("spanish", "Sr. Gil", "S EH N Y OW R / HH IY L");
    assert_says("spanish", "¡Cinco! ¿5?", "TH IY N K OW / S IY N K OW");
}

static void german_is_read_as_it_is_spoken(void **state)
{
    assert_says("german", "Wir loben, loben", "V IY / L OW B M / L OW B AH N");
    assert_says("german", "Burg 8, 8. Mai", "B UH K / AA HH T / AA HH T AH / M AY");
    assert_same("german", "z. B. Hptm.", "zum Beispiel Hauptmann");
    assert_says("german", "1100 1 Neiiin Hmm", "EH L F HH UH N D AH T / AY N / N AY N / HH M");
}

static void polish_is_read(void **state)
{
    assert_says("polish", "w domu 3 po-polsku", "V / D AO M UW / CH IH / P AO P AO L S K UW");
    assert_same("polish", "3. pluton", "trzeci pluton");
}

static void russian_prepositions_are_not_letters(void **state)
{
    assert_says("russian", "в дом, к нам, 2", "V / D AO M / K / N AA M / D V AA");
    assert_same("russian", "2-й", "второй");
}

static void czech_is_read(void **state)
{
    assert_says("czech", "3 krky v domě", "T SH IY / K ER K IY / V / D AO M N Y EH");
    assert_says("czech", "vlk", "V EH L K");
}

static void other_languages_are_read(void **state)
{
    assert_says("dutch", "goed, 2", "G UW T / T V EY");
    assert_says("japanese", "はい", "HH AA IY");
}

static void words_keep_their_sounds_beside_long_numbers(void **state)
{
    g_autoptr(Transcription) transcription =
        transcription_of("Ja 123456 Mann & 5,50 € da", "german", NULL);
    g_autofree char *names = transcription_phonemes(transcription);
    assert_int_equal(transcription->word_count, 6);
    assert_true(
        g_pattern_match_simple("Y AA / * / M AA N / UH N T / F * OY R OW F * / D AA", names));
}

/* eSpeak NG 1.51 reads freed memory when it is given Armenian among French. */
static void other_alphabets_are_transliterated_first(void **state)
{
    assert_says("french", "Иван Ֆ ՖL", "IY V AA / EH L");
}

static void kanji_are_no_transcript(void **state)
{
    g_autoptr(Transcription) transcription =
        transcription_of("{happy}了解、すぐ行きます。はい", "japanese", NULL);
    assert_int_equal(transcription->word_count, 0);
    assert_int_equal(transcription->cue_count, 1);
}

static void text_is_transliterated(void **state)
{
    const char *const texts[][2] = {{"Привет, Щука! ЖУК съел", "Privet, Shchuka! ZHUK sel"},
                                    {"Łódź Straße přítel", "Lodz Strasse pritel"},
                                    {"Καλημέρα", "Kalimera"},
                                    {"안녕", "annyeong"},
                                    {"“a”… 漢?", "\"a\"... ?"}};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *ascii = transliterate_to_ascii(texts[i][0]);
        assert_string_equal(ascii, texts[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_codes_resolve),
        cmocka_unit_test(an_unknown_language_lists_the_known),
        cmocka_unit_test(every_voice_has_a_name_that_finds_it_again),
        cmocka_unit_test(french_keeps_its_liaison),
        cmocka_unit_test(italian_is_read),
        cmocka_unit_test(spanish_is_read_as_on_both_continents),
        cmocka_unit_test(german_is_read_as_it_is_spoken),
        cmocka_unit_test(polish_is_read),
        cmocka_unit_test(russian_prepositions_are_not_letters),
        cmocka_unit_test(czech_is_read),
        cmocka_unit_test(other_languages_are_read),
        cmocka_unit_test(words_keep_their_sounds_beside_long_numbers),
        cmocka_unit_test(other_alphabets_are_transliterated_first),
        cmocka_unit_test(kanji_are_no_transcript),
        cmocka_unit_test(text_is_transliterated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
