/* The waveform and spectrogram, with words above them and phonemes below. It draws only what is in
 * view, so a cut-scene costs no more than a line. */
import { percent, toneOf } from "lines.js";
import { isVowel, isWeak } from "motion.js";
import { Pen } from "pen.js";
import { FULL_SCALE, RATE_HZ } from "sound.js";
import { spectrogram } from "spectrogram.js";
import { SILENCE, indexAt } from "timeline.js";

/**
 * @typedef {import("pen.js").Lane} Lane
 * @typedef {import("timeline.js").Emotion} Emotion
 * @typedef {object} Scene
 * @property {import("lines.js").Line} line
 * @property {import("timeline.js").Timeline} timeline
 * @property {Int16Array} samples
 * @property {number} time
 * @property {number} chosen The phoneme that the tools work on, or -1.
 * @property {number | null} edge The time of the boundary under the pointer.
 */

const FLAG_HEIGHT = 17;
const RULER_STEPS = [0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 30];

/** @param {number} height Of the canvas. */
export function lanesOf(height) {
  const half = Math.floor((height - 84) / 2);
  return {
    words: { top: 0, height: 32 },
    wave: { top: 35, height: half },
    spectrum: { top: 35 + half, height: half },
    phonemes: { top: height - 46, height: 28 },
    ruler: { top: height - 15, height: 15 },
  };
}

export class Waveform {
  /** @type {(Lane & {left: number, right: number, cue: Emotion})[]} As last drawn. */
  flags = [];
  #canvas;
  #view;
  #pen;
  #lanes = lanesOf(0);
  /** What depends on the view alone is kept from frame to frame. */
  #kept = { key: "", samples: new Int16Array(), columns: /** @type {Lane[]} */ ([]) };
  #spectrum = document.createElement("canvas");

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("view.js").View} view
   */
  constructor(canvas, view) {
    this.#canvas = canvas;
    this.#view = view;
    this.#pen = new Pen(canvas, view);
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#pen.clear();
    this.#lanes = lanesOf(this.#canvas.clientHeight);
    this.#measure(scene.samples);
    this.#drawWords(scene);
    this.#drawSound(scene);
    this.#drawPhonemes(scene);
    this.#drawStrays(scene);
    this.#drawFlags(scene);
    this.#drawRuler();
    const foot = this.#lanes.ruler.top;
    this.#pen.ink("text").fillRect(Math.min(this.#view.x(scene.time) - 0.5, this.#view.width - 2), 0, 1.5, foot);
    if (scene.edge !== null) this.#pen.ink("fair").fillRect(this.#view.x(scene.edge) - 1, 0, 2, foot);
  }

  /**
   * @template {{start: number}} Item
   * @param {Item[]} items
   */
  #inView(items) {
    const { start, span } = this.#view;
    return items.slice(Math.max(indexAt(items, start), 0), indexAt(items, start + span) + 1);
  }

  /** @param {Int16Array} samples */
  #measure(samples) {
    const { start, span, width } = this.#view;
    const { top, height } = this.#lanes.wave;
    const key = [start, span, width, height, this.#pen.colour("text")].join();
    if (key === this.#kept.key && samples === this.#kept.samples) return;
    const perPixel = (span * RATE_HZ) / width;
    const scale = height / 2 / FULL_SCALE;
    const columns = Array.from({ length: width }, (_, x) => {
      const first = Math.floor(start * RATE_HZ + x * perPixel);
      const end = Math.min(first + perPixel, samples.length);
      let [low, high] = [0, 0];
      for (let i = first; i < end; i++) {
        low = Math.min(low, samples[i]);
        high = Math.max(high, samples[i]);
      }
      return { top: Math.round(top + height / 2 - high * scale), height: Math.max(Math.round((high - low) * scale), 1) };
    });
    this.#kept = { key, samples: /** @type {Int16Array<ArrayBuffer>} */ (samples), columns };

    const image = spectrogram(samples, this.#view);
    Object.assign(this.#spectrum, { width: image.width, height: image.height });
    const tint = /** @type {CanvasRenderingContext2D} */ (this.#spectrum.getContext("2d"));
    tint.putImageData(image, 0, 0);
    tint.globalCompositeOperation = "source-in";
    tint.fillStyle = this.#pen.colour("text");
    tint.fillRect(0, 0, image.width, image.height);
  }

  /** @param {Scene} scene */
  #drawWords({ timeline }) {
    const pen = this.#pen;
    for (const word of this.#inView(timeline.words)) {
      const tone = toneOf(word.confidence);
      const colour = tone === "plain" ? "muted" : tone;
      pen.ink(colour, 0.2);
      pen.box(word, this.#lanes.words);
      pen.ink(colour, 0.06);
      pen.box(word, this.#lanes.wave);
      const isDoubted = tone === "fair" || tone === "poor";
      pen.ink("text");
      pen.label(word, word.text, isDoubted ? 11 : 17, "600 13px");
      pen.ink(colour);
      if (isDoubted) pen.label(word, percent(word.confidence ?? 0), 25, "10px");
    }
  }

  /** @param {Scene} scene */
  #drawSound({ time }) {
    const played = Math.floor(this.#view.x(time));
    const context = this.#pen.ink(played < 0 ? "wave" : "accent");
    this.#kept.columns.forEach(({ top, height }, x) => {
      if (x === played) this.#pen.ink("wave");
      context.fillRect(x, top, 1, height);
    });
    const { top, height } = this.#lanes.spectrum;
    this.#pen.ink("page").fillRect(0, top, this.#view.width, height);
    context.drawImage(this.#spectrum, 0, top, this.#view.width, height);
  }

  /** @param {Scene} scene */
  #drawPhonemes({ timeline, time, chosen }) {
    const pen = this.#pen;
    const { phonemes: lane, spectrum } = this.#lanes;
    for (const phoneme of this.#inView(timeline.phonemes)) {
      const isRest = phoneme.phoneme === SILENCE;
      const isHeard = !isRest && phoneme === timeline.phonemes[indexAt(timeline.phonemes, time)];
      pen.ink("accent", 0.3).fillRect(this.#view.x(phoneme.start) - 0.5, spectrum.top, 1, spectrum.height);
      pen.ink(isHeard || isVowel(phoneme) ? "accent" : "muted", isHeard ? 1 : isRest ? 0.07 : 0.22);
      pen.box(phoneme, lane);
      if (phoneme === timeline.phonemes[chosen]) {
        pen.ink("text").lineWidth = 1.5;
        pen.context.stroke();
      }
      const bar = isRest ? 0 : 1 + phoneme.intensity / 8;
      pen.ink(isWeak(phoneme) ? "muted" : "accent", 0.7);
      pen.box(phoneme, { top: lane.top + lane.height - bar, height: bar });
      pen.ink(isHeard ? "panel" : isRest ? "muted" : "text");
      pen.label(phoneme, isRest ? "rest" : phoneme.phoneme, lane.top + 13, "11px");
    }
  }

  /** @param {Scene} scene */
  #drawStrays({ line }) {
    const { top, height } = this.#lanes.wave;
    for (const stray of this.#inView(line.strays)) {
      this.#pen.ink("fair", 0.2);
      this.#pen.box(stray, { top, height });
      this.#pen.ink("fair");
      this.#pen.label(stray, "not in the text", top + height - 7, "600 11px");
    }
  }

  /** @param {Scene} scene */
  #drawFlags({ line, timeline }) {
    const { wave, spectrum, phonemes } = this.#lanes;
    this.flags = [];
    for (const cue of this.#inView(timeline.emotions)) {
      const last = this.flags.at(-1);
      const isCrowded = last && this.#view.x(cue.start) < last.right && last.top < spectrum.top;
      const lane = { top: isCrowded ? last.top + FLAG_HEIGHT + 1 : wave.top, height: FLAG_HEIGHT };
      this.flags.push({ ...lane, ...this.#pen.flag(cue.start, cue.name, "cue", lane, spectrum.top), cue });
    }
    for (const { start } of this.#inView(line.faults)) {
      this.#pen.flag(start, "the game fails here", "poor", { top: spectrum.top, height: FLAG_HEIGHT }, phonemes.top);
    }
  }

  #drawRuler() {
    const { start, span, width } = this.#view;
    const { top } = this.#lanes.ruler;
    const step = RULER_STEPS.find((each) => (each / span) * width > 70) ?? span;
    this.#pen.font("10px", "left");
    const context = this.#pen.ink("muted");
    for (let tick = Math.ceil(start / step); tick * step < start + span; tick++) {
      const x = this.#view.x(tick * step);
      context.fillRect(x, top, 1, 6);
      const text = `${Number((tick * step).toFixed(2))} s`;
      if (x + 4 + context.measureText(text).width < width) context.fillText(text, x + 4, top + 8);
    }
  }
}
