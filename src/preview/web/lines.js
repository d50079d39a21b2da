/* The lines that the page holds. A timeline is as the json format has it; times are in seconds. */

/**
 * @typedef {{start: number, end: number, text: string, confidence: number}} Word
 * @typedef {{start: number, end: number, phoneme: string, intensity: number}} Phoneme
 * @typedef {{start: number, name: string}} Emotion
 * @typedef {"good" | "fair" | "poor" | "plain"} Tone
 *
 * @typedef {object} Timeline
 * @property {number} duration
 * @property {"transcript" | "recognition" | "phonemes" | "vocalisation"} basis
 * @property {number} confidence
 * @property {boolean} suspect
 * @property {string[]} notes
 * @property {Word[]} words
 * @property {Phoneme[]} phonemes
 * @property {Emotion[]} emotions
 *
 * @typedef {object} Line
 * @property {string} name
 * @property {string} language
 * @property {string | null} transcript
 * @property {string | null} status
 * @property {string | null} problem
 * @property {boolean} rated Whether the timeline's confidences mean anything.
 * @property {Timeline} timeline Empty when the line failed.
 * @property {Element | null} sound Holds the recording, which is read only when it is played.
 */

/** @type {Timeline} */
const NO_TIMELINE = {
  duration: 0, basis: "transcript", confidence: 0, suspect: false,
  notes: [], words: [], phonemes: [], emotions: [],
};

/** @param {Line} line */
export const hasFailed = (line) => line.problem !== null || line.timeline === NO_TIMELINE;

/** @param {Line} line */
function trust(line) {
  if (hasFailed(line)) return -2;
  if (!line.rated) return 2;
  const { confidence, suspect, words } = line.timeline;
  // Many lines round to the same figure, and then the weakest word decides.
  const weakest = words.reduce((least, word) => Math.min(least, word.confidence), 1);
  return confidence + weakest / 1000 - 1.5 * Number(suspect);
}

/** @returns {Line[]} Failed lines, then from the least confident to the most, then the unrated. */
export function readLines() {
  const names = new Intl.Collator("en", { numeric: true });
  /** @type {Line[]} */
  const lines = Array.from(document.querySelectorAll(".line-data"), (element) => {
    const line = JSON.parse(element.textContent ?? "");
    return { ...line, timeline: line.timeline ?? NO_TIMELINE, sound: element.nextElementSibling };
  });
  return lines.sort((a, b) =>
    trust(a) - trust(b) || names.compare(a.name, b.name) || names.compare(a.language, b.language));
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

/** @param {string} text Loses its case and accents. */
export const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {number} confidence */
export const percent = (confidence) => `${Math.round(100 * confidence)}%`;

/**
 * @param {Line} line
 * @param {number} confidence Of the line or of one of its words.
 * @returns {Tone}
 */
export function toneOf(line, confidence) {
  if (!line.rated) return "plain";
  if (confidence < 0.4) return "poor";
  return confidence < 0.7 ? "fair" : "good";
}

/**
 * @param {Line} line
 * @returns {{text: string, tone: Tone}} How far to trust the line, in a word or two.
 */
export function verdict(line) {
  const { confidence, suspect } = line.timeline;
  if (hasFailed(line)) return { text: "failed", tone: "poor" };
  if (!line.rated) return { text: "not rated", tone: "plain" };
  if (suspect) return { text: `suspect · ${percent(confidence)}`, tone: "poor" };
  return { text: percent(confidence), tone: toneOf(line, confidence) };
}
