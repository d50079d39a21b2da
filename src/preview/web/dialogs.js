/* The dialogs that correct a line's text and a word's pronunciation. */
import { fill, find, make } from "dom.js";
import { respell } from "edits.js";
import { EXAMPLES } from "phonemes.js";
import { SILENCE } from "timeline.js";

/** @typedef {import("editing.js").Editing} Editing */

/**
 * Keeps the dialog open, with what was typed, until `store` has no complaint.
 * @param {string} id
 * @param {() => Promise<string | null>} store
 */
function run(id, store) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  const complaint = find(`#${id} .alert`, HTMLElement);
  complaint.textContent = "";
  find(`#${id} .cancel`, HTMLButtonElement).onclick = () => dialog.close();
  find(`#${id} form`, HTMLFormElement).onsubmit = async (event) => {
    event.preventDefault();
    complaint.textContent = await store();
    if (!complaint.textContent) dialog.close();
  };
  dialog.showModal();
}

/**
 * @param {Editing} editing
 * @param {import("player.js").Player} player
 */
export function correctText(editing, player) {
  const { heard, textPlace, textRefusal } = editing.line;
  const field = find("#new-text", HTMLTextAreaElement);
  field.value = editing.text || heard || "";
  find("#heard", HTMLElement).textContent = heard && `It sounds like: ${heard}`;
  find("#text-warning", HTMLElement).hidden = !editing.hasHandEdit || textRefusal !== null;
  find("#listen", HTMLButtonElement).onclick = () => {
    player.seek(0);
    if (!player.isPlaying) player.toggle();
    field.focus();
  };
  field.readOnly = find("#text-dialog [type=submit]", HTMLButtonElement).disabled = textRefusal !== null;
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || field.readOnly) return;
    event.preventDefault();
    field.form?.requestSubmit();
  };
  find("#text-place", HTMLElement).textContent = textRefusal !== null
    ? `This text cannot be changed here: ${textRefusal}.` : `It is stored in ${textPlace}, and the line is aligned again.`;
  run("text-dialog", () => editing.apply({ text: field.value, alignAgain: true, accepted: false }));
}

/**
 * @param {Editing} editing
 * @param {import("timeline.js").Word} word
 * @param {string | null} dictionary The file of `--dictionary`.
 */
export function correctPronunciation(editing, word, dictionary) {
  const field = find("#new-phonemes", HTMLInputElement);
  const { segments, hasHandEdit } = editing;
  field.value = segments.slice(word.first, word.after).map(({ phoneme }) => phoneme)
    .filter((phoneme) => phoneme !== SILENCE).join(" ");
  find("#said-word", HTMLElement).textContent = word.text;
  find("#pronunciation-place", HTMLElement).textContent = dictionary
    ? `It is stored in ${dictionary} for every line, and this ${hasHandEdit ? "word" : "line"} is aligned again.`
    : "It changes this line only. To store it for every line, start lipsmith with --dictionary FILE.";
  fill(find("#phoneme-keys", HTMLElement), [...EXAMPLES].map(([phoneme, example]) => {
    const key = Object.assign(make("button", `${phoneme} `), { type: "button", tabIndex: -1 });
    key.append(make("small", example));
    key.addEventListener("click", () => {
      field.setRangeText(` ${phoneme} `, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
      field.focus();
    });
    return key;
  }));
  run("pronunciation-dialog", async () => {
    const phonemes = field.value.toUpperCase().split(/[\s\d]+/).filter(Boolean);
    const unknown = phonemes.find((phoneme) => !EXAMPLES.has(phoneme));
    if (unknown) return `${unknown} is not a phoneme. Choose from those above.`;
    if (phonemes.length === 0) return "Give at least one phoneme.";
    const entry = dictionary ? { pronunciation: { word: word.text, phonemes: phonemes.join(" ") } } : null;
    if (entry && !hasHandEdit) return editing.apply({ ...entry, alignAgain: true });
    const respelt = respell(segments, word, phonemes);
    return respelt ? editing.apply({ ...entry, ...respelt }) : "The word is too short for so many phonemes. Drag its edge first.";
  });
}
