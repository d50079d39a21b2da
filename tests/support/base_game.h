/* A small base game, made from the sample mod. */
#pragma once

/* Makes q4base/ in the scratch folder. Its pak001.pk4 has the shaders vo_gate_10_1 and
 * vo_gate_20_1, their English recordings and texts (#str_300001 and #str_300002), and
 * lipsync/convoy.lipsync. That has no stamps, a cue, and in the second line a fault of the kind
 * that retail has. `change` is a shell command that is run among those files first. */
void base_game_make(void **state, const char *change);

/* Makes dub/, with a French recording and text for vo_gate_10_1. */
void base_game_make_dub(void **state);

/* Shell text for the sample mod's recordings, as in SAMPLE("french/gate/10_1"). */
#define SAMPLE(name) " $ROOT/samples/mod/sound/vo_" name ".ogg "
