#include "features/fft.h"

#include <glib.h>

static GPrivate thread_plans = G_PRIVATE_INIT((GDestroyNotify)g_hash_table_unref);

kiss_fftr_cfg fft_plan(size_t size)
{
    GHashTable *plans = g_private_get(&thread_plans);
    if (!plans) {
        plans = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        g_private_set(&thread_plans, plans);
    }
    kiss_fftr_cfg plan = g_hash_table_lookup(plans, GSIZE_TO_POINTER(size));
    if (!plan) {
        size_t plan_bytes = 0;
        kiss_fftr_alloc((int)size, 0, NULL, &plan_bytes);
        plan = kiss_fftr_alloc((int)size, 0, g_malloc(plan_bytes), &plan_bytes);
        g_hash_table_insert(plans, GSIZE_TO_POINTER(size), plan);
    }
    return plan;
}
