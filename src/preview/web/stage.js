/* The chosen line on show: its sound, the playhead, and all that is drawn from them. */
import { Details } from "details.js";
import { find } from "dom.js";
import { drawFace } from "face.js";
import { expressionAt, mouthAt, nameOf, poseOf } from "motion.js";
import { Player } from "player.js";
import { RATE_HZ } from "sound.js";
import { SILENCE, clamp, indexAt, timelineOf } from "timeline.js";
import { View } from "view.js";
import { Waveform } from "waveform.js";

/** @typedef {import("lines.js").Line} Line */
/** @typedef {import("lines.js").Segment} Segment */

export class Stage {
  canvas = find("#waveform", HTMLCanvasElement);
  view = new View(this.canvas);
  waveform = new Waveform(this.canvas, this.view);
  player = new Player(this.view, (time) => this.#follow(time), (time) => this.seek(time));
  /** @type {Line | undefined} */
  line;
  /** @type {Segment[]} The line's, or an edit of them that is not stored yet. */
  segments = [];
  timeline = timelineOf([]);
  /** The phoneme that was last clicked, stepped onto or paused on. */
  chosen = 0;
  /** @type {(() => void) | null} For the editor's tools, which follow the chosen phoneme. */
  onChange = null;

  #details = new Details((word) => this.choose(word.first));
  #samples = new Int16Array();
  /** What the game plays, which is less than the timeline if the string is broken. */
  #played = this.timeline;
  /** @type {import("timeline.js").Timeline | null} During a drag. */
  #trial = null;
  /** @type {number | null} */
  #edge = null;
  #followsPlayhead = true;

  constructor() {
    find("#portrait", HTMLElement).prepend(find("#face", HTMLTemplateElement).content);
    find("#zoom-in", HTMLElement).addEventListener("click", () => this.zoom(1));
    find("#zoom-out", HTMLElement).addEventListener("click", () => this.zoom(-1));
    find("#shows-drawn", HTMLElement).addEventListener("change", () => this.draw());
    find("audio", HTMLAudioElement).addEventListener("play", () => (this.#followsPlayhead = true));
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    matchMedia("(prefers-color-scheme: light)").addEventListener("change", () => this.draw());
  }

  /**
   * @param {Line} line
   * @param {Segment[]} segments
   * @param {Int16Array<ArrayBuffer>} samples
   */
  open(line, segments, samples) {
    this.#samples = samples;
    this.view.reset(samples.length / RATE_HZ);
    this.chosen = Math.max(segments.findIndex(({ phoneme }) => phoneme !== SILENCE), 0);
    this.#followsPlayhead = true;
    this.#set(line, segments);
    this.player.load(samples);
  }

  /**
   * Shows an edit, or what the server said of one.
   * @param {Line} line
   * @param {Segment[]} segments
   */
  update(line, segments) {
    const wasHeld = this.#isHeld();
    this.#set(line, segments);
    if (wasHeld) this.choose(this.chosen);
    else this.draw();
  }

  /**
   * @param {Segment[] | null} segments What a drag would give.
   * @param {number | null} edge The time to mark.
   */
  tryOut(segments, edge) {
    if (!segments && !this.#trial && edge === this.#edge) return;
    this.#trial = segments && timelineOf(segments);
    this.#edge = edge;
    this.draw();
  }

  /** @param {number} time */
  seek(time) {
    this.chosen = Math.max(indexAt(this.timeline.phonemes, time), 0);
    this.#followsPlayhead = true;
    this.player.seek(time);
    this.onChange?.();
  }

  /** @param {number} index Of a phoneme. */
  choose(index) {
    const { phonemes } = this.timeline;
    this.seek(phonemes[clamp(index, 0, phonemes.length - 1)]?.start ?? 0);
  }

  /**
   * Stops the sound, which would otherwise run on from each step faster than keys repeat.
   * @param {1 | -1} direction
   * @param {boolean} byWord Else by phoneme.
   */
  step(direction, byWord) {
    const items = byWord ? this.timeline.words : this.timeline.phonemes;
    const { time, isPlaying } = this.player;
    this.player.pause();
    const index = direction > 0 ? indexAt(items, time) + 1
      : isPlaying ? Math.max(indexAt(items, time) - 1, 0) : indexAt(items, time - 0.005);
    if (items[index]) this.seek(items[index].start);
  }

  /** @param {number} steps */
  zoom(steps) {
    const { view, player: { time } } = this;
    view.zoom(steps, view.shows(time) ? time : view.start + view.span / 2);
    this.draw();
  }

  /** Lets the view stay where the user has put it, until the next seek or play. */
  leavePlayhead() {
    this.#followsPlayhead = false;
    this.draw();
  }

  draw() {
    const { line, player: { time } } = this;
    if (!line) return;
    const timeline = this.#trial ?? this.timeline;
    const played = this.#trial ?? this.#played;
    const spoken = time < played.duration ? played.phonemes[indexAt(played.phonemes, time)] : undefined;
    const expression = expressionAt(played, time);
    // In the game a short sound's pose is whole for only an instant, so a step holds that instant.
    drawFace(this.#isHeld() ? poseOf(spoken) : mouthAt(played, time), expression.pose);
    find("#pose", HTMLElement).textContent = !spoken && line.played && time < timeline.duration ? "stopped" : nameOf(spoken);
    find("#expression", HTMLElement).textContent = expression.name;
    this.#drawShape(line.shapes[indexAt(line.shapes, time)]?.name ?? "X");
    this.#details.draw(time);
    const chosen = this.onChange ? this.chosen : -1;
    this.waveform.draw({ line, timeline, samples: this.#samples, time, chosen, edge: this.#edge });
  }

  /**
   * @param {Line} line
   * @param {Segment[]} segments
   */
  #set(line, segments) {
    this.line = line;
    this.segments = segments;
    this.timeline = timelineOf(segments);
    this.#played = line.played && segments === line.segments ? timelineOf(line.played) : this.timeline;
    this.chosen = clamp(this.chosen, 0, segments.length - 1);
    this.#details.show(line, this.timeline);
    this.onChange?.();
  }

  #isHeld() {
    const start = this.timeline.phonemes[this.chosen]?.start;
    return !this.player.isPlaying && Math.abs(this.player.time - start) < 0.001;
  }

  /** @param {number} time */
  #follow(time) {
    if (this.#followsPlayhead && !this.view.shows(time)) this.view.scrollTo(time - this.view.span / 10);
    this.draw();
  }

  /** @param {string} name */
  #drawShape(name) {
    find("#drawn", HTMLElement).hidden = !find("#shows-drawn", HTMLInputElement).checked;
    find("#shape-name", HTMLElement).textContent = name;
    for (const mouth of document.querySelectorAll("[data-shape]")) {
      mouth.setAttribute("display", mouth.getAttribute("data-shape") === name ? "inline" : "none");
    }
  }
}
