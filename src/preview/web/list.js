/* The list of lines, with its search box and language filter. Only the rows in view exist. */
import { fill, find, make } from "dom.js";
import { compareLines, flawOf, fold, verdict } from "lines.js";

/** @typedef {import("lines.js").Line} Line */

const ROW_PIXELS = 56;
const SPARE_ROWS = 4;
const NAME_TAIL_LETTERS = 12;

/** @param {Line} line */
const wordsOf = ({ transcript, heard }) => transcript ?? heard ?? "";

/**
 * A long name loses its middle, since names tend to differ at the end.
 * @param {string} name
 */
function makeName(name) {
  const letters = [...name];
  const element = Object.assign(make("b", ""), { title: name });
  element.append(make("span", letters.slice(0, -NAME_TAIL_LETTERS).join("")),
    make("span", letters.slice(-NAME_TAIL_LETTERS).join("")));
  return element;
}

export class LineList {
  #box = find("#lines", HTMLElement);
  #search = find("#search", HTMLInputElement);
  #language = find("#language", HTMLSelectElement);
  #lines;
  #hasDubs;
  #onSelect;
  /** @type {Map<Line, string>} What the search looks in, made on first use. */
  #haystacks = new Map();
  /** @type {Map<string, HTMLElement>} The rows that exist, by all that they show. */
  #rows = new Map();
  /** @type {Line[]} */
  #shown = [];
  /** @type {Line | undefined} */
  #selected;

  /**
   * @param {Line[]} lines
   * @param {(line: Line) => void} onSelect
   */
  constructor(lines, onSelect) {
    this.#lines = [...lines];
    this.#onSelect = onSelect;
    const languages = [...new Set(lines.map((line) => line.language))].sort();
    for (const language of languages) this.#language.add(new Option(language, language));
    this.#hasDubs = languages.length > 1;
    const narrow = () => {
      this.#box.scrollTop = 0;
      this.#filter();
    };
    this.#search.addEventListener("input", narrow);
    this.#language.addEventListener("change", narrow);
    this.#box.addEventListener("scroll", () => this.#render());
    this.#box.addEventListener("pointerdown", ({ button, target }) => {
      const row = button === 0 && target instanceof Element && target.closest("[role=option]");
      if (row) this.select(this.#shown[Number(row.getAttribute("aria-posinset")) - 1]);
    });
    new ResizeObserver(() => this.#render()).observe(this.#box);
    this.sort();
  }

  /** Puts the lines in order again, after their ratings have changed. */
  sort() {
    this.#lines.sort(compareLines);
    this.#haystacks.clear();
    this.#filter();
    this.#scrollToSelected();
  }

  /** Shows what has changed in the lines, and leaves each where it is. */
  refresh() {
    this.#haystacks.clear();
    this.#render();
    this.#count();
  }

  /** @param {number} step How many rows down to move the selection. */
  move(step) {
    const index = this.#selected ? this.#shown.indexOf(this.#selected) : -1;
    const line = this.#shown[index < 0 ? 0 : index + step];
    if (line) this.select(line);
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

  /** @param {Line} line */
  select(line) {
    this.#selected = line;
    this.#scrollToSelected();
    this.#onSelect(line);
  }

  selectFirst() {
    if (this.#shown.length > 0 && this.#shown[0] !== this.#selected) this.select(this.#shown[0]);
  }

  #scrollToSelected() {
    if (!this.#selected) return;
    const top = this.#shown.indexOf(this.#selected) * ROW_PIXELS;
    this.#box.scrollTop = Math.min(Math.max(this.#box.scrollTop, top + ROW_PIXELS - this.#box.clientHeight), top);
    this.#render();
  }

  /** @param {Line} line */
  #haystack(line) {
    const text = this.#haystacks.get(line) ??
      fold([line.name, wordsOf(line), verdict(line).text, line.status, line.language].join(" "));
    this.#haystacks.set(line, text);
    return text;
  }

  #filter() {
    const terms = fold(this.#search.value).split(/\s+/).filter(Boolean);
    const language = this.#language.value;
    this.#shown = this.#lines.filter((line) => (language === "" || line.language === language) &&
      terms.every((term) => this.#haystack(line).includes(term)));
    this.#render();
    this.#count();
  }

  /**
   * @param {Line} line
   * @param {number} place
   */
  #makeRow(line, place) {
    const { text, tone } = verdict(line);
    const row = make("div", "");
    row.id = `line-${line.index}`;
    row.style.cssText = `top: ${place * ROW_PIXELS}px; height: ${ROW_PIXELS}px`;
    const aria = { posinset: place + 1, setsize: this.#shown.length };
    row.setAttribute("role", "option");
    for (const [key, value] of Object.entries(aria)) row.setAttribute(`aria-${key}`, String(value));
    const facts = [this.#hasDubs && line.language, line.status].filter(Boolean).join(" · ");
    const [top, bottom] = [make("p", ""), make("p", "")];
    top.append(makeName(line.name), make("span", text, `badge ${tone}`));
    bottom.append(make("small", wordsOf(line).slice(0, 200)), make("small", facts));
    row.append(top, bottom);
    return row;
  }

  #render() {
    const box = this.#box;
    box.style.setProperty("--height", `${this.#shown.length * ROW_PIXELS}px`);
    const first = Math.max(Math.floor(box.scrollTop / ROW_PIXELS) - SPARE_ROWS, 0);
    const lines = this.#shown.slice(first, first + Math.ceil(box.clientHeight / ROW_PIXELS) + 2 * SPARE_ROWS);
    const before = this.#rows;
    this.#rows = new Map(lines.map((line, index) => {
      const key = [line.index, first + index, this.#shown.length, verdict(line).text, line.status, wordsOf(line)].join();
      const row = before.get(key) ?? this.#makeRow(line, first + index);
      row.setAttribute("aria-selected", String(line === this.#selected));
      return [key, row];
    }));
    const rows = [...this.#rows.values()];
    if (rows.length !== box.children.length || rows.some((row, index) => row !== box.children[index])) fill(box, rows);
    if (this.#selected && lines.includes(this.#selected)) box.setAttribute("aria-activedescendant", `line-${this.#selected.index}`);
    else box.removeAttribute("aria-activedescendant");
  }

  #count() {
    const [shown, total] = [this.#shown, this.#lines.length];
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const flaw of shown.map(flawOf)) if (flaw) counts.set(flaw, (counts.get(flaw) ?? 0) + 1);
    find("#count", HTMLElement).textContent = [
      `${shown.length < total ? `${shown.length} of ` : ""}${total} line${total === 1 ? "" : "s"}`,
      ...[...counts].map(([flaw, count]) => `${count} ${flaw}`),
    ].join(" · ");
  }
}
