/* An Ogg stream's serial number is free to choose, and encoders pick one at random. A sealed stream
 * has a hash of its contents there. That makes its bytes repeatable, and tells it from a file that
 * another program has written or changed, even one that kept its comments. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void ogg_seal(uint8_t *bytes, size_t size);
bool ogg_is_sealed(const uint8_t *bytes, size_t size);
