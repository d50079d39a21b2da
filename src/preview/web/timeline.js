/* A line's segments as things to draw, with times in seconds. */

/**
 * @typedef {import("lines.js").Segment} Segment
 * @typedef {{start: number, end: number, phoneme: string, intensity: number}} Phoneme
 * @typedef {{start: number, name: string, segment: number}} Emotion
 *
 * @typedef {object} Word
 * @property {number} start
 * @property {number} end
 * @property {string} text
 * @property {number | undefined} confidence
 * @property {number} first Its first segment.
 * @property {number} after The segment after its last.
 *
 * @typedef {{duration: number, phonemes: Phoneme[], words: Word[], emotions: Emotion[]}} Timeline
 */

export const SILENCE = "SIL";

/**
 * @param {Segment[]} segments
 * @returns {Timeline}
 */
export function timelineOf(segments) {
  /** @type {Timeline} */
  const timeline = { duration: 0, phonemes: [], words: [], emotions: [] };
  segments.forEach(({ phoneme, end: endCs, intensity, word: text, confidence, cues = [] }, index) => {
    const [start, end] = [timeline.duration, endCs / 100];
    timeline.duration = end;
    timeline.phonemes.push({ start, end, phoneme, intensity });
    for (const name of cues) timeline.emotions.push({ start, name, segment: index });
    const word = timeline.words.at(-1);
    if (text !== undefined) timeline.words.push({ start, end, text, confidence, first: index, after: index + 1 });
    else if (word?.after === index && phoneme !== SILENCE) Object.assign(word, { end, after: index + 1 });
  });
  return timeline;
}

/**
 * @param {{start: number}[]} items In order.
 * @param {number} time
 * @returns {number} The index of the last item that has started, or -1.
 */
export function indexAt(items, time) {
  // A time that was sought comes back from the browser a little short.
  const limit = time + 1e-4;
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].start <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/**
 * @param {number} value
 * @param {number} low Wins over `high`.
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.max(Math.min(value, high), low);
