#include "base/phoneme.h"
#include "support/test.h"

#include <string.h>

static void names_round_trip(void **state)
{
    for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++) {
        Phoneme found = PHONEME_COUNT;
        const char *name = phoneme_name(phoneme);
        assert_true(phoneme_from_name(name, strlen(name), &found));
        assert_int_equal(found, phoneme);
    }
    assert_string_equal(phoneme_name(PH_ZH), "ZH");
}

static void other_names_are_refused(void **state)
{
    Phoneme found;
    assert_false(phoneme_from_name("A", 1, &found));
    assert_false(phoneme_from_name("AAH", 3, &found));
    assert_false(phoneme_from_name("B\0", 2, &found));
}

static void there_are_fifteen_vowels(void **state)
{
    int vowel_count = 0;
    for (Phoneme phoneme = PH_REST; phoneme < PHONEME_COUNT; phoneme++)
        vowel_count += phoneme_is_vowel(phoneme);
    assert_int_equal(vowel_count, 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_round_trip),
        cmocka_unit_test(other_names_are_refused),
        cmocka_unit_test(there_are_fifteen_vowels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
