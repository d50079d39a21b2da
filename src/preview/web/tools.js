/* The editor's buttons, menus and keys, and what it says of saving. */
import { correctPronunciation, correctText } from "dialogs.js";
import { fill, find } from "dom.js";
import { change, merge, moveBoundary, remove, setPhoneme, split } from "edits.js";
import { EXAMPLES } from "phonemes.js";
import { EXPRESSIONS } from "poses.js";
import { SILENCE } from "timeline.js";

/** @typedef {import("editing.js").Editing} Editing */
/** @typedef {import("lines.js").Segment} Segment */

/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);

/** @param {Editing} editing */
function describeTrouble({ trouble, isDraftKept }) {
  if (trouble?.kind === "conflict") return `Not saved: ${trouble.message}. You see your edit here.`;
  if (trouble?.kind !== "unreachable") return `Not saved: ${trouble?.message}.`;
  return `Not saved yet: ${trouble.message}. ` + (isDraftKept
    ? "This browser keeps your edit, and saves it when you next open this input with lipsmith edit."
    : "This browser cannot keep your edit, so it is lost if you close this tab.");
}

export class Tools {
  #phoneme = find("#phoneme", HTMLSelectElement);
  #intensity = find("#intensity", HTMLInputElement);
  #emotion = find("#emotion", HTMLSelectElement);
  #stage;
  #editing;

  /**
   * @param {import("stage.js").Stage} stage
   * @param {() => Editing} editing That of the line on the stage.
   * @param {string | null} dictionary
   */
  constructor(stage, editing, dictionary) {
    this.#stage = stage;
    this.#editing = editing;
    fill(this.#phoneme, [new Option("rest", SILENCE),
      ...[...EXAMPLES].map(([phoneme, example]) => new Option(`${phoneme} · ${example}`, phoneme))]);
    const now = () => Math.round(100 * stage.player.time);

    /** @type {Record<string, () => void>} */
    const clicks = {
      "start-earlier": () => this.#nudge(0, -1),
      "start-later": () => this.#nudge(0, 1),
      "end-earlier": () => this.#nudge(1, -1),
      "end-later": () => this.#nudge(1, 1),
      "split": () => this.#edit((segments, index) => split(segments, index, now())),
      "merge": () => this.#edit(merge),
      "delete": () => this.#edit(remove),
      "edit-text": () => correctText(editing(), stage.player),
      "pronounce": () => this.#word && correctPronunciation(editing(), this.#word, dictionary),
      "accept": () => editing().apply({ accepted: !editing().line.accepted }),
      "repair": () => editing().apply({}),
      "align-again": () => editing().apply({ alignAgain: true }),
      "undo": () => editing().undo(),
      "redo": () => editing().redo(),
      "keep-mine": () => editing().keepMine(),
      "keep-stored": () => editing().keepStored(),
      "retry": () => editing().save(),
    };
    for (const [id, click] of Object.entries(clicks)) button(id).addEventListener("click", click);
    this.#phoneme.addEventListener("change", () =>
      this.#edit((segments, index) => setPhoneme(segments, index, this.#phoneme.value)));
    this.#intensity.addEventListener("input", () => this.#showIntensity());
    this.#intensity.addEventListener("change", () =>
      this.#edit((segments, index) => change(segments, index, { intensity: this.#intensity.valueAsNumber })));
    this.#emotion.addEventListener("change", () =>
      this.#edit((segments, index) => change(segments, index, { cues: [this.#emotion.value].filter(Boolean) })));
  }

  /** @returns {import("keys.js").Actions} */
  get keys() {
    /** @param {string} id */
    const press = (id) => () => button(id).click();
    return {
      "q": press("start-earlier"), "w": press("start-later"), "e": press("end-earlier"), "r": press("end-later"),
      "x": press("split"), "m": press("merge"), "delete": press("delete"), "backspace": press("delete"),
      "t": press("edit-text"), "p": press("pronounce"),
      "ctrl+z": ({ shiftKey }) => button(shiftKey ? "redo" : "undo").click(), "ctrl+y": press("redo"),
      "ctrl+s": press("retry"),
    };
  }

  refresh() {
    this.#showLine(this.#editing());
    this.#showSaving(this.#editing());
    const { segments, chosen, timeline } = this.#stage;
    const segment = segments[chosen];
    find("#tools", HTMLFieldSetElement).disabled = !segment;
    const word = this.#word;
    button("pronounce").disabled = !word;
    find("#chosen-word", HTMLElement).textContent = word ? `of “${word.text}”` : "";
    if (!segment) return;
    const { start, end } = timeline.phonemes[chosen];
    const isLast = chosen === segments.length - 1;
    this.#phoneme.value = segment.phoneme;
    this.#intensity.valueAsNumber = segment.intensity;
    this.#intensity.disabled = segment.phoneme === SILENCE;
    this.#showIntensity();
    find("#start", HTMLElement).textContent = start.toFixed(2);
    find("#end", HTMLElement).textContent = end.toFixed(2);
    button("start-earlier").disabled = button("start-later").disabled = chosen === 0;
    button("end-earlier").disabled = button("end-later").disabled = button("merge").disabled = isLast;
    button("split").disabled = end - start < 0.015;
    button("delete").disabled = segments.length === 1;
    const names = new Set([...EXPRESSIONS.keys(), ...timeline.emotions.map(({ name }) => name)]);
    fill(this.#emotion, [new Option("no cue", ""), ...[...names].map((name) => new Option(name, name))]);
    this.#emotion.value = segment.cues?.at(-1) ?? "";
  }

  /** The word of the chosen phoneme, or in a pause the next one, or else the last. */
  get #word() {
    const { timeline: { words }, chosen } = this.#stage;
    return words.find(({ after }) => chosen < after) ?? words.at(-1);
  }

  /** @param {(segments: Segment[], chosen: number) => Segment[]} make */
  #edit(make) {
    this.#editing().apply({ segments: make(this.#stage.segments, this.#stage.chosen) });
  }

  /**
   * @param {0 | 1} side The chosen phoneme's start or its end.
   * @param {1 | -1} hundredths
   */
  #nudge(side, hundredths) {
    this.#edit((segments, index) => moveBoundary(segments, index + side, segments[index + side - 1].end + hundredths));
  }

  #showIntensity() {
    find("#letter", HTMLElement).textContent = String.fromCharCode("a".charCodeAt(0) + this.#intensity.valueAsNumber);
  }

  /** @param {Editing} editing */
  #showLine({ line, past, future, pending }) {
    const hasFailed = line.problem !== null;
    button("accept").hidden = line.broken || (!line.suspect && !line.accepted);
    button("accept").textContent = line.accepted ? "Doubt again" : "Accept as right";
    button("repair").hidden = !line.broken || hasFailed;
    button("align-again").disabled = hasFailed || (line.generated && !pending);
    button("align-again").textContent = !line.due ? "Back to generated" : line.stored ? "Align again" : "Add to the file";
    button("align-again").classList.toggle("urged", line.due && line.stored);
    button("edit-text").disabled = hasFailed;
    button("undo").disabled = past.length === 0;
    button("redo").disabled = future.length === 0;
  }

  /** @param {Editing} editing */
  #showSaving(editing) {
    const { trouble, pending, past, future } = editing;
    const hasSaved = past.length + future.length > 0;
    find("#saving", HTMLElement).textContent =
      trouble ? "Not saved" : pending ? "Saving…" : hasSaved ? "Saved" : "Edits save at once";
    find("#trouble", HTMLElement).hidden = !trouble;
    if (!trouble) return;
    find("#trouble p", HTMLElement).textContent = describeTrouble(editing);
    button("keep-mine").hidden = trouble.kind !== "conflict";
    button("retry").hidden = trouble.kind === "conflict";
    button("keep-stored").hidden = trouble.kind === "unreachable";
  }
}
