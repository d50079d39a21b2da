/* What `lipsmith edit` adds to the page: lines that load on demand, and can be changed. */
import { find } from "dom.js";
import { findDrafts } from "drafts.js";
import { Editing } from "editing.js";
import { RequestError, ask } from "server.js";
import { decodeSound } from "sound.js";
import { Tools } from "tools.js";

/** @typedef {import("lines.js").Line} Line */
/** @typedef {{project: string, dictionary: string | null, lines: import("lines.js").Summary[]}} Settings */

export class Editor {
  /** @type {Map<Line, Editing>} */
  #editings = new Map();
  /** @type {Map<Line, RequestError>} The conflicts for which what is stored has been fetched. */
  #fetched = new Map();
  #sound = "";
  #settings;
  #stage;
  #list;
  #lines;
  #updateAll = find("#update-all", HTMLButtonElement);

  /**
   * @param {Settings} settings
   * @param {import("stage.js").Stage} stage
   * @param {import("list.js").LineList} list
   * @param {Line[]} lines In the input's order.
   */
  constructor(settings, stage, list, lines) {
    this.#lines = lines;
    this.#settings = settings;
    this.#stage = stage;
    this.#list = list;
    this.tools = new Tools(stage, () => this.#current, settings.dictionary);
    stage.onChange = () => this.tools.refresh();
    this.#updateAll.addEventListener("click", () => this.#update());
    // An open dialog shows the line as it was, so a change made meanwhile must meet it as a conflict.
    addEventListener("focus", () => document.querySelector("dialog[open]") || this.#fetchAgain());
    addEventListener("beforeunload", (event) => {
      if ([...this.#editings.values()].some(({ pending, isDraftKept }) => pending && !isDraftKept)) event.preventDefault();
    });
  }

  /** @param {import("pointer.js").Dragged} dragged */
  apply(dragged) {
    this.#current.apply(dragged);
  }

  /**
   * @param {Line} line
   * @returns {Promise<{segments: import("lines.js").Segment[], sound: string}>}
   */
  async load(line) {
    const editing = this.#editingOf(line);
    let sound = "";
    try {
      sound = await editing.load();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      line.problem = `This line cannot be loaded: ${error.message}.` +
        (error.kind === "unreachable" ? " Go on in the tab that lipsmith edit opens when you start it." : "");
    }
    this.#list.refresh();
    return { segments: editing.segments, sound: (this.#sound = sound) };
  }

  async restoreDrafts() {
    const restored = findDrafts(this.#settings.project).flatMap(([key, draft]) => {
      const line = this.#lines.find(({ name, language }) => name === draft.name && language === draft.language);
      if (line) this.#editingOf(line).restore(key, draft);
      return line ? [this.#editingOf(line).save()] : [];
    });
    await Promise.all(restored);
    if (restored.length > 0) this.#list.sort();
  }

  /** Has the server listen to the lines that their stamps do not vouch for, a few at a time. */
  async survey() {
    const lines = this.#lines;
    const progress = find("#survey", HTMLProgressElement);
    try {
      for (let from = 0; from < lines.length;) {
        Object.assign(progress, { hidden: false, value: from / lines.length });
        /** @type {import("lines.js").Summary[]} */
        const summaries = await ask("survey", { from });
        for (const summary of summaries) {
          const line = lines[summary.index];
          const isSame = line?.name === summary.name && line.language === summary.language;
          if (isSame && !this.#editings.has(line)) Object.assign(line, summary);
        }
        from += summaries.length || lines.length;
        this.#list.refresh();
      }
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
    }
    progress.hidden = true;
    this.#list.sort();
    this.#offerUpdate();
  }

  #offerUpdate() {
    const count = this.#lines.filter(({ due }) => due).length;
    this.#updateAll.hidden = count === 0;
    this.#updateAll.textContent = `Generate ${count} new or changed line${count === 1 ? "" : "s"}`;
  }

  async #update() {
    Object.assign(this.#updateAll, { disabled: true, textContent: "Generating…" });
    try {
      await ask("update", {});
      location.reload();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      Object.assign(this.#updateAll, { disabled: false, textContent: `Try again: ${error.message}` });
    }
  }

  get #current() {
    return this.#editingOf(/** @type {Line} */ (this.#stage.line));
  }

  /** @param {Line} line */
  #editingOf(line) {
    const editing = this.#editings.get(line) ?? new Editing(this.#settings.project, line, () => this.#show(line));
    this.#editings.set(line, editing);
    return editing;
  }

  /** @param {Line} line */
  #show(line) {
    this.#list.refresh();
    if (!this.#updateAll.hidden) this.#offerUpdate();
    if (line !== this.#stage.line) return;
    const { segments, trouble } = this.#current;
    this.#stage.update(line, segments);
    if (trouble?.kind === "conflict" && this.#fetched.get(line) !== trouble) {
      this.#fetched.set(line, trouble);
      this.#fetchAgain();
    }
  }

  /** The user may have changed the file or the recording in another window. */
  async #fetchAgain() {
    const { line } = this.#stage;
    if (!line) return;
    const [editing, { revision }] = [this.#current, line];
    const sound = await editing.load().catch(() => null);
    if (sound === null || line !== this.#stage.line) return;
    if (sound !== this.#sound) {
      const samples = await decodeSound((this.#sound = sound), (editing.segments.at(-1)?.end ?? 0) / 100);
      if (line === this.#stage.line) this.#stage.open(line, editing.segments, samples);
    }
    if (line.revision !== revision) this.#show(line);
  }
}
