#include "quake/visemes.h"
#include "support/test.h"
#include "support/transcriptions.h"
#include "text/labels.h"
#include "text/transcript.h"

/* `visemes` is NULL to remove every candidate. */
static void assert_left(const char *transcript, const char *visemes, const char *expected)
{
    g_autoptr(Timeline) timeline = visemes ? visemes_read(visemes) : NULL;
    g_autofree char *left = labels_remove_unspoken(transcript, timeline);
    assert_string_equal(left, expected);
}

static void a_name_before_a_colon_is_a_candidate(void **state)
{
    static const char *const labelled[] = {"MARINE: Go!",         "marine:Go!",
                                           "Sgt. Morris: Go!",    "MARINE #2 (on the radio): Go!",
                                           "Pilote\u00A0: Go!",   "КЕЙН: Go!",
                                           "兵士：Go!",           "MARINE_2: Go!",
                                           "Radio operator: Go!", "Kane, whispering: Go!",
                                           "**Kane:** Go!",       "*Kane*:\u00A0Go!"};
    for (size_t i = 0; i < G_N_ELEMENTS(labelled); i++)
        assert_left(labelled[i], NULL, "Go!");
    assert_left("{pain} KANE: (yells)", NULL, "{pain} (yells)");
    assert_left("Kane: Go!\nVoss: Where? KANE: Up.", NULL, "Go!\nWhere? Up.");

    static const char *const plain[] = {"12:30 sharp", "I told you: go", "Go. Reason: none, Kane.",
                                        "Kane, Voss: go", "Note:"};
    for (size_t i = 0; i < G_N_ELEMENTS(plain); i++)
        assert_left(plain[i], NULL, plain[i]);
}

static void the_words_that_were_heard_decide(void **state)
{
    assert_left("WARNING: fire", "<WARNING> w9a <fire> f9a ", "WARNING: fire");
    assert_left("WARNING: fire", "<fire> f9a ", "fire");
    assert_left("KANE: Kane here", "<Kane> k9a <here> h9a ", "Kane here");
    assert_left("KANE: Kane here", "<KANE> k9a <Kane> k9a <here> h9a ", "KANE: Kane here");
    assert_left("I AM KANE: go", "<I> a9a <KANE> k9a <go> g9a ", "I AM KANE: go");
    assert_left("A MARINE: Go\nNOTE: gas", "<A> a9a <Go> g9a <NOTE> n9a <gas> g9a ",
                "Go\nNOTE: gas");
    assert_left("A: Go\nВНИМАНИЕ: газ", "<Go> g9a <VNIMANIE> v9a <gaz> g9a ", "Go\nВНИМАНИЕ: газ");
}

static void a_subtitle_keeps_no_trace_of_a_label_or_a_tag(void **state)
{
    static const char *const transcripts[] = {"[KANE]: Go on.\n(Voss): Up!",
                                              "<b>Kane</b>: <i>Go</i> on.<br>Up!"};
    for (size_t i = 0; i < G_N_ELEMENTS(transcripts); i++) {
        g_autofree char *left = labels_remove_unspoken(transcripts[i], NULL);
        g_autofree char *subtitle = transcript_subtitle(left);
        assert_string_equal(subtitle, "Go on. Up!");
    }
}

static void the_transcription_marks_a_labels_words(void **state)
{
    g_autoptr(Transcription) transcription =
        transcription_of("SGT MORRIS: w-what?", "english", NULL);
    assert_int_equal(transcription->word_count, 4);
    for (size_t i = 0; i < transcription->word_count; i++)
        assert_int_equal(transcription->words[i].is_label, i < 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_before_a_colon_is_a_candidate),
        cmocka_unit_test(the_words_that_were_heard_decide),
        cmocka_unit_test(a_subtitle_keeps_no_trace_of_a_label_or_a_tag),
        cmocka_unit_test(the_transcription_marks_a_labels_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
