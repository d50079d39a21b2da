/* The pointer on the waveform: it seeks, pans and zooms, and in the editor it drags edges and cues. */
import { moveBoundary, moveCue, moveWordEdge } from "edits.js";
import { indexAt } from "timeline.js";
import { lanesOf } from "waveform.js";

/**
 * @typedef {import("lines.js").Segment} Segment
 * @typedef {{segments: Segment[], spans?: import("edits.js").Span[]}} Dragged
 * @typedef {object} Handle Something that can be dragged.
 * @property {number} time
 * @property {number} segment The one that starts there.
 * @property {string} hint
 * @property {(time: number) => Dragged} move
 */

const REACH_PIXELS = 6;
const SLACK_PIXELS = 3; // a click may move this far
const LINE_PIXELS = 16;
const WHEEL_PIXELS_PER_ZOOM = 300;

/**
 * @param {{start: number}[]} phonemes
 * @param {number} time
 * @returns {number} The phoneme whose start is nearest.
 */
function nearest(phonemes, time) {
  const index = Math.max(indexAt(phonemes, time), 0);
  const next = phonemes[index + 1];
  return next && next.start - time < time - phonemes[index].start ? index + 1 : index;
}

/**
 * @param {import("stage.js").Stage} stage
 * @param {PointerEvent} event
 * @returns {Handle | null}
 */
function handleAt({ view, waveform, canvas, segments, timeline }, { offsetX: x, offsetY: y }) {
  const { phonemes, words } = timeline;
  const flag = waveform.flags.find(({ left, right, top, height }) =>
    x >= left && x <= right && y >= top && y <= top + height);
  if (flag) {
    const { cue } = flag;
    const move = (/** @type {number} */ time) => ({ segments: moveCue(segments, cue, nearest(phonemes, time)) });
    return { time: cue.start, segment: cue.segment, hint: "Drag to move this emotion cue", move };
  }
  const lanes = lanesOf(canvas.clientHeight);
  const isOnWords = y < lanes.wave.top;
  if (!isOnWords && y < lanes.spectrum.top || y >= lanes.ruler.top) return null;
  const edges = isOnWords ? words.flatMap(({ first, after }) => [first, after]) : [...phonemes.keys()];
  const inner = edges.filter((edge) => edge > 0 && edge < phonemes.length);
  if (inner.length === 0) return null;
  const segment = inner[nearest(inner.map((edge) => phonemes[edge]), view.time(x))];
  const time = phonemes[segment].start;

  // The middle of a narrow phoneme is for choosing it.
  const under = phonemes[Math.max(indexAt(phonemes, view.time(x)), 0)];
  const reach = isOnWords ? REACH_PIXELS : Math.min(REACH_PIXELS, (view.x(under.end) - view.x(under.start)) / 3);
  if (Math.abs(view.x(time) - x) > reach) return null;
  return {
    time, segment,
    hint: isOnWords ? "Drag this edge, and the word's phonemes are fitted again" : "Drag to move this boundary",
    move: (to) => (isOnWords ? moveWordEdge(segments, segment, Math.round(100 * to))
      : { segments: moveBoundary(segments, segment, Math.round(100 * to)) }),
  };
}

/** @param {import("stage.js").Stage} stage */
function listenToWheel(stage) {
  const { canvas, view } = stage;
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const pixels = (event.deltaX + event.deltaY) * unit;
    if (event.ctrlKey) view.zoom(-pixels / WHEEL_PIXELS_PER_ZOOM, view.time(event.offsetX), event.offsetX / view.width);
    else view.scrollTo(view.time(pixels));
    stage.leavePlayhead();
  }, { passive: false });
}

/**
 * @param {import("stage.js").Stage} stage
 * @param {((dragged: Dragged) => void) | null} onDrop Null where nothing can be edited.
 */
export function listenToPointer(stage, onDrop) {
  const { canvas, view } = stage;
  /** @type {{handle: Handle | null, x: number, result?: Dragged} | null} */
  let press = null;
  /** @param {PointerEvent} event */
  const grasp = (event) => (onDrop && stage.segments.length > 0 ? handleAt(stage, event) : null);
  /** @param {PointerEvent} event */
  const seek = ({ offsetX, offsetY }) => {
    const { phonemes, ruler } = lanesOf(canvas.clientHeight);
    const time = view.time(offsetX);
    if (offsetY >= phonemes.top && offsetY < ruler.top) stage.choose(indexAt(stage.timeline.phonemes, time));
    else stage.seek(time);
  };
  const cancel = () => {
    press = null;
    stage.tryOut(null, null);
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    press = { handle: grasp(event), x: event.offsetX };
    if (!press.handle) seek(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!press) {
      const handle = grasp(event);
      canvas.style.cursor = handle ? "col-resize" : "";
      canvas.title = handle?.hint ?? "";
      stage.tryOut(null, handle?.time ?? null);
    } else if (!press.handle) {
      seek(event);
    } else if (press.result || Math.abs(event.offsetX - press.x) >= SLACK_PIXELS) {
      const time = press.handle.time + view.time(event.offsetX) - view.time(press.x);
      press.result = press.handle.move(time);
      stage.tryOut(press.result.segments, time);
    }
  });
  canvas.addEventListener("pointerup", () => {
    const { handle, result } = press ?? {};
    cancel();
    if (result) onDrop?.(result);
    if (handle) stage.choose(handle.segment);
  });
  canvas.addEventListener("pointerleave", () => press || cancel());
  canvas.addEventListener("pointercancel", cancel);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && cancel());
  listenToWheel(stage);
}
