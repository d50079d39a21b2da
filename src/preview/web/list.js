/* The list of lines, with its search box and language filter. */
import { fill, find, make } from "dom.js";
import { fold, hasFailed, verdict } from "lines.js";

/** @typedef {import("lines.js").Line} Line */
/** @typedef {{line: Line, element: HTMLElement, haystack: string}} Row */

/**
 * @param {Line} line
 * @param {number} index
 * @returns {Row}
 */
function makeRow(line, index) {
  const { text, tone } = verdict(line);
  const said = line.transcript ?? line.timeline.words.map((word) => word.text).join(" ");
  const element = make("div", "");
  element.id = `line-${index}`;
  element.role = "option";
  element.append(
    make("b", line.name),
    make("span", text, `badge ${tone}`),
    make("small", said.slice(0, 200)),
    make("small", line.status ? `${line.status} · ${line.language}` : line.language),
  );
  return { line, element, haystack: fold([line.name, said, text, line.status].join(" ")) };
}

export class LineList {
  #box = find("#lines", HTMLElement);
  #search = find("#search", HTMLInputElement);
  #language = find("#language", HTMLSelectElement);
  #rows;
  #onSelect;
  /** @type {Row[]} */
  #shown = [];
  /** @type {Row | undefined} */
  #selected;

  /**
   * @param {Line[]} lines
   * @param {(line: Line) => void} onSelect
   */
  constructor(lines, onSelect) {
    this.#rows = lines.map(makeRow);
    this.#onSelect = onSelect;
    for (const row of this.#rows) row.element.addEventListener("click", () => this.#select(row));
    for (const language of [...new Set(lines.map((line) => line.language))].sort()) {
      this.#language.add(new Option(language, language));
    }
    this.#search.addEventListener("input", () => this.#filter());
    this.#language.addEventListener("change", () => this.#filter());
    fill(this.#box, this.#rows.map((row) => row.element));
    this.#filter();
  }

  /** @param {number} step How many rows down to move the selection. */
  move(step) {
    const index = this.#selected ? this.#shown.indexOf(this.#selected) : -1;
    const row = this.#shown[index < 0 ? 0 : index + step];
    if (row) this.#select(row);
  }

  /** Leaves the search box for the lines that it found. */
  enter() {
    this.focus();
    this.move(0);
  }

  focus() {
    this.#box.focus({ preventScroll: true });
  }

  focusSearch() {
    this.#search.focus();
    this.#search.select();
  }

  /** @param {Row} row */
  #select(row) {
    this.#selected?.element.removeAttribute("aria-selected");
    this.#selected = row;
    row.element.setAttribute("aria-selected", "true");
    row.element.scrollIntoView({ block: "nearest" });
    this.#box.setAttribute("aria-activedescendant", row.element.id);
    this.#onSelect(row.line);
  }

  #filter() {
    const terms = fold(this.#search.value).split(/\s+/);
    const language = this.#language.value;
    for (const { line, element, haystack } of this.#rows) {
      element.hidden = (language !== "" && line.language !== language) ||
        !terms.every((term) => haystack.includes(term));
    }
    this.#shown = this.#rows.filter((row) => !row.element.hidden);
    this.#box.scrollTop = 0;
    find("#count", HTMLElement).textContent = this.#summary();
  }

  #summary() {
    const total = this.#rows.length;
    const lines = this.#shown.map((row) => row.line);
    const failed = lines.filter(hasFailed).length;
    const suspect = lines.filter((line) => line.timeline.suspect).length;
    return [
      `${lines.length < total ? `${lines.length} of ` : ""}${total} line${total === 1 ? "" : "s"}`,
      failed && `${failed} failed`,
      suspect && `${suspect} suspect`,
    ].filter(Boolean).join(" · ");
  }
}
