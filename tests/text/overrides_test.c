#include "support/test.h"
#include "support/transcriptions.h"
#include "text/overrides.h"

static const char ENTRIES[] = ";;; names\r\n"
                              "KANE  K AA1 N EY0\r\n"
                              "kane(2)\tk aa n # as the Strogg say it\r\n"
                              "\r\n"
                              "Lt. EH L T IY\n"
                              "Zoë Z OW\n"
                              "b-b B IY B";

static void assert_first(const char *language, const char *transcript, const char *phonemes)
{
    g_autoptr(Transcription) transcription = transcription_of(transcript, language, ENTRIES);
    g_autofree char *names = transcription_phonemes(transcription);
    assert_string_equal(names, phonemes);
}

static void assert_uses(const char *language, const char *transcript, const char *expected)
{
    g_autoptr(Overrides) overrides = overrides_parse(ENTRIES, "names.dict", NULL);
    g_autofree char *used = overrides_used(overrides, transcript, language);
    assert_string_equal(used, expected);
}

static void assert_refused(const char *text, const char *pattern)
{
    g_autoptr(GError) error = NULL;
    assert_null(overrides_parse(text, "names.dict", &error));
    if (!g_pattern_match_simple(pattern, error->message))
        fail_msg("%s", error->message);
}

static void entries_replace_the_dictionary(void **state)
{
    assert_first("english", "Lt Kane, ZOE\u0308 b-b", "EH L T IY / K AA N EY / Z OW / B IY B");
    assert_first("english", "Kane's ex-Kane Kaaane", "K AA N EY Z / EH K S K AA N EY / K AA N EY");
    g_autoptr(Transcription) transcription = transcription_of("Kane", "english", ENTRIES);
    assert_int_equal(transcription->words[0].pronunciation_count, 2);
    assert_can_say(transcription, "K AA N");
}

static void entries_apply_in_every_language(void **state)
{
    assert_first("french", "Kane d'Zoë Kaaane", "K AA N EY / D Z OW / K AA N EY");
}

/* Stamps hash this text. */
static void the_entries_used_keep_their_form(void **state)
{
    assert_uses("english", "Zoë, Kane and Kane", "kane K AA N EY|K AA N\nzoë Z OW\n");
    assert_uses("english", "cane [Kane] {kane}", "");
    const char *const forms[] = {"Kane's", "Kanes",  "ex-Kane's", "Kaaane",
                                 "Kane2",  "K-Kane", "Kané"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_uses("english", forms[i], "kane K AA N EY|K AA N\n");
    assert_uses("french", "d'Zoë Kanes", "zoë Z OW\n");
}

static void a_bad_line_is_named(void **state)
{
    assert_refused("a AH\r\nstrogg S T R O G", "names.dict:2: \"O\" is not *");
    assert_refused("\nstrogg\n", "names.dict:2: \"strogg\" has no phonemes*");
    assert_refused("pause SIL", "names.dict:1: \"SIL\" is not *");
    assert_refused("big_gun B IH G", "names.dict:1: \"big_gun\" is not one word*");
    assert_refused("a B\na D\na F\na G\na K\na L\na M\na N\na P", "names.dict:9: *over 8*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_replace_the_dictionary),
        cmocka_unit_test(entries_apply_in_every_language),
        cmocka_unit_test(the_entries_used_keep_their_form),
        cmocka_unit_test(a_bad_line_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
