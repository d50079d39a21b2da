/* What is known of the selected line, and its words, which light up as they are spoken. */
import { fill, find, make } from "dom.js";
import { hasFailed, indexAt, percent, toneOf, verdict } from "lines.js";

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
    find("#name", HTMLElement).textContent = line.name;
    find("#transcript", HTMLElement).textContent = line.transcript ?? "None";
    find("#problem", HTMLElement).textContent =
      line.problem ?? (suspect ? "The recording probably says something else." : "");
    find(".details", HTMLElement).scrollTop = 0;
    fill(find("#badges", HTMLElement), makeBadges(line));
    fill(find("#notes", HTMLElement), notes.map((note) => make("li", note)));

    this.#words = words.map((word) => {
      const element = make("span", word.text, toneOf(line, word.confidence));
      if (line.rated) element.title = `${percent(word.confidence)} confidence`;
      element.addEventListener("click", () => this.#onSeek(word.start));
      return { ...word, element };
    });
    fill(find("#words", HTMLElement), this.#words.flatMap((word) => [word.element, " "]));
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
    const panel = find(".details", HTMLElement);
    const view = panel.getBoundingClientRect();
    const { top, bottom } = spoken.getBoundingClientRect();
    if (top < view.top || bottom > view.bottom) panel.scrollTop += top - view.top - view.height / 4;
  }
}
