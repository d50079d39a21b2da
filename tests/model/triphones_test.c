#include "model/triphones.h"
#include "support/model_file.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tool.h"

#include <stdio.h>
#include <string.h>

/* The columns that pocketsphinx_mdef_convert prints. */
enum { BASE, LEFT, RIGHT, POSITION, ATTRIBUTE, MATRIX, FIRST_SENONE, COLUMN_COUNT = 10 };

static bool read_phoneme(const char *name, Phoneme *phoneme)
{
    return phoneme_from_name(name, strlen(name), phoneme);
}

/* False for a row that is not about our 40 phonemes. */
static bool check_row(const Triphones *triphones, char *row)
{
    char *cells[COLUMN_COUNT];
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        if (!(cells[i] = strtok_r(i ? NULL : row, " ", &row)))
            return false;
    Triphone triphone;
    if (!read_phoneme(cells[BASE], &triphone.phoneme))
        return false;
    Senones senones = triphones_find_bare(triphones, triphone.phoneme);
    if (strcmp(cells[POSITION], "-") != 0) {
        if (!read_phoneme(cells[LEFT], &triphone.left) ||
            !read_phoneme(cells[RIGHT], &triphone.right))
            return false;
        triphone.position = (WordPosition)strcspn("ibes", cells[POSITION]);
        senones = triphones_find(triphones, triphone);
    }
    assert_int_equal(triphones->codebooks[triphone.phoneme],
                     g_ascii_strtoull(cells[MATRIX], NULL, 10));
    for (size_t state = 0; state < STATE_COUNT; state++)
        assert_int_equal(senones.of_state[state],
                         g_ascii_strtoull(cells[FIRST_SENONE + state], NULL, 10));
    return true;
}

static void every_triphone_is_as_pocketsphinx_prints_it(void **state)
{
    g_autoptr(GBytes) file = model_file_read("mdef");
    Triphones triphones;
    assert_true(triphones_read(&triphones, file));

    g_autofree char *path = model_file_path("mdef");
    const char *listing = scratch_path(state, "mdef.txt");
    g_free(TOOL_OUTPUT("pocketsphinx_mdef_convert", "-text", path, listing));
    FILE *rows = fopen(listing, "r");
    size_t checked_count = 0;
    for (char row[256]; fgets(row, sizeof row, rows);)
        checked_count += check_row(&triphones, row);
    assert_int_equal(fclose(rows), 0);
    assert_int_equal(checked_count, 137053 + PHONEME_COUNT);
}

static void silence_has_no_context(void **state)
{
    g_autoptr(GBytes) file = model_file_read("mdef");
    Triphones triphones;
    assert_true(triphones_read(&triphones, file));
    const Senones found = triphones_find(&triphones, (Triphone){PH_B, PH_REST, PH_AA, WORD_WHOLE});
    const Senones bare = triphones_find_bare(&triphones, PH_REST);
    assert_memory_equal(&found, &bare, sizeof found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_triphone_is_as_pocketsphinx_prints_it),
        cmocka_unit_test(silence_has_no_context),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
