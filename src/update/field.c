#include "update/field.h"

static Standing field_standing(const Field *field)
{
    if (field->present == field->wanted)
        return STANDING_CURRENT;
    if (!field->value)
        return STANDING_ABSENT;
    if (field->stamped == NO_DIGEST)
        return STANDING_FOREIGN;
    bool is_edited = field->present != field->stamped;
    return standing_of(is_edited, !is_edited || field->outdates_edits);
}

Action field_decide(const Field *field)
{
    Action action = policy_decide(&(Policy){0}, field_standing(field));
    return action == ACTION_JUDGE ? policy_judge(field->fits) : action;
}

Digest field_update(Patch *patch, const Field *field, const char *token, const char *label,
                    const Token *above)
{
    Action action = field_decide(field);
    if (!field->value || action == ACTION_KEEP)
        return field->stamped;
    if (action == ACTION_REPLACE)
        patch_keep_as_comment(patch, above, label, field->value);
    if (action_writes(action))
        patch_replace(patch, field->value, token);
    return field->wanted;
}
