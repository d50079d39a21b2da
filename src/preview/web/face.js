/* Draws the head, eyes and brows in face.svg. */
import { find } from "dom.js";
import { drawMouth, setOutline } from "mouth.js";

/** @typedef {import("poses.js").Expression} Expression */

const MOUTH_Y = 86;

/**
 * @param {(side: number) => string} outline For the side of the picture at x = -1 or 1.
 */
const bothSides = (outline) => outline(-1) + outline(1);

/**
 * @param {number} drop How far the chin is lowered.
 * @param {ReturnType<typeof drawMouth>} lips
 */
function drawJaw(drop, { width, corner, lowest }) {
  const angle = 98 + drop * 0.45;
  const chin = 168 + drop;
  const cheek = 97 - drop * 0.12;
  setOutline("head", `M-112-70C-114-150-70-184 0-184S114-150 112-70C114-20 112 40 ${cheek} ${angle}` +
    `C${cheek - 6} ${angle + 22} 58 ${chin - 16} 38 ${chin - 4}Q0 ${chin + 7} -38 ${chin - 4}` +
    `C-58 ${chin - 16} ${6 - cheek} ${angle + 22} ${-cheek} ${angle}C-112 40-114-20-112-70Z`);
  const y = MOUTH_Y + corner;
  setOutline("folds", bothSides((side) =>
    `M${side * 31} 36Q${side * (width * 0.6 + 24)} ${y / 2 + 12} ${side * (width * 0.7 + 26)} ${y - 2}`));
  const dimple = MOUTH_Y + lowest + 11;
  setOutline("chin", `M-15 ${dimple + 1}Q0 ${dimple - 4} 15 ${dimple + 1}`);
}

/** @param {Expression} expression */
function drawEyes({ leftLid, rightLid, squint }) {
  /** @param {number} side */
  const top = (side) => -25 - 17 * (side < 0 ? leftLid : rightLid);
  const bottom = -17 - 7 * squint;
  /** @param {number} side */
  const upper = (side) =>
    `M${side * 25} -25C${side * 34} ${top(side)} ${side * 60} ${top(side)} ${side * 72} -27`;
  /** @param {number} side */
  const lower = (side) => `C${side * 62} ${bottom} ${side * 38} ${bottom} ${side * 25} -25`;
  setOutline("eyes", bothSides((side) => `${upper(side)}${lower(side)}Z`));
  setOutline("lashes", bothSides(upper));
  setOutline("lower-lids", bothSides((side) => `M${side * 72} -27${lower(side)}`));
  setOutline("creases", bothSides((side) => {
    const y = Math.min(top(side) - 6, -42);
    return `M${side * 26} -33C${side * 36} ${y} ${side * 60} ${y} ${side * 73} -34`;
  }));
}

/** @param {Expression} expression */
function drawBrows({ leftInner, leftOuter, rightInner, rightOuter, knit, worry }) {
  setOutline("brows", bothSides((side) => {
    const inner = -54 - (side < 0 ? leftInner : rightInner);
    const outer = -54 - (side < 0 ? leftOuter : rightOuter);
    const arch = (inner + 3 * outer) / 4 - 5;
    const x = 18 - 5 * knit;
    return `M${side * x} ${inner}L${side * (x + 2)} ${inner - 10}` +
      `Q${side * 44} ${(inner + arch) / 2 - 12} ${side * 66} ${arch - 8}L${side * 84} ${outer + 1}` +
      `L${side * 64} ${arch}Q${side * 42} ${(inner + arch) / 2 - 1} ${side * x} ${inner}Z`;
  }));
  find("#knit-lines", SVGPathElement).style.opacity = String(0.8 * knit);
  find("#worry-lines", SVGPathElement).style.opacity = String(0.1 + 0.6 * worry);
}

/**
 * @param {import("poses.js").Mouth} mouth
 * @param {Expression} expression
 */
export function drawFace(mouth, expression) {
  drawJaw(mouth.jaw * 0.8, drawMouth(mouth, expression));
  drawEyes(expression);
  drawBrows(expression);
}
