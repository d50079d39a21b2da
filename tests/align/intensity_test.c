#include "align/intensity.h"
#include "support/test.h"

static void intensity_rises_with_energy_up_to_the_loudest_spoken_segment(void **state)
{
    Segment segments[] = {{PH_REST, 0, 1, 9}, {PH_F, 1, 2, 9},  {PH_N, 2, 4, 9},
                          {PH_AA, 4, 5, 9},   {PH_IY, 5, 6, 9}, {PH_T, 6, 7, 9}};
    const float power[] = {900, 1e-4F, 0.015F, 0.005F, 1, 0.1F, 0};
    intensity_assign(&(Timeline){.segments = segments, .segment_count = 6}, power);
    const uint8_t expected[] = {0, 5, 15, 25, 20, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_int_equal(segments[i].intensity, expected[i]);
}

static void a_distant_shout_does_not_flatten_a_long_scene(void **state)
{
    enum { LENGTH_CS = 4000 };
    Segment segments[] = {
        {PH_AA, 0, 1, 0}, {PH_REST, 1, LENGTH_CS - 1, 0}, {PH_AA, LENGTH_CS - 1, LENGTH_CS, 0}};
    const float power[LENGTH_CS] = {[0] = 1, [LENGTH_CS - 1] = 0.001F};
    intensity_assign(&(Timeline){.segments = segments, .segment_count = 3}, power);
    assert_int_equal(segments[2].intensity, MAX_INTENSITY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intensity_rises_with_energy_up_to_the_loudest_spoken_segment),
        cmocka_unit_test(a_distant_shout_does_not_flatten_a_long_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
