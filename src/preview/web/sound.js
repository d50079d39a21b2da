/* Turns a line's embedded recording back into samples. src/preview/sound.h describes its form. */

export const RATE_HZ = 16000;

const BLOCK_SAMPLES = 32;
const LEVELS_PER_OCTAVE = 4;
const SILENT_LEVEL = 40;
const ZERO_DIGIT = 32;
const STEP_AT_FULL_SCALE = 1000;

export const FULL_SCALE = (ZERO_DIGIT - 1) * STEP_AT_FULL_SCALE;

const DIGIT_VALUES = new Uint8Array(128);
[..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"].forEach((digit, value) => {
  DIGIT_VALUES[digit.charCodeAt(0)] = value;
});

/**
 * @param {string} text
 * @param {number} duration Silence pads the result to this, since an edited string may outlast it.
 */
export function decodeSound(text, duration) {
  /** @param {number} place */
  const digit = (place) => DIGIT_VALUES[text.charCodeAt(place)];
  const blocks = [];
  for (let place = 0; place < text.length; place++) {
    blocks.push(place);
    if (digit(place) !== SILENT_LEVEL) place += BLOCK_SAMPLES;
  }
  const samples = new Int16Array(
    Math.max(blocks.length * BLOCK_SAMPLES, Math.round(duration * RATE_HZ), 1));
  blocks.forEach((place, block) => {
    if (digit(place) === SILENT_LEVEL) return;
    const step = STEP_AT_FULL_SCALE * 2 ** (-digit(place) / LEVELS_PER_OCTAVE);
    for (let i = 0; i < BLOCK_SAMPLES; i++) {
      samples[block * BLOCK_SAMPLES + i] = Math.round((digit(place + 1 + i) - ZERO_DIGIT) * step);
    }
  });
  return samples;
}

/**
 * @param {Int16Array<ArrayBuffer>} samples
 * @returns {Blob} A mono WAV file.
 */
export function wavFile(samples) {
  const bytes = samples.byteLength;
  return new Blob([
    "RIFF", Uint32Array.of(36 + bytes), "WAVE",
    "fmt ", Uint32Array.of(16), Uint16Array.of(1, 1), Uint32Array.of(RATE_HZ, 2 * RATE_HZ),
    Uint16Array.of(2, 16),
    "data", Uint32Array.of(bytes), samples,
  ], { type: "audio/wav" });
}
