/* Every call to libpocketsphinx, in Debian's 0.8+5prealpha and in version 5. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* For one thread at a time. */
typedef struct ps_decoder_s SphinxDecoder;

/* Loads the library, if need be, and the models. */
SphinxDecoder *sphinx_open(const char *model_folder, GError **error);
void sphinx_free(SphinxDecoder *decoder);

/* The words in 16 kHz samples, valid until the decoder's next use; NULL on failure. */
const char *sphinx_decode(SphinxDecoder *decoder, const int16_t *samples, size_t count,
                          GError **error);
