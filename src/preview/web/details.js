/* What is known of the chosen line, and its words, which light up as they are spoken. */
import { fill, find, make } from "dom.js";
import { percent, toneOf, verdict } from "lines.js";
import { indexAt } from "timeline.js";
import { placeWords } from "transcript.js";

/** @typedef {import("lines.js").Line} Line */
/** @typedef {import("timeline.js").Word} Word */

const BASIS_BADGES = {
  transcript: null,
  recognition: "words were recognised",
  phonemes: "follows the audio",
  vocalisation: "no words",
};
const MOST_FAULTS = 3;

/** @param {Line} line */
function makeBadges(line) {
  const { text, tone } = verdict(line);
  const facts = [line.language, line.status, BASIS_BADGES[line.basis]];
  return [
    make("span", text.endsWith("%") ? `${text} confidence` : text, `badge ${tone}`),
    ...facts.flatMap((fact) => (fact ? [make("span", fact, "badge plain")] : [])),
  ];
}

/** @param {Line} line */
function describeProblems({ problem, faults, suspect, generated, stored }) {
  if (problem !== null) return [problem];
  if (faults.length > 0) return faults.slice(0, MOST_FAULTS).map(({ message }) => message);
  if (!suspect) return [];
  return [generated || !stored ? "The recording probably says something else."
    : "This string does not fit the recording."];
}

export class Details {
  #panel = find("#words", HTMLElement);
  #visemes = find("#visemes", HTMLElement);
  #copy = find("#copy", HTMLButtonElement);
  #onChoose;
  /** @type {(Word & {element: HTMLElement})[]} */
  #words = [];
  /** @type {HTMLElement | undefined} */
  #spoken;

  /** @param {(word: Word) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
    this.#copy.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(this.#visemes.textContent ?? "");
        this.#copy.textContent = "Copied";
      } catch {
        getSelection()?.selectAllChildren(this.#visemes);
        this.#copy.textContent = "Press Ctrl+C";
      }
    });
  }

  /**
   * @param {Line} line
   * @param {import("timeline.js").Timeline} timeline
   */
  show(line, { words }) {
    find("#name", HTMLElement).textContent = line.name;
    fill(find("#problem", HTMLElement), describeProblems(line).map((text) => make("p", text)));
    fill(find("#badges", HTMLElement), makeBadges(line));

    // Words that the transcript does not hold, as after a hand edit, stand apart from it.
    const placed = placeWords(line.transcript ?? "", words);
    const pieces = placed ?? words.flatMap((word) => [{ text: word.text, word }, { text: " " }]);
    const notes = [
      line.transcript === null ? "There is no transcript" : !placed && `Transcript: ${line.transcript}`,
      line.suspect && line.heard && `It sounds like: ${line.heard}`,
      ...line.notes,
    ];
    fill(find("#notes", HTMLElement), notes.flatMap((note) => (note ? [make("li", note)] : [])));
    this.#words = [];
    fill(this.#panel, pieces.map((piece) => this.#makePiece(piece, words.length > 0)));

    find("#string", HTMLElement).hidden = line.visemes === null;
    this.#visemes.textContent = line.visemes;
    Object.assign(find("#file", HTMLElement), { textContent: line.file ?? "", title: line.file ?? "" });
    this.#copy.textContent = "Copy";
  }

  /**
   * @param {import("transcript.js").Piece} piece
   * @param {boolean} hasTimes Whether any word of the line has.
   */
  #makePiece({ text, word, isAside, letters }, hasTimes) {
    if (isAside) return make("small", text, text.startsWith("{") ? "cue" : "");
    if (!word) {
      return letters && hasTimes
        ? Object.assign(make("del", text), { title: "Not heard, so the mouth does not say it" }) : text;
    }
    const element = make("span", text, toneOf(word.confidence));
    if (word.confidence !== undefined) element.title = `${percent(word.confidence)} confidence that this is what is said here`;
    element.addEventListener("click", () => this.#onChoose(word));
    this.#words.push({ ...word, element });
    return element;
  }

  /** @param {number} time */
  draw(time) {
    const word = this.#words[indexAt(this.#words, time)];
    const spoken = word && time < word.end - 0.001 ? word.element : undefined;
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
