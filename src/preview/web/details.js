/* What is known of the selected line, and its words, which light up as they are spoken. */
import { fill, find, make } from "dom.js";
import { hasFailed, indexAt, percent, toneOf, verdict } from "lines.js";
import { placeWords } from "transcript.js";

/** @typedef {import("lines.js").Line} Line */

const BASIS_BADGES = {
  transcript: null,
  recognition: "words were recognised",
  phonemes: "follows the audio",
  vocalisation: "no words",
};

/** @param {Line} line */
function makeBadges(line) {
  const { text, tone } = verdict(line);
  const isFigure = line.rated && !hasFailed(line);
  const facts = [line.language, line.status, BASIS_BADGES[line.timeline.basis]];
  return [
    make("span", isFigure ? `${text} confidence` : text, `badge ${tone}`),
    ...facts.flatMap((fact) => (fact ? [make("span", fact, "badge plain")] : [])),
  ];
}

export class Details {
  #panel = find("#words", HTMLElement);
  #onSeek;
  /** @type {(import("lines.js").Word & {element: HTMLElement})[]} */
  #words = [];
  /** @type {HTMLElement | undefined} */
  #spoken;

  /** @param {(time: number) => void} onSeek */
  constructor(onSeek) {
    this.#onSeek = onSeek;
  }

  /** @param {Line} line */
  show(line) {
    const { notes, suspect, words } = line.timeline;
    Object.assign(find("#name", HTMLElement), { textContent: line.name, title: line.name });
    find("#problem", HTMLElement).textContent =
      line.problem ?? (suspect ? "The recording probably says something else." : "");
    fill(find("#badges", HTMLElement), makeBadges(line));
    fill(find("#notes", HTMLElement), notes.map((note) => make("li", note)));

    // Words that the transcript does not hold, as after a hand edit, stand apart from it.
    const placed = placeWords(line.transcript ?? "", words);
    const pieces = placed ?? words.flatMap((word) => [{ text: word.text, word }, { text: " " }]);
    find("#transcript", HTMLElement).textContent =
      line.transcript === null ? "No transcript" : placed ? "" : `Transcript: ${line.transcript}`;
    this.#words = [];
    fill(this.#panel, pieces.map((piece) => this.#makePiece(line, piece)));
    this.#panel.scrollTop = 0;
  }

  /**
   * @param {Line} line
   * @param {import("transcript.js").Piece} piece
   */
  #makePiece(line, { text, word, isAside }) {
    if (!word) return isAside ? make("small", text, text.startsWith("{") ? "cue" : "") : text;
    const element = make("span", text, toneOf(line, word.confidence));
    if (line.rated) element.title = `${percent(word.confidence)} confidence`;
    element.addEventListener("click", () => this.#onSeek(word.start));
    this.#words.push({ ...word, element });
    return element;
  }

  /** @param {number} time */
  draw(time) {
    const word = this.#words[indexAt(this.#words, time)];
    const spoken = word && time < word.end ? word.element : undefined;
    if (spoken === this.#spoken) return;
    this.#spoken?.removeAttribute("aria-current");
    this.#spoken = spoken;
    if (!spoken) return;
    spoken.setAttribute("aria-current", "true");

    // Only the panel scrolls: scrollIntoView would also take a narrow page away from the face.
    const view = this.#panel.getBoundingClientRect();
    const { top, bottom } = spoken.getBoundingClientRect();
    if (top < view.top || bottom > view.bottom) this.#panel.scrollTop += top - view.top - view.height / 4;
  }
}
