/* The face's poses for each phoneme and emotion. Lengths are in the units of face.svg. */

export const REST = {
  width: 43, //  from the middle to a corner
  top: 0, //     how far the upper lip is raised
  bottom: 0, //  how far the lower lip is dropped
  jaw: 0, //     the gap between the teeth
  round: 0, //   0 to 1, as are the rest
  press: 0, //   both lips thinned against each other
  tuck: 0, //    the lower lip drawn under the teeth
  tongue: 0, //  its tip raised
  lisp: 0, //    its tip between the teeth
};

/** @typedef {typeof REST} Mouth */

/** @type {Record<string, Partial<Mouth>>} */
const MOUTH_GROUPS = {
  "SIL": {},
  "P B M": { width: 41, press: 1 },
  "F V": { width: 42, top: 7, bottom: 3, jaw: 4, tuck: 1 },
  "TH DH": { width: 42, top: 5, bottom: 17, jaw: 9, tongue: 0.6, lisp: 1 },
  "T D N": { width: 43, top: 5, bottom: 16, jaw: 5, tongue: 1 },
  "L": { width: 40, top: 5, bottom: 28, jaw: 19, round: 0.2, tongue: 1 },
  "K G NG": { width: 42, top: 4, bottom: 19, jaw: 9 },
  "HH": { width: 41, top: 4, bottom: 24, jaw: 15, round: 0.15 },
  "S Z": { width: 46, top: 5, bottom: 14, jaw: 1 },
  "CH JH SH ZH": { width: 31, top: 8, bottom: 17, jaw: 2, round: 0.7 },
  "R ER": { width: 29, top: 5, bottom: 17, jaw: 8, round: 0.6, tongue: 0.3 },
  "AA AY": { width: 40, top: 6, bottom: 43, jaw: 33, round: 0.4 },
  "AW": { width: 35, top: 6, bottom: 39, jaw: 30, round: 0.6 },
  "AE": { width: 46, top: 7, bottom: 35, jaw: 25, round: 0.1 },
  "AH": { width: 40, top: 5, bottom: 29, jaw: 20, round: 0.25 },
  "EH EY": { width: 46, top: 6, bottom: 26, jaw: 16 },
  "IH": { width: 46, top: 5, bottom: 19, jaw: 9 },
  "IY Y": { width: 50, top: 6, bottom: 16, jaw: 5 },
  "AO OY": { width: 27, top: 5, bottom: 35, jaw: 28, round: 0.9 },
  "OW": { width: 20, top: 3, bottom: 27, jaw: 23, round: 1 },
  "UH": { width: 21, top: 2, bottom: 17, jaw: 14, round: 0.9 },
  "UW W": { width: 11, top: 0, bottom: 13, jaw: 13, round: 1 },
};

/** @type {Map<string, Mouth>} */
export const MOUTHS = new Map(Object.entries(MOUTH_GROUPS).flatMap(([phonemes, mouth]) =>
  phonemes.split(" ").map((phoneme) => [phoneme, { ...REST, ...mouth }])));

export const IDLE = {
  leftInner: 0, //   how far each end of each brow is raised
  leftOuter: 0,
  rightInner: 0,
  rightOuter: 0,
  knit: 0, //        0 to 1: the brows drawn together
  worry: 0, //       0 to 1: lines across the forehead
  leftLid: 1, //     how far each upper lid is open; 1 is usual
  rightLid: 1,
  squint: 0, //      0 to 1: the lower lids raised
  smile: 0, //       how far the corners of the mouth are raised
  slant: 0, //       how much further the right one is
};

/** @typedef {typeof IDLE} Expression */

/** @type {Record<string, Partial<Expression>>} */
const EMOTIONS = {
  idle: {},
  furrow: {
    leftInner: -10, rightInner: -10, leftOuter: 2, rightOuter: 2, knit: 1,
    leftLid: 0.7, rightLid: 0.7, squint: 0.3, smile: -3,
  },
  confused: {
    leftInner: 8, rightInner: 3, leftOuter: -3, rightOuter: -4, knit: 0.6, worry: 0.5,
    rightLid: 0.8, smile: -2, slant: -3,
  },
  puzzled: {
    leftInner: -6, leftOuter: -3, rightInner: 7, rightOuter: 13, knit: 0.3, worry: 0.4,
    leftLid: 0.65, rightLid: 1.2, slant: 3,
  },
  scared: {
    leftInner: 15, rightInner: 15, leftOuter: 4, rightOuter: 4, knit: 0.4, worry: 1,
    leftLid: 1.55, rightLid: 1.55, smile: -6,
  },
  happy: { leftInner: 4, rightInner: 4, leftOuter: 4, rightOuter: 4, squint: 0.6, smile: 9 },
  pain: {
    leftInner: 1, rightInner: 1, leftOuter: -9, rightOuter: -9, knit: 1, worry: 0.4,
    leftLid: 0.2, rightLid: 0.3, squint: 0.8, smile: -8,
  },
};

/** @type {Map<string, Expression>} */
export const EXPRESSIONS = new Map(
  Object.entries(EMOTIONS).map(([name, expression]) => [name, { ...IDLE, ...expression }]));
