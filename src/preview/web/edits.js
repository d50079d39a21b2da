/* The changes that can be made to a line's segments. Each gives a new array, in which every segment
 * still lasts at least a hundredth of a second. */
import { SILENCE, clamp, timelineOf } from "timeline.js";

/** @typedef {import("lines.js").Segment} Segment */
/** @typedef {[first: number, after: number]} Span Of segments. */

const SPOKEN_INTENSITY = 20;

/**
 * @param {Segment[]} segments
 * @param {number} index
 */
const startOf = (segments, index) => segments[index - 1]?.end ?? 0;

/**
 * @param {Segment[]} segments
 * @param {number} index
 * @param {Partial<Segment>} fields
 */
export const change = (segments, index, fields) =>
  segments.map((segment, place) => (place === index ? { ...segment, ...fields } : segment));

/**
 * Gives a segment's word to the next one, if that is more of the same word.
 * @param {Segment[]} segments
 * @param {number} index
 */
function passWordOn(segments, index) {
  const [{ word, confidence }, next] = [segments[index], segments[index + 1]];
  const rest = change(segments, index, { word: undefined, confidence: undefined });
  return next && next.word === undefined && next.phoneme !== SILENCE
    ? change(rest, index + 1, { word, confidence }) : rest;
}

/**
 * @param {Segment[]} segments
 * @param {number} index
 * @param {string} phoneme
 */
export function setPhoneme(segments, index, phoneme) {
  const old = segments[index];
  const intensity = old.phoneme === SILENCE ? SPOKEN_INTENSITY : old.intensity;
  return phoneme === SILENCE ? change(passWordOn(segments, index), index, { phoneme, intensity: 0 })
    : change(segments, index, { phoneme, intensity });
}

/**
 * @param {Segment[]} segments
 * @param {number} index Of the segment that starts at the boundary.
 * @param {number} time In hundredths of a second, as in all that follows.
 */
export function moveBoundary(segments, index, time) {
  if (index < 1 || index >= segments.length) return segments;
  return change(segments, index - 1, { end: clamp(time, startOf(segments, index - 1) + 1, segments[index].end - 1) });
}

/**
 * @param {Segment[]} segments
 * @param {number} index
 * @param {number} time Where to cut. The middle serves if that is not inside the segment.
 */
export function split(segments, index, time) {
  const { phoneme, end, intensity } = segments[index];
  const start = startOf(segments, index);
  if (end - start < 2) return segments;
  const cut = time > start && time < end ? time : (start + end) >> 1;
  return [...segments.slice(0, index), { ...segments[index], end: cut }, { phoneme, end, intensity },
    ...segments.slice(index + 1)];
}

/**
 * @param {Segment[]} segments
 * @param {number} index Of the segment to take out.
 * @param {number} heir The neighbour that gets its time.
 */
function takeOut(segments, index, heir) {
  if (!segments[index] || !segments[heir]) return segments;
  const { cues = [], end } = segments[index];
  let rest = passWordOn(segments, index);
  if (heir < index) rest = change(rest, heir, { end });
  const [holder, isNext] = index + 1 < rest.length ? [index + 1, true] : [index - 1, false];
  const held = rest[holder].cues ?? [];
  rest = change(rest, holder, { cues: isNext ? [...cues, ...held] : [...held, ...cues] });
  return rest.filter((_, place) => place !== index);
}

/**
 * @param {Segment[]} segments
 * @param {number} index Of the segment that swallows the next.
 */
export const merge = (segments, index) => takeOut(segments, index + 1, index);

/**
 * A word's first phoneme leaves its time to the second, so that the word's edges stay.
 * @param {Segment[]} segments
 * @param {number} index
 */
export function remove(segments, index) {
  const goesForward = index === 0 || (segments[index].word !== undefined && index + 1 < segments.length &&
    segments[index + 1].word === undefined);
  return takeOut(segments, index, goesForward ? index + 1 : index - 1);
}

/**
 * @param {Segment[]} segments
 * @param {{segment: number, name: string}} cue
 * @param {number} index Of the segment that it is to stand before.
 */
export function moveCue(segments, { segment, name }, index) {
  if (index === segment) return segments;
  const rest = change(segments, segment, { cues: segments[segment].cues?.filter((each) => each !== name) });
  return change(rest, index, { cues: [...(rest[index].cues ?? []), name] });
}

/**
 * @param {Segment[]} run
 * @param {number} oldStart
 * @param {number} start
 * @param {number} end
 */
function stretch(run, oldStart, start, end) {
  const scale = (end - start) / (run[run.length - 1].end - oldStart);
  let last = start;
  return run.map((segment, index) => {
    last = clamp(Math.round(start + (segment.end - oldStart) * scale), last + 1, end - (run.length - 1 - index));
    return { ...segment, end: last };
  });
}

/**
 * Stretches the word or pause on each side of an edge.
 * @param {Segment[]} segments
 * @param {number} index Of the segment that starts at the edge.
 * @param {number} time
 * @returns {{segments: Segment[], spans: Span[]}} The spans are for the aligner to refit.
 */
export function moveWordEdge(segments, index, time) {
  if (index < 1 || index >= segments.length) return { segments, spans: [] };
  const edges = timelineOf(segments).words.flatMap((word) => [word.first, word.after]);
  const first = edges.filter((edge) => edge < index).at(-1) ?? 0;
  const after = edges.find((edge) => edge > index) ?? segments.length;
  const [start, end] = [startOf(segments, first), startOf(segments, after)];
  const edge = clamp(time, start + index - first, end - (after - index));
  return {
    segments: [
      ...segments.slice(0, first),
      ...stretch(segments.slice(first, index), start, start, edge),
      ...stretch(segments.slice(index, after), startOf(segments, index), edge, end),
      ...segments.slice(after),
    ],
    spans: [[first, index], [index, after]],
  };
}

/**
 * @param {Segment[]} segments
 * @param {import("timeline.js").Word} word
 * @param {string[]} phonemes
 * @returns {{segments: Segment[], spans: Span[]} | null} Null if the word is too short for them.
 */
export function respell(segments, { first, after, text }, phonemes) {
  const [start, end] = [startOf(segments, first), startOf(segments, after)];
  if (phonemes.length > end - start) return null;
  const old = segments.slice(first, after);
  const intensity = Math.max(...old.map((segment) => segment.intensity));
  const even = phonemes.map((phoneme, index) => ({ phoneme, intensity, end: index + 1 }));
  const run = change(stretch(even, 0, start, end), 0, { word: text, cues: old.flatMap(({ cues }) => cues ?? []) });
  return {
    segments: [...segments.slice(0, first), ...run, ...segments.slice(after)],
    spans: [[first, first + run.length]],
  };
}
