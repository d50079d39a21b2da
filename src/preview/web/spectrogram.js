/* A wide-band spectrogram, from 0 to 8 kHz, whose short window shows where sounds change. */
import { FULL_SCALE, RATE_HZ } from "sound.js";

const SIZE = 128; // samples: 8 ms
const BINS = SIZE / 2;
const PRE_EMPHASIS = 0.95;
const LOUDEST_DB = 14; // that of a bin, in speech at full scale
const RANGE_DB = 52;

const COSINES = Float32Array.from({ length: SIZE }, (_, i) => Math.cos((2 * Math.PI * i) / SIZE));
const SINES = Float32Array.from({ length: SIZE }, (_, i) => Math.sin((2 * Math.PI * i) / SIZE));
const REVERSED = Uint8Array.from({ length: SIZE }, (_, i) =>
  parseInt([...(SIZE + i).toString(2).slice(1)].reverse().join(""), 2));

/**
 * A Fourier transform in place, of values in bit-reversed order.
 * @param {Float32Array} real
 * @param {Float32Array} imaginary
 */
function transform(real, imaginary) {
  for (let half = 1; half < SIZE; half *= 2) {
    for (let k = 0; k < half; k++) {
      const cosine = COSINES[(k * BINS) / half];
      const sine = SINES[(k * BINS) / half];
      for (let even = k; even < SIZE; even += 2 * half) {
        const odd = even + half;
        const turnedReal = real[odd] * cosine + imaginary[odd] * sine;
        const turnedImaginary = imaginary[odd] * cosine - real[odd] * sine;
        real[odd] = real[even] - turnedReal;
        imaginary[odd] = imaginary[even] - turnedImaginary;
        real[even] += turnedReal;
        imaginary[even] += turnedImaginary;
      }
    }
  }
}

/**
 * @param {Int16Array} samples
 * @param {import("view.js").View} view
 * @returns {ImageData} A column for each pixel, whose opacity is the energy.
 */
export function spectrogram(samples, view) {
  const image = new ImageData(Math.max(view.width, 1), BINS);
  const { data, width } = image;
  const real = new Float32Array(SIZE);
  const imaginary = new Float32Array(SIZE);
  for (let x = 0; x < width; x++) {
    const first = Math.round(view.time(x + 0.5) * RATE_HZ) - SIZE / 2;
    if (first < 1 || first + SIZE > samples.length) continue;
    for (let i = 0; i < SIZE; i++) {
      const sample = (samples[first + i] - PRE_EMPHASIS * samples[first + i - 1]) / FULL_SCALE;
      real[REVERSED[i]] = (sample * (1 - COSINES[i])) / 2;
    }
    transform(real, imaginary.fill(0));
    for (let bin = 0; bin < BINS; bin++) {
      const decibels = 10 * Math.log10(real[bin] * real[bin] + imaginary[bin] * imaginary[bin]);
      const share = Math.max(1 + (decibels - LOUDEST_DB) / RANGE_DB, 0);
      data[4 * ((BINS - 1 - bin) * width + x) + 3] = 255 * share * Math.sqrt(share);
    }
  }
  return image;
}
