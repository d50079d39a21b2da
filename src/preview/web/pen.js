/* Draws boxes and labels on the waveform's canvas, in the page's colours. */

/** @typedef {{top: number, height: number}} Lane In pixels. */
/** @typedef {import("lines.js").Stretch} Stretch */

export class Pen {
  #style;
  #view;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("view.js").View} view
   */
  constructor(canvas, view) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#style = getComputedStyle(canvas);
    this.#view = view;
  }

  clear() {
    const { canvas } = this.context;
    this.#view.width = canvas.clientWidth;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) => Math.round(size * devicePixelRatio));
    if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
    this.context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
    this.context.textBaseline = "middle";
  }

  /** @param {string} name Of a variable of page.css. */
  colour(name) {
    return this.#style.getPropertyValue(`--${name}`);
  }

  /**
   * @param {string} colour
   * @param {number} [opacity]
   */
  ink(colour, opacity = 1) {
    this.context.fillStyle = this.context.strokeStyle = this.colour(colour);
    this.context.globalAlpha = opacity;
    return this.context;
  }

  /**
   * @param {string} font Its weight and size.
   * @param {CanvasTextAlign} align
   */
  font(font, align) {
    this.context.font = `${font} ${this.#style.fontFamily}`;
    this.context.textAlign = align;
  }

  /**
   * @param {Stretch} item
   * @param {Lane} lane
   */
  box({ start, end }, { top, height }) {
    const left = this.#view.x(start);
    this.context.beginPath();
    this.context.roundRect(left + 0.75, top, Math.max(this.#view.x(end) - left - 1.5, 0.5), height, 4);
    this.context.fill();
  }

  /**
   * Centres text on an item, squeezing it a little if need be, or leaves it out.
   * @param {Stretch} item
   * @param {string} text
   * @param {number} y
   * @param {string} font
   */
  label({ start, end }, text, y, font) {
    const left = Math.max(this.#view.x(start), 0);
    const right = Math.min(this.#view.x(end), this.#view.width);
    const room = right - left - 2;
    this.font(font, "center");
    if (this.context.measureText(text).width * 0.6 < room) this.context.fillText(text, (left + right) / 2, y, room);
  }

  /**
   * A flag on a pole.
   * @param {number} time
   * @param {string} text
   * @param {string} colour
   * @param {Lane} flag
   * @param {number} foot Where the pole ends.
   * @returns {{left: number, right: number}} Of the flag.
   */
  flag(time, text, colour, { top, height }, foot) {
    this.font("600 12px", "left");
    const x = this.#view.x(time);
    const width = this.context.measureText(text).width + 10;
    const left = Math.min(x, this.#view.width - width);
    this.ink(colour).fillRect(x, top, 1.5, foot - top);
    this.context.fillRect(left, top, width, height);
    this.ink("panel").fillText(text, left + 5, top + height / 2 + 0.5);
    return { left, right: left + width };
  }
}
