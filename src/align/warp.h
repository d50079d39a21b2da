/* Finds how much higher or deeper than the model's speakers a voice is. */
#pragma once

#include "model/acoustic_model.h"

/* The warp for mel_log_energies, judged on a sample of frames that `presence` (0 to 1 for each)
 * marks as the voice. It varies smoothly with the audio, so like recordings get like results. */
float warp_estimate(const Kernels *kernels, const MelScale *scale, const Sketches *sketches,
                    const Matrix *spectrum, const float *presence, float mel_floor);
