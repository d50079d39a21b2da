/* The face at any moment of a line, by Quake 4's rules. */
import { EXPRESSIONS, IDLE, MOUTHS, REST } from "poses.js";
import { SILENCE, clamp, indexAt } from "timeline.js";

/** @typedef {import("timeline.js").Timeline} Timeline */
/** @typedef {import("timeline.js").Phoneme} Phoneme */

// In seconds. Which phonemes blend slowly is as in the retail game's annosoft.viseme.
const LEAD = 0.05;
const QUICK_BLEND = 0.068;
const SLOW_BLEND = 0.149;
const EMOTION_BLEND = 0.2;
const SLOW_WHEN_FULL = new Set(["B", "F", "M", "P", "V", "OY"]);
const SLOW_WHEN_WEAK = new Set(["B", "F", "M", "V", "OW"]);

// The game plays its weakest poses for the letters a to h, and one other set for all the rest.
const LETTER_I = 8;
const WEAK_POSE = 0.55;

/** @param {Phoneme} phoneme */
export const isWeak = ({ phoneme, intensity }) => phoneme !== SILENCE && intensity < LETTER_I;

/** @param {Phoneme} phoneme */
export const isVowel = ({ phoneme }) => /^[AEIOU]/.test(phoneme);

/** @param {Phoneme | undefined} phoneme */
export const nameOf = (phoneme) =>
  (!phoneme || phoneme.phoneme === SILENCE ? "rest" : phoneme.phoneme + (isWeak(phoneme) ? " (weak)" : ""));

/**
 * @template {Record<string, number>} Pose
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} progress Goes no further than 0 and 1.
 * @returns {Pose}
 */
function blend(from, to, progress) {
  const share = clamp(progress, 0, 1);
  return /** @type {Pose} */ (Object.fromEntries(
    Object.keys(from).map((key) => [key, from[key] + (to[key] - from[key]) * share])));
}

/** @param {Phoneme | undefined} phoneme */
export function poseOf(phoneme) {
  if (!phoneme) return REST;
  return blend(REST, MOUTHS.get(phoneme.phoneme) ?? REST, isWeak(phoneme) ? WEAK_POSE : 1);
}

/**
 * As in the game, a blend starts from the whole of the last pose, even if that was never reached.
 * @param {Timeline} timeline
 * @param {number} time Of the sound.
 */
export function mouthAt({ phonemes, duration }, time) {
  const ahead = time + LEAD;
  if (ahead >= duration) return REST;
  const index = indexAt(phonemes, ahead);
  const current = phonemes[index];
  const isSlow = (isWeak(current) ? SLOW_WHEN_WEAK : SLOW_WHEN_FULL).has(current.phoneme);
  const progress = (ahead - current.start) / (isSlow ? SLOW_BLEND : QUICK_BLEND);
  return blend(poseOf(phonemes[index - 1]), poseOf(current), progress);
}

/**
 * A cue that is not one of the game's seven leaves the face idle, and still shows by name.
 * @param {Timeline} timeline
 * @param {number} time Of the sound.
 */
export function expressionAt({ emotions, duration }, time) {
  const cues = [...emotions, { name: "idle", start: duration }];
  const started = cues.slice(0, indexAt(cues, time + LEAD) + 1);
  let pose = IDLE;
  for (const { name, start } of started) {
    const elapsed = time - Math.max(start - LEAD, 0);
    pose = blend(pose, EXPRESSIONS.get(name) ?? IDLE, elapsed / EMOTION_BLEND);
  }
  return { name: started.at(-1)?.name ?? "idle", pose };
}
