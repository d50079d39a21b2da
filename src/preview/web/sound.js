/* Turns a line's recording, which comes as FLAC in base64, into samples. */

export const RATE_HZ = 16000;
export const FULL_SCALE = 32767;

/**
 * @param {string} text Empty for a line with no recording.
 * @param {number} duration Silence pads the result to this, since an edited string may outlast it.
 */
export async function decodeSound(text, duration) {
  const binary = atob(text);
  const file = new Uint8Array(binary.length);
  for (let i = 0; i < file.length; i++) file[i] = binary.charCodeAt(i);
  const decoded = text
    ? (await new OfflineAudioContext(1, 1, RATE_HZ).decodeAudioData(file.buffer)).getChannelData(0) : [];
  const samples = new Int16Array(Math.max(decoded.length, Math.round(duration * RATE_HZ), 1));
  for (let i = 0; i < decoded.length; i++) samples[i] = decoded[i] * FULL_SCALE;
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
