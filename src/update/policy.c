#include "update/policy.h"

Standing standing_of(bool is_edited, bool is_stale)
{
    if (is_stale)
        return is_edited ? STANDING_STALE_EDITED : STANDING_STALE;
    return is_edited ? STANDING_EDITED : STANDING_CURRENT;
}

bool standing_is_edited(Standing standing)
{
    return standing == STANDING_EDITED || standing == STANDING_STALE_EDITED;
}

Action policy_decide(const Policy *policy, Standing standing)
{
    switch (standing) {
    case STANDING_CURRENT:
        return policy->forces ? ACTION_WRITE : ACTION_NONE;
    case STANDING_EDITED:
        return policy->replaces_edits ? ACTION_REPLACE : ACTION_KEEP;
    case STANDING_FOREIGN:
        return policy->replaces_edits ? ACTION_REPLACE : ACTION_JUDGE;
    case STANDING_STALE_EDITED:
        return ACTION_REPLACE;
    default:
        return ACTION_WRITE;
    }
}

Action policy_judge(bool fits)
{
    return fits ? ACTION_KEEP : ACTION_REPLACE;
}

bool action_writes(Action action)
{
    return action == ACTION_WRITE || action == ACTION_REPLACE;
}

Status action_status(Action action)
{
    return action_writes(action)   ? STATUS_GENERATED
           : action == ACTION_NONE ? STATUS_UNCHANGED
                                   : STATUS_KEPT;
}

const char *standing_describe_change(Standing standing)
{
    static const char *const CHANGES[] = {
        [STANDING_ABSENT] = "would be generated",
        [STANDING_FOREIGN] = "would be generated, replacing one that has no stamp",
        [STANDING_CURRENT] = "would be aligned again",
        [STANDING_EDITED] = "would be generated, replacing a hand edit",
        [STANDING_STALE] = "would be generated, as its recording or text has changed",
        [STANDING_STALE_EDITED] = ("would be generated, as its recording or text has changed, "
                                   "replacing a hand edit"),
    };
    return CHANGES[standing];
}

const char *standing_describe_loss(Standing standing)
{
    return standing == STANDING_FOREIGN ? "replaced one that had no stamp"
           : standing == STANDING_EDITED
               ? "replaced a hand edit"
               : "replaced a hand edit, as the recording or text has changed";
}
