/* The waveform, with emotion cues and words above it and phonemes below. It draws only what is in
 * view, so a cut-scene costs no more than a line. */
import { find } from "dom.js";
import { indexAt, percent, toneOf } from "lines.js";
import { isVowel, isWeak } from "motion.js";
import { FULL_SCALE, RATE_HZ } from "sound.js";

/** @typedef {import("lines.js").Line} Line */
/** @typedef {{top: number, height: number}} Lane In pixels. */

const WORDS = { top: 0, height: 36 };
const WAVE = { top: 42, height: 96 };
const PHONEMES = { top: 144, height: 26 };
const RULER = { top: 174, height: 16 };
const CUE_HEIGHT = 17;

const LEGIBLE_PIXELS_PER_SECOND = 180;
const MIN_SPAN = 0.4; // seconds in view
const MAX_SPAN = 60;
const RULER_STEPS = [0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 30];

export class Waveform {
  #canvas = find("#waveform", HTMLCanvasElement);
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #style = getComputedStyle(this.#canvas);
  /** @type {Line | undefined} */
  #line;
  #samples = new Int16Array();
  /** @type {Lane[]} The wave in view, kept from frame to frame. */
  #columns = [];
  #start = 0;
  #span = 1;
  #width = 0;
  #time = 0;

  /** @param {(time: number) => void} onSeek */
  constructor(onSeek) {
    /** @param {PointerEvent} event */
    const seek = (event) => onSeek(this.#start + (event.offsetX / this.#width) * this.#span);
    this.#canvas.addEventListener("pointerdown", (event) => event.button === 0 && seek(event));
    this.#canvas.addEventListener("pointermove", (event) => event.buttons === 1 && seek(event));
    find("#zoom-in", HTMLElement).addEventListener("click", () => this.zoom(1));
    find("#zoom-out", HTMLElement).addEventListener("click", () => this.zoom(-1));
    new ResizeObserver(() => this.draw(this.#time)).observe(this.#canvas);
    matchMedia("(prefers-color-scheme: light)").addEventListener("change", () => this.draw(this.#time));
  }

  get #duration() {
    return this.#samples.length / RATE_HZ;
  }

  /**
   * @param {Line} line
   * @param {Int16Array<ArrayBuffer>} samples
   */
  show(line, samples) {
    this.#line = line;
    this.#samples = samples;
    this.#span = Math.min(this.#duration, this.#canvas.clientWidth / LEGIBLE_PIXELS_PER_SECOND || 1);
    this.#scrollTo(0);
  }

  /** @param {number} steps Each halves the time in view. */
  zoom(steps) {
    this.#span = Math.min(Math.max(this.#span / 2 ** steps, MIN_SPAN), MAX_SPAN, this.#duration);
    this.#scrollTo(this.#time - this.#span / 2);
    this.draw(this.#time);
  }

  /** @param {number} time */
  draw(time) {
    this.#time = time;
    if (!this.#line) return;
    if (time < this.#start || time > this.#start + this.#span) this.#scrollTo(time - this.#span / 10);
    this.#clear();
    this.#drawWords(this.#line);
    this.#drawWave();
    this.#drawPhonemes(this.#line);
    this.#drawEmotions(this.#line);
    this.#drawRuler();
    this.#ink("text").fillRect(Math.min(this.#x(time), this.#width - 2), 0, 2, RULER.top);
  }

  /** @param {number} start */
  #scrollTo(start) {
    this.#start = Math.max(Math.min(start, this.#duration - this.#span), 0);
    this.#columns = [];
  }

  #clear() {
    const { clientWidth, clientHeight } = this.#canvas;
    this.#width = clientWidth;
    this.#canvas.width = clientWidth * devicePixelRatio;
    this.#canvas.height = clientHeight * devicePixelRatio;
    this.#pen.scale(devicePixelRatio, devicePixelRatio);
    this.#pen.textBaseline = "middle";
  }

  /** @param {number} time */
  #x(time) {
    return ((time - this.#start) / this.#span) * this.#width;
  }

  /**
   * @param {string} colour A variable of page.css.
   * @param {number} [opacity]
   */
  #ink(colour, opacity = 1) {
    this.#pen.fillStyle = this.#style.getPropertyValue(`--${colour}`);
    this.#pen.globalAlpha = opacity;
    return this.#pen;
  }

  /**
   * @template {{start: number}} Item
   * @param {Item[]} items
   */
  #inView(items) {
    const first = Math.max(indexAt(items, this.#start), 0);
    return items.slice(first, indexAt(items, this.#start + this.#span) + 1);
  }

  /**
   * @param {{start: number, end: number}} item
   * @param {Lane} lane
   */
  #box({ start, end }, { top, height }) {
    const width = Math.max(this.#x(end) - this.#x(start) - 1, 0.5);
    this.#pen.beginPath();
    this.#pen.roundRect(this.#x(start) + 0.5, top, width, height, 4);
    this.#pen.fill();
  }

  /**
   * Centres text on an item, squeezing it a little if need be, or leaves it out.
   * @param {{start: number, end: number}} item
   * @param {string} text
   * @param {number} y
   * @param {string} font Its weight and size.
   */
  #label({ start, end }, text, y, font) {
    const left = Math.max(this.#x(start), 0);
    const right = Math.min(this.#x(end), this.#width);
    const room = right - left - 2;
    this.#pen.font = `${font} ${this.#style.fontFamily}`;
    this.#pen.textAlign = "center";
    if (this.#pen.measureText(text).width * 0.6 < room) this.#pen.fillText(text, (left + right) / 2, y, room);
  }

  /** @param {Line} line */
  #drawWords(line) {
    for (const word of this.#inView(line.timeline.words)) {
      const colour = line.rated ? toneOf(line, word.confidence) : "muted";
      this.#ink(colour, 0.18);
      this.#box(word, WORDS);
      this.#ink(colour, 0.06);
      this.#box(word, WAVE);
      this.#ink("text");
      const isDoubted = line.rated && colour !== "good";
      this.#label(word, word.text, isDoubted ? 12 : 18, "600 13px");
      this.#ink(colour);
      if (isDoubted) this.#label(word, percent(word.confidence), 27, "10px");
    }
  }

  /** @returns {Lane[]} One for each pixel. */
  #measureWave() {
    const perPixel = (this.#span * RATE_HZ) / this.#width;
    const scale = WAVE.height / 2 / FULL_SCALE;
    return Array.from({ length: this.#width }, (_, x) => {
      const first = Math.floor(this.#start * RATE_HZ + x * perPixel);
      const end = Math.min(first + perPixel, this.#samples.length);
      let [low, high] = [0, 0];
      for (let i = first; i < end; i++) {
        low = Math.min(low, this.#samples[i]);
        high = Math.max(high, this.#samples[i]);
      }
      const top = WAVE.top + WAVE.height / 2 - high * scale;
      return { top: Math.round(top), height: Math.max(Math.round((high - low) * scale), 1) };
    });
  }

  #drawWave() {
    if (this.#columns.length !== this.#width) this.#columns = this.#measureWave();
    const played = Math.floor(this.#x(this.#time));
    this.#ink("accent");
    this.#columns.forEach(({ top, height }, x) => {
      if (x === played) this.#ink("wave");
      this.#pen.fillRect(x, top, 1, height);
    });
  }

  /** @param {Line} line */
  #drawPhonemes(line) {
    for (const phoneme of this.#inView(line.timeline.phonemes)) {
      if (phoneme.phoneme === "SIL") continue;
      const isHeard = phoneme.start <= this.#time && this.#time < phoneme.end;
      this.#ink(isHeard || isVowel(phoneme) ? "accent" : "muted", isHeard ? 1 : 0.18);
      this.#box(phoneme, PHONEMES);
      const bar = 1 + 3 * phoneme.intensity;
      this.#ink(isWeak(phoneme) ? "muted" : "accent", 0.7);
      this.#box(phoneme, { top: PHONEMES.top + PHONEMES.height - bar, height: bar });
      this.#ink(isHeard ? "panel" : "text");
      this.#label(phoneme, phoneme.phoneme, PHONEMES.top + 12, "11px");
    }
  }

  /** @param {Line} line */
  #drawEmotions(line) {
    this.#pen.font = `600 12px ${this.#style.fontFamily}`;
    this.#pen.textAlign = "left";
    let [taken, top] = [-Infinity, WAVE.top];
    for (const { start, name } of this.#inView(line.timeline.emotions)) {
      const x = this.#x(start);
      const width = this.#pen.measureText(name).width + 10;
      const left = Math.min(x, this.#width - width);
      top = left < taken && top < WAVE.top + WAVE.height / 2 ? top + CUE_HEIGHT + 1 : WAVE.top;
      taken = left + width;
      this.#ink("cue").fillRect(x, WAVE.top, 1.5, WAVE.height);
      this.#pen.fillRect(left, top, width, CUE_HEIGHT);
      this.#ink("panel").fillText(name, left + 5, top + 9);
    }
  }

  #drawRuler() {
    const step = RULER_STEPS.find((each) => (each / this.#span) * this.#width > 70) ?? MAX_SPAN;
    this.#pen.font = `10px ${this.#style.fontFamily}`;
    for (let tick = Math.ceil(this.#start / step); tick * step < this.#start + this.#span; tick++) {
      const x = this.#x(tick * step);
      this.#ink("muted").fillRect(x, RULER.top, 1, 6);
      const text = `${Number((tick * step).toFixed(2))} s`;
      const fits = x + 4 + this.#pen.measureText(text).width < this.#width;
      if (fits) this.#pen.fillText(text, x + 4, RULER.top + 8);
    }
  }
}
