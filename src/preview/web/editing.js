/* One line's edits: their history, and their way into the file. An edit is a draft in the browser
 * from the moment that it is made until the server has stored it. */
import { keepDraft, newDraftKey } from "drafts.js";
import { RequestError, ask, keyOf } from "server.js";

/**
 * @typedef {import("lines.js").Line} Line
 * @typedef {object} Edit All that the line is to be, so that a later edit can replace an unsent one.
 * @property {import("lines.js").Segment[]} segments
 * @property {string[]} closingCues
 * @property {boolean} accepted
 * @property {import("edits.js").Span[]} [spans] To refit before the edit is stored.
 * @property {boolean} [alignAgain] Store what the aligner makes, in place of `segments`.
 * @property {string} [text] A corrected transcript.
 * @property {{word: string, phonemes: string}} [pronunciation] For the dictionary.
 * @property {boolean} [overrules] It replaces another's string, which is to stay as a comment.
 */

const RETRY_MS = 2000;

export class Editing {
  /** @type {RequestError | null} Why the edit is not stored. */
  trouble = null;
  /** Whether the browser holds the edit that is not stored. */
  isDraftKept = true;
  /** @type {Edit[]} */
  past = [];
  /** @type {Edit[]} */
  future = [];
  /** @type {Edit | null} */
  pending = null;

  #project;
  #onChange;
  #key = newDraftKey();
  #revision = "";
  #retryTimer = 0;
  /** @type {Promise<void> | null} */
  #saving = null;
  /** @type {[string, import("drafts.js").Draft][]} Those of other tabs, which wait their turn. */
  #found = [];

  /**
   * @param {string} project
   * @param {Line} line
   * @param {() => void} onChange
   */
  constructor(project, line, onChange) {
    this.#project = project;
    this.line = line;
    this.#onChange = onChange;
  }

  get segments() {
    return (this.pending ?? this.line).segments;
  }

  get text() {
    return this.pending?.text ?? this.line.writtenText;
  }

  /** Whether aligning the line again would undo work that was done by hand or by another tool. */
  get hasHandEdit() {
    return this.pending ? !this.pending.alignAgain : this.line.edited;
  }

  /** @returns {Promise<string>} The line's sound. The rest of what is stored goes into `line`. */
  async load() {
    while (this.#saving) await this.#saving;
    const before = this.line.revision;
    const { sound, ...line } = await ask("line", keyOf(this.line));
    // A save that finished meanwhile knows better.
    if (this.line.revision === before) {
      // Another's change ends the history, but for an edit that was given up in a conflict with it.
      if (line.revision !== before && !this.pending) [this.past, this.future] = [this.past.filter((edit) => edit.overrules), []];
      Object.assign(this.line, line, { index: this.line.index });
    }
    return sound;
  }

  /**
   * @param {Partial<Edit>} change
   * @returns {Promise<string | null>} Why the server refused it, if it did.
   */
  async apply(change) {
    const edit = { ...this.#present(), ...change };
    if (JSON.stringify(edit) === JSON.stringify(this.#present()) && !this.line.broken) return null;
    this.past.push(this.#inverse(edit));
    this.future = [];
    await this.#start(edit);
    const refusal = this.trouble?.kind === "refused" ? this.trouble.message : null;
    if (refusal && (change.text !== undefined || change.pronunciation)) {
      // The dialog still holds what was typed and tells the cause, so only earlier edits stay pending.
      const { text: _, ...before } = /** @type {Edit} */ (this.past.pop());
      this.#settle();
      if (JSON.stringify(before.segments) !== JSON.stringify(this.line.segments)) this.#start(before);
      this.#onChange();
    }
    return refusal;
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /**
   * @param {string} key
   * @param {import("drafts.js").Draft} draft What a closed tab or a stopped server left.
   */
  restore(key, draft) {
    this.#found.push([key, draft]);
    if (!this.pending) this.#takeFound();
    this.save();
  }

  /** After a conflict: stores this tab's edit. The other string stays in the file as a comment. */
  keepMine() {
    if (!this.pending) return;
    this.#revision = this.line.revision;
    this.trouble = null;
    this.#hold({ ...this.pending, overrules: true });
    this.#onChange();
    this.save();
  }

  /** Gives up the edit that is not stored, which Undo brings back. */
  keepStored() {
    if (this.pending) this.past.push({ ...this.pending, overrules: true });
    this.#settle();
    this.#onChange();
    this.save();
  }

  /** Sends what is not stored, unless that is under way or waits for the user's choice. */
  save() {
    this.#saving ??= this.#send().finally(() => (this.#saving = null));
    return this.#saving;
  }

  /** @returns {Edit} */
  #present() {
    const { segments, closingCues, accepted } = this.pending ?? this.line;
    return { segments, closingCues, accepted };
  }

  /**
   * @param {Edit} edit
   * @returns {Edit} What takes it back.
   */
  #inverse({ text }) {
    return { ...this.#present(), ...(text !== undefined && { text: this.text }) };
  }

  /**
   * @param {Edit[]} from
   * @param {Edit[]} to
   */
  #travel(from, to) {
    const edit = from.pop();
    if (!edit) return;
    to.push(this.#inverse(edit));
    this.#start(edit);
  }

  /** @param {Edit} edit */
  #start(edit) {
    if (!this.pending) this.#revision = this.line.revision;
    const { text, pronunciation, overrules } = this.pending ?? {};
    this.#hold({ text, pronunciation, overrules, ...edit });
    this.#onChange();
    return this.save();
  }

  /** @param {Edit} edit */
  #hold(edit) {
    this.pending = edit;
    const { name, language } = this.line;
    this.isDraftKept = keepDraft(this.#key, { project: this.#project, name, language, revision: this.#revision, edit });
  }

  #settle() {
    keepDraft(this.#key, null);
    this.pending = this.trouble = null;
    this.line.unsaved = false;
    this.#takeFound();
  }

  #takeFound() {
    const found = this.#found.shift();
    if (found) [this.#key, { revision: this.#revision, edit: this.pending }] = found;
  }

  async #send() {
    while (this.pending && this.trouble?.kind !== "conflict") {
      try {
        await (this.pending.spans ? this.#refit(this.pending) : this.#store(this.pending));
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        this.trouble = error;
        this.line.unsaved = true;
        clearTimeout(this.#retryTimer);
        if (error.kind === "unreachable") this.#retryTimer = setTimeout(() => this.save(), RETRY_MS);
        return;
      } finally {
        this.#onChange();
      }
    }
  }

  /** @param {Edit} edit */
  async #refit(edit) {
    const { spans, ...rest } = edit;
    /** @type {{ends: number[]}} */
    const { ends } = await ask("refit", { ...keyOf(this.line), segments: edit.segments, spans });
    const segments = edit.segments.map((segment, index) => ({ ...segment, end: ends[index] }));
    if (this.pending === edit) this.#hold({ ...rest, segments });
  }

  /** @param {Edit} edit */
  async #store(edit) {
    const { index } = this.line;
    const stored = await ask("save", { ...keyOf(this.line), ...edit, revision: this.#revision });
    Object.assign(this.line, stored, { index });
    this.#revision = stored.revision;
    if (this.pending === edit) this.#settle();
    else if (this.pending) this.#hold({ ...this.pending, overrules: false });
  }
}
