/* All that is heard in a recording, frame by frame, before any word is looked for. */
#pragma once

#include "network/network.h"

typedef struct {
    FrontEnd front_end;
    Network *network;
    size_t thread_count; /* for a long recording */
} Ear;

typedef struct {
    const Ear *ear;
    Depth depth;
    size_t frame_count;
    Frame *frames;
    float *power; /* each frame's mean square */
} Evidence;

/* Takes in the frames as they come, on the caller's thread, while other threads hear later ones. */
typedef struct {
    /* The first `ready_count` frames are there. False, with the error set, stops the hearing. */
    bool (*follow)(const Evidence *evidence, size_t ready_count, void *context, GError **error);
    void *context;
} Follower;

/* Many frames are heard in stretches of a few seconds, each adapted to its own speaker. `follower`
 * may be NULL. The evidence needs clearing even if this fails. */
bool evidence_gather(Evidence *evidence, const Ear *ear, Depth depth, const Audio *audio,
                     const Follower *follower, GError **error);

void evidence_clear(Evidence *evidence);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Evidence, evidence_clear)
