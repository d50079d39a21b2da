/* Plays a recording, keeps the controls in step, and says when there is a new moment to draw. */
import { find } from "dom.js";
import { RATE_HZ, wavFile } from "sound.js";
import { clamp } from "timeline.js";

export class Player {
  #audio = document.body.appendChild(new Audio());
  #button = find("#play", HTMLButtonElement);
  #position = find("#position", HTMLInputElement);
  #speed = find("#speed", HTMLSelectElement);
  #loop = find("#loop", HTMLInputElement);
  #clock = find("#clock", HTMLElement);
  #duration = 0;
  /** Where the playhead goes back to when the sound has run out. */
  #origin = 0;
  #frame = 0;
  #view;
  #onTime;
  #onPick;

  /**
   * @param {import("view.js").View} view While it is zoomed in, only what it shows loops.
   * @param {(time: number) => void} onTime
   * @param {(time: number) => void} onPick For a time at which the user has paused or put the slider.
   */
  constructor(view, onTime, onPick) {
    this.#view = view;
    this.#onTime = onTime;
    this.#onPick = onPick;
    this.#button.addEventListener("click", () => this.toggle());
    this.#position.addEventListener("input", () => onPick(this.#position.valueAsNumber));
    this.#speed.addEventListener("change", () => this.#applySettings());
    this.#loop.addEventListener("change", () => this.#applySettings());
    this.#audio.addEventListener("ended", () => this.#audio.ended && this.#origin < this.time && this.seek(this.#origin));
    // A hidden tab draws no frames, and there timeupdate keeps the loop going.
    for (const event of ["play", "pause", "timeupdate"]) this.#audio.addEventListener(event, () => this.refresh());
  }

  get time() {
    return this.#audio.currentTime;
  }

  get isPlaying() {
    return !this.#audio.paused;
  }

  /** @param {Int16Array<ArrayBuffer>} samples */
  load(samples) {
    URL.revokeObjectURL(this.#audio.src);
    this.#audio.src = URL.createObjectURL(wavFile(samples));
    // A seek in a sound that had not loaded yet would carry over to this one.
    this.#audio.currentTime = this.#origin = 0;
    this.#duration = samples.length / RATE_HZ;
    this.#position.max = this.#duration.toFixed(2);
    this.#applySettings();
    this.refresh();
  }

  pause() {
    this.#audio.pause();
  }

  toggle() {
    if (this.isPlaying) {
      this.pause();
      this.#onPick(this.time);
      return;
    }
    this.#audio.play().catch((error) => {
      // Pausing or moving on before the sound has started is no fault.
      if (error.name !== "AbortError") this.#clock.textContent = `Cannot play: ${error.message}`;
    });
  }

  /** @param {number} time */
  seek(time) {
    this.#audio.currentTime = clamp(time, 0, this.#duration);
    this.#origin = this.time;
    this.refresh();
  }

  nextSpeed() {
    this.#speed.selectedIndex = (this.#speed.selectedIndex + 1) % this.#speed.length;
    this.#applySettings();
  }

  toggleLoop() {
    this.#loop.click();
  }

  /** Draws the present moment, and goes on doing so while the sound plays. */
  refresh() {
    if (this.isPlaying && this.#loop.checked && this.#view.isZoomedIn && !this.#view.shows(this.time)) {
      this.#audio.currentTime = this.#view.start;
    }
    const { time } = this;
    const { paused } = this.#audio;
    const action = paused ? "Play" : "Pause";
    if (this.#button.textContent !== action) this.#button.textContent = action;
    this.#position.valueAsNumber = time;
    this.#clock.textContent = `${time.toFixed(2)} / ${this.#duration.toFixed(2)} s`;
    this.#onTime(time);
    cancelAnimationFrame(this.#frame);
    if (!paused) this.#frame = requestAnimationFrame(() => this.refresh());
  }

  #applySettings() {
    this.#audio.playbackRate = this.#audio.defaultPlaybackRate = Number(this.#speed.value);
    this.#audio.loop = this.#loop.checked;
  }
}
