/* The lines that the page holds, as src/preview/describe.h gives them, and how far to trust each. */

/**
 * A token of the viseme string, with the markers that stand before it.
 * @typedef {object} Segment
 * @property {string} phoneme
 * @property {number} end In hundredths of a second.
 * @property {number} intensity 0 to 25.
 * @property {string} [word] The word that starts here. It lasts until a rest or the next word.
 * @property {number} [confidence] That word's.
 * @property {string[]} [cues]
 *
 * @typedef {{start: number, end: number}} Stretch In seconds.
 * @typedef {"good" | "fair" | "poor" | "plain"} Tone
 *
 * What the list needs.
 * @typedef {object} Summary
 * @property {number} index Its place in the input.
 * @property {string} name
 * @property {string} language
 * @property {string | null} transcript
 * @property {string | null} status
 * @property {string | null} problem Why the line failed.
 * @property {number | null} confidence
 * @property {number} [weakest] The confidence of its weakest word.
 * @property {boolean} suspect
 * @property {boolean} accepted
 * @property {boolean} broken Whether the game would fail on its string.
 * @property {boolean} due Whether its file lacks a string for this recording and text.
 * @property {boolean} [unsaved]
 *
 * What the editor loads only for a line that is chosen.
 * @typedef {object} Detail
 * @property {Segment[]} segments
 * @property {string[]} closingCues
 * @property {Segment[] | null} played What the game makes of a broken string.
 * @property {{start: number, message: string}[]} faults
 * @property {Stretch[]} strays Speech that the transcript lacks.
 * @property {{start: number, name: string}[]} shapes
 * @property {"transcript" | "recognition" | "phonemes" | "vocalisation"} basis
 * @property {string[]} notes
 * @property {string | null} heard
 * @property {string | null} visemes
 * @property {string | null} file
 * @property {boolean} stored Whether the string is in that file.
 * @property {boolean} generated Whether it is there just as lipsmith aligned it, and up to date.
 * @property {boolean} edited Whether a person or another tool made it.
 * @property {string} revision Changes with the stored string, the text and the recording.
 * @property {string} writtenText The transcript without borrowed cues.
 * @property {string | null} textPlace Where a corrected text would be stored.
 * @property {string | null} textRefusal Why none can be.
 *
 * @typedef {Summary & Detail} Line
 */

/** @type {Detail} */
const NO_DETAIL = {
  segments: [], closingCues: [], played: null, faults: [], strays: [], shapes: [], basis: "transcript",
  notes: [], heard: null, visemes: null, file: null, stored: false, generated: false, edited: false,
  revision: "", writtenText: "", textPlace: null, textRefusal: null,
};

/** @param {Summary} summary */
export const lineFrom = (summary) => ({ ...NO_DETAIL, ...summary });

/** @param {Line} line */
function rank({ unsaved, problem, broken, confidence, weakest = 1, suspect, accepted }) {
  if (unsaved) return -4;
  if (problem !== null) return -3;
  if (broken) return -2;
  if (confidence === null || accepted) return 2;
  // Many lines round to the same figure, and then the weakest word decides.
  return confidence + weakest / 1000 - 1.5 * Number(suspect);
}

const NAMES = new Intl.Collator("en", { numeric: true });

/**
 * Unsaved, failed and broken lines, then from the least confident to the most, then the rest.
 * @param {Line} a
 * @param {Line} b
 */
export const compareLines = (a, b) =>
  rank(a) - rank(b) || NAMES.compare(a.name, b.name) || NAMES.compare(a.language, b.language);

/** @type {Record<string, string>} Letters that Unicode does not take apart into a letter and a mark. */
const PLAIN_LETTERS = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" };

/** @param {string} text Loses its case, accents, apostrophes and quotation marks. */
export const fold = (text) => text.normalize("NFKD").toLowerCase()
  .replace(/[\p{M}\p{Pi}\p{Pf}'"`ʼ„‚]/gu, "")
  .replace(/[łøđðħıßæœþς]/g, (letter) => PLAIN_LETTERS[letter]);

/** @param {number} confidence */
export const percent = (confidence) => `${Math.round(100 * confidence)}%`;

/**
 * @param {number | null | undefined} confidence Of a line or a word.
 * @returns {Tone}
 */
export function toneOf(confidence) {
  if (confidence === null || confidence === undefined) return "plain";
  if (confidence < 0.4) return "poor";
  return confidence < 0.7 ? "fair" : "good";
}

/**
 * @param {Line} line
 * @returns {string | null} The worst that is wrong with it.
 */
export function flawOf({ unsaved, problem, broken, suspect }) {
  if (unsaved) return "not saved";
  if (problem !== null) return "failed";
  if (broken) return "broken";
  return suspect ? "suspect" : null;
}

/**
 * @param {Line} line
 * @returns {{text: string, tone: Tone}} How far to trust the line, in a word or two.
 */
export function verdict(line) {
  const { confidence, accepted } = line;
  const flaw = flawOf(line);
  if (flaw === "suspect" && confidence !== null) return { text: `suspect · ${percent(confidence)}`, tone: "poor" };
  if (flaw) return { text: flaw === "broken" ? "broken string" : flaw, tone: "poor" };
  if (confidence === null) return { text: "not rated", tone: "plain" };
  if (accepted) return { text: `accepted · ${percent(confidence)}`, tone: "plain" };
  return { text: percent(confidence), tone: toneOf(confidence) };
}
