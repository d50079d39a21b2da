#include "base/parallel.h"
#include "support/test.h"

#include <glib.h>

enum { COUNT = 500 };

typedef struct {
    GThread *workers[COUNT];
    size_t delivered;
    size_t last; /* the piece after which to stop */
} Record;

static void work(size_t index, void *record)
{
    ((Record *)record)->workers[index] = g_thread_self();
    g_thread_yield();
}

static bool deliver(size_t index, void *pointer)
{
    Record *record = pointer;
    assert_int_equal(index, record->delivered++);
    assert_non_null(record->workers[index]);
    return index != record->last;
}

static void pieces_are_delivered_in_order_until_one_is_refused(void **state)
{
    Record record = {.last = COUNT / 2};
    parallel_run(&(Parallel){COUNT, work, deliver, &record}, 4);
    assert_int_equal(record.delivered, COUNT / 2 + 1);
}

static void one_job_or_one_piece_starts_no_thread(void **state)
{
    Record record = {.last = COUNT};
    parallel_run(&(Parallel){COUNT, work, deliver, &record}, 1);
    for (size_t i = 0; i < COUNT; i++)
        assert_ptr_equal(record.workers[i], g_thread_self());
    record = (Record){0};
    parallel_run(&(Parallel){1, work, deliver, &record}, 4);
    assert_ptr_equal(record.workers[0], g_thread_self());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_are_delivered_in_order_until_one_is_refused),
        cmocka_unit_test(one_job_or_one_piece_starts_no_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
