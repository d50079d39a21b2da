#include "support/test.h"
#include "support/transcriptions.h"
#include "text/transcript.h"

static void assert_outline(const char *transcript, const char *expected)
{
    g_autoptr(Transcription) transcription = transcription_of(transcript, "english", NULL);
    g_autofree char *outline = transcription_outline(transcription);
    assert_string_equal(outline, expected);
}

static void assert_owned_text(char *text, const char *expected)
{
    assert_string_equal(text, expected);
    g_free(text);
}

static void words_lose_the_punctuation_around_them(void **state)
{
    assert_outline("“On my way,” he said—twice… *really* fast!",
                   "On my way, he said, twice, really fast,");
    assert_outline("'Don’t' go--now - or/and 😀 never", "Don’t go, now, or and never");
    assert_outline("<i>Move</i> ^c683out^0 now", "Move out now");
    assert_outline("<size=20>Move</size>&nbsp;out\\nnow ^iw01", "Move out now");
    assert_outline("*sighs* Fine. <laughs nervously> Go", "[] Fine, [] Go");
    assert_outline("*Scream* for me, I said *laugh*", "Scream for me, I said laugh");
    assert_outline("The U.S.S. Hannibal, well-known; 1,000.5 at 10:30",
                   "The U.S.S, Hannibal, well-known, 1,000.5 at 10:30");
    assert_outline("Lt. Voss is here. Go", "Lt Voss is here, Go");
    assert_outline("", "");
}

static void cues_stand_before_the_next_word(void **state)
{
    assert_outline("{furrow}a {IDLE} b{Confused}c {puzzled}{scared} { happy } d {pain}",
                   "{furrow} a {idle} b {confused} c {puzzled} {scared} {happy} d {pain}");
    assert_outline("{my-own} go {happy, idle} on", "{my_own} go {happy} {idle} on");
    assert_outline("go {happy} 漢字 on", "go {happy} on");
    assert_outline("[sighs {pain}] go", "{pain} [] go");
}

static void unbalanced_brackets_lose_no_word(void **state)
{
    assert_outline("{happy go on", "{happy} go on");
    assert_outline("go happy} on", "go {happy} on");
    assert_outline("{happy] go [pain} on {{idle}} up", "{happy} go {pain} on {idle} up");
    assert_outline("{go on} }{", "[]");
    assert_outline("{go on", "go on");
    assert_outline("go (on [sighs] up", "go on [] up");
    assert_outline("go (on\n\nup) now", "go on, up now");
}

static void directions_are_not_spoken(void **state)
{
    assert_outline("[sighs] Go (beat (long)) on （笑）", "[] Go [] on []");
    assert_outline("(death yell)", "[]");
    assert_outline("漢字 (beat)", "");
}

static void subtitles_have_no_markup(void **state)
{
    assert_owned_text(transcript_subtitle(" {happy} Hold [sighs]  still (beat), sir.{idle}Go!\r\n"),
                      "Hold still, sir. Go!");
    assert_owned_text(transcript_subtitle("(pain grunt)"), "");
    assert_owned_text(transcript_subtitle("1) go } on {"), "1) go on");
    assert_owned_text(transcript_subtitle("Quoi\u00A0? «{happy}Oui»"), "Quoi\u00A0? «Oui»");
}

static void a_dub_borrows_cues_by_position(void **state)
{
    assert_true(transcript_has_cues("go {pain}"));
    assert_false(transcript_has_cues("go (pain) {}"));
    assert_owned_text(
        transcript_borrow_cues("un deux [rit] trois quatre", "{idle}one {happy}two {pain}"),
        "{idle}un deux [rit] {happy}trois quatre{pain}");
    assert_owned_text(transcript_borrow_cues("Oui", "a b c {happy} d"), "{happy}Oui");
    assert_owned_text(transcript_borrow_cues("(cri)", "{pain} ow"), "(cri){pain}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_lose_the_punctuation_around_them),
        cmocka_unit_test(cues_stand_before_the_next_word),
        cmocka_unit_test(unbalanced_brackets_lose_no_word),
        cmocka_unit_test(directions_are_not_spoken),
        cmocka_unit_test(subtitles_have_no_markup),
        cmocka_unit_test(a_dub_borrows_cues_by_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
