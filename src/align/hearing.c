#include "align/hearing.h"

void hearing_free(Hearing *hearing)
{
    if (!hearing)
        return;
    g_free(hearing->log_odds);
    g_free(hearing->power);
    g_free(hearing);
}
