/* Draws the mouth in face.svg. Here y = 0 is where closed lips meet. */
import { find } from "dom.js";

/** @typedef {import("poses.js").Mouth} Mouth */
/** @typedef {import("poses.js").Expression} Expression */
/** @typedef {{x: number, left: number, right: number, round: number}} Corners */

/**
 * @param {string} id Of a path in face.svg.
 * @param {string} outline
 */
export function setOutline(id, outline) {
  find(`#${id}`, SVGPathElement).setAttribute("d", outline);
}

/**
 * The curve from one corner to the other: an ellipse's when rounded, else one with pointed ends.
 * @param {Corners} corners
 * @param {number} y Where it crosses the middle.
 * @param {1 | -1} direction 1 for left to right.
 * @param {number} [bow] How deep a dip it has in the middle.
 */
function edge({ x, left, right, round }, y, direction, bow = 0) {
  const [from, to] = direction > 0 ? [left, right] : [right, left];
  const end = direction * x;
  const outer = end * (0.72 + 0.28 * round);
  const rise = 0.4 + 0.15 * round;
  const peak = direction * Math.min(bow * 3.5, x / 3);
  return `C${-outer} ${from + (y - from) * rise} ${-end * 0.55} ${y} ${-peak} ${y}` +
    `Q0 ${y + 2 * bow} ${peak} ${y}` +
    `C${end * 0.55} ${y} ${outer} ${to + (y - to) * rise} ${end} ${to}`;
}

/**
 * @param {Mouth} mouth
 * @param {Expression} expression
 * @returns {{width: number, corner: number, lowest: number}} Where the lips reach.
 */
export function drawMouth({ width, top, bottom, jaw, round, press, tuck, tongue, lisp }, expression) {
  const smile = expression.smile * (1 - 0.8 * round);
  const corner = (bottom - top) * (0.22 + 0.28 * round) - smile + press;
  const inner = {
    x: width + Math.max(smile, 0) * 0.5,
    left: corner + expression.slant,
    right: corner - expression.slant,
    round,
  };
  const outer = { ...inner, x: inner.x + 1 + 13 * round * round };
  const highest = -top - (10 + 4 * round - 6 * press - bottom / 16);
  const lowest = bottom + 15 + 2 * round - 9 * press - 7 * tuck - bottom / 12;

  const start = `M${-outer.x} ${corner + expression.slant}`;
  const seam = edge(outer, (bottom - top) / 2, -1);
  setOutline("upper-lip", `${start}${edge(outer, highest, 1, 2.4 - press)}${seam}Z`);
  setOutline("lower-lip", `${start}${edge(outer, lowest, 1)}${seam}Z`);
  setOutline("opening", `M${-inner.x} ${inner.left}${edge(inner, -top, 1)}${edge(inner, bottom, -1)}Z`);
  const shine = (bottom + lowest) / 2;
  setOutline("lip-shine", `M${-outer.x / 4} ${shine - 0.5}Q0 ${shine + 1.5} ${outer.x / 4} ${shine - 0.5}`);

  // Pursed lips stand in front of the teeth, and hide them.
  const hidden = 5 * round ** 4;
  const teeth = 5 + jaw + hidden;
  find("#upper-teeth", SVGGElement).setAttribute("transform", `translate(0 ${-hidden})`);
  find("#lower-teeth", SVGGElement).setAttribute("transform", `translate(0 ${teeth})`);
  const back = teeth - jaw * 0.36;
  const tip = back * (1 - tongue);
  setOutline("tongue", `M-34 ${teeth + 8}C-32 ${back} -20 ${back} -15 ${(back + tip) / 2}` +
    `C-10 ${tip - 2} 10 ${tip - 2} 15 ${(back + tip) / 2}C20 ${back} 32 ${back} 34 ${teeth + 8}Z`);
  setOutline("tongue-tip", `M-20 0C-20 ${23 * lisp} 20 ${23 * lisp} 20 0Z`);
  return { width: outer.x, corner, lowest };
}
