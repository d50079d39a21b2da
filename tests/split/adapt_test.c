#include "split/adapt.h"
#include "support/test.h"

enum { FRAME_COUNT = 4000, PHONEME_CS = 10 };

static Phoneme spoken_at(uint32_t frame)
{
    static const Phoneme CYCLE[] = {PH_S, PH_AA, PH_F, PH_IY, PH_REST};
    return CYCLE[frame / PHONEME_CS % G_N_ELEMENTS(CYCLE)];
}

/* The actor's s sounds most like th. */
static void a_habit_that_was_taught_is_corrected_elsewhere(void **state)
{
    g_autoptr(Hearing) hearing = hearing_new(FRAME_COUNT, NULL);
    g_autoptr(GArray) known = g_array_new(false, false, sizeof(KnownFrame));
    for (uint32_t frame = 0; frame < FRAME_COUNT; frame++) {
        const KnownFrame truth = {frame, spoken_at(frame)};
        const Phoneme heard = truth.phoneme == PH_S ? PH_TH : truth.phoneme;
        for (size_t place = 0; place < STATE_COUNT; place++)
            for (Phoneme p = PH_REST; p < PHONEME_COUNT; p++)
                hearing->frames[frame].costs[place][p] =
                    (uint8_t)(place + (p == heard ? 0 : 6 * COST_PER_NAT));
        if (frame < FRAME_COUNT / 2)
            g_array_append_val(known, truth);
    }
    adapt_hearing(hearing, known);
    for (uint32_t frame = FRAME_COUNT / 2; frame < FRAME_COUNT; frame++) {
        const Frame *heard = &hearing->frames[frame];
        assert_int_equal(heard->costs[0][spoken_at(frame)], 0);
        assert_int_equal(heard->costs[2][spoken_at(frame)], 2);
        assert_true(frame_cost(heard, PH_TH) > COST_PER_NAT);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_habit_that_was_taught_is_corrected_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
