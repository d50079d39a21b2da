/* The convolutional network that models/fit fits. It tells which phoneme each frame is part of, and
 * where one sound changes into the next. Safe from many threads. */
#pragma once

#include "features/front_end.h"
#include "network/frame.h"

typedef struct Network Network;

/* A thorough hearing runs a second, wider stage on top of the first, and takes four times as long.
 */
typedef enum { DEPTH_QUICK, DEPTH_THOROUGH, DEPTH_COUNT } Depth;

/* `weights` is a file like models/network.bin, aligned to four bytes. It must outlive the network.
 */
Network *network_open(const char *weights, size_t size_bytes, GError **error);
void network_free(Network *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Network, network_free)

/* Writes a Frame for each of the features'. */
void network_run(const Network *network, const Kernels *kernels, const Features *features,
                 Depth depth, Frame *frames);

/* The log odds that `left` turns into `right` at the start of each of `count` frames. */
void network_score_boundary(const Network *network, Depth depth, Phoneme left, Phoneme right,
                            const Frame *frames, size_t count, float *scores);
