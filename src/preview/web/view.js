/* Which part of a line the waveform shows, in seconds and in pixels. */
import { clamp } from "timeline.js";

const LEGIBLE_PIXELS_PER_SECOND = 180;
const MIN_SPAN = 0.3;
const MAX_SPAN = 60;

export class View {
  start = 0;
  span = 1;
  #canvas;
  #duration = 1;
  #firstSpan = 1;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.width = canvas.clientWidth;
  }

  get isZoomedIn() {
    return this.span < this.#firstSpan;
  }

  /** @param {number} duration Of a new line. */
  reset(duration) {
    this.width = this.#canvas.clientWidth;
    this.#duration = duration;
    this.span = this.#firstSpan = Math.min(duration, this.width / LEGIBLE_PIXELS_PER_SECOND || 1);
    this.start = 0;
  }

  /** @param {number} time */
  x(time) {
    return ((time - this.start) / this.span) * this.width;
  }

  /** @param {number} x */
  time(x) {
    return this.start + (x / this.width) * this.span;
  }

  /** @param {number} time */
  shows(time) {
    return time > this.start - 0.001 && time <= this.start + this.span;
  }

  /** @param {number} start */
  scrollTo(start) {
    this.start = clamp(start, 0, this.#duration - this.span);
  }

  /**
   * @param {number} steps Each halves the time in view.
   * @param {number} time Ends up at `place`.
   * @param {number} [place] As a share of the width.
   */
  zoom(steps, time, place = 0.5) {
    this.span = Math.min(clamp(this.span / 2 ** steps, MIN_SPAN, MAX_SPAN), this.#duration);
    this.scrollTo(time - this.span * place);
  }
}
