/* Finds a line's timed words in its transcript, so that they can be shown as they were written. */
import { fold } from "lines.js";

/**
 * @typedef {import("timeline.js").Word} Word
 * @typedef {object} Piece
 * @property {string} text
 * @property {Word} [word]
 * @property {boolean} [isAside] A cue or a direction.
 * @property {string} [letters] Those of a piece that is written and has no time.
 */

const ASIDES = /(\[[^[\]]*\]|\([^()]*\)|\{[^{}]*\}|<\/?[a-z]{1,2}>)/;
const LETTERS = /([\p{L}\p{M}\p{N}]+)/u;

/** @param {string} text */
const lettersOf = (text) => fold(text).replace(/[^\p{L}\p{N}]/gu, "");

/**
 * @param {string} transcript
 * @returns {(Piece & {letters: string})[]} Its asides, its runs of letters, and what lies between.
 */
function cut(transcript) {
  return transcript.split(ASIDES).flatMap((part, index) => {
    const isAside = index % 2 === 1;
    const texts = isAside ? [part] : part.split(LETTERS);
    return texts.map((text) => ({ text, isAside, letters: isAside ? "" : lettersOf(text) }));
  });
}

/**
 * @param {{letters: string}[]} parts
 * @param {number} first
 * @param {string} letters
 * @returns {number} How many parts from the first spell just these letters, or 0.
 */
function partsSpelling(parts, first, letters) {
  let spelt = parts[first].letters;
  for (let end = first + 1; spelt !== "" && letters.startsWith(spelt); end++) {
    if (spelt === letters) return end - first;
    if (end === parts.length) break;
    spelt += parts[end].letters;
  }
  return 0;
}

/**
 * @param {string} transcript
 * @param {Word[]} words
 * @returns {Piece[] | null} The whole transcript, or null if it lacks one of the words.
 */
export function placeWords(transcript, words) {
  const parts = cut(transcript);
  const wanted = words.map((word) => lettersOf(word.text));
  /** @type {Piece[]} */
  const pieces = [];
  let placed = 0;
  for (let first = 0; first < parts.length;) {
    const count = placed < words.length ? partsSpelling(parts, first, wanted[placed]) : 0;
    const text = parts.slice(first, first + count).map((part) => part.text).join("");
    pieces.push(count > 0 ? { text, word: words[placed++] } : parts[first]);
    first += Math.max(count, 1);
  }
  return placed === words.length ? pieces : null;
}
