#include "align/hearing.h"

#include "base/error.h"

Hearing *hearing_new(size_t frame_count, GError **error)
{
    g_autoptr(Hearing) hearing = g_new(Hearing, 1);
    *hearing = (Hearing){frame_count, g_try_new(Frame, frame_count), g_try_new(float, frame_count)};
    if (!hearing->frames || !hearing->power) {
        fail_for_memory(error);
        return NULL;
    }
    return g_steal_pointer(&hearing);
}

void hearing_free(Hearing *hearing)
{
    if (!hearing)
        return;
    g_free(hearing->frames);
    g_free(hearing->power);
    g_free(hearing);
}
