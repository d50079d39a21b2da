/* Joins the page's parts, once all of its lines have loaded. */
import { find } from "dom.js";
import { Editor } from "editor.js";
import { listenForKeys } from "keys.js";
import { lineFrom } from "lines.js";
import { LineList } from "list.js";
import { listenToPointer } from "pointer.js";
import { decodeSound } from "sound.js";
import { Stage } from "stage.js";

/** @typedef {import("lines.js").Line} Line */

/** @type {{title: string, editor: import("editor.js").Settings | null}} */
const page = JSON.parse(find("#page-data", HTMLScriptElement).text);
const command = page.editor ? "edit" : "preview";
document.title = `${page.title} · lipsmith ${command}`;
document.body.className = command;
find("#command", HTMLElement).textContent = command;
find("#title", HTMLElement).textContent = page.title;

const elements = [...document.querySelectorAll(".line-data")];
const summaries = page.editor?.lines ?? elements.map((element) => JSON.parse(element.textContent ?? ""));
const lines = summaries.map((summary, index) => lineFrom({ ...summary, index }));
const main = find("main", HTMLElement);
main.hidden = lines.length === 0;

const stage = new Stage();
const list = new LineList(lines, select);
const editor = page.editor && new Editor(page.editor, stage, list, lines);
/** @type {Line | undefined} */
let wanted;
let isLoading = false;
let hasUserActed = false;
for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => (hasUserActed = true), { capture: true });

/** @param {Line} line */
const addressOf = (line) => `#${encodeURIComponent(`${line.language}/${line.name}`)}`;

/** @param {Line} line Of a preview, where its sound follows it. */
function soundOf(line) {
  const next = elements[line.index].nextElementSibling;
  return (next?.matches(".sound") && next.textContent) || "";
}

/** @param {Line} line */
async function load(line) {
  const { segments, sound } = editor ? await editor.load(line)
    : { segments: line.segments, sound: soundOf(line) };
  const samples = await decodeSound(sound, (segments.at(-1)?.end ?? 0) / 100);
  if (line !== wanted) return;
  const plays = hasUserActed && stage.line && sound && find("#autoplay", HTMLInputElement).checked;
  stage.open(line, segments, samples);
  find("#transport", HTMLFieldSetElement).disabled = !sound;
  history.replaceState(null, "", addressOf(line));
  if (plays) stage.player.toggle();
}

/**
 * Lines that a held key passes over while another loads are not loaded.
 * @param {Line} line
 */
async function select(line) {
  wanted = line;
  if (isLoading) return;
  isLoading = true;
  main.setAttribute("aria-busy", "true");
  try {
    for (let loaded; loaded !== wanted;) await load((loaded = wanted));
  } finally {
    isLoading = false;
    main.setAttribute("aria-busy", "false");
  }
}

listenToPointer(stage, editor && ((dragged) => editor.apply(dragged)));
listenForKeys({
  " ": () => stage.player.toggle(),
  "enter": () => list.enter(),
  "arrowup": () => list.move(-1),
  "arrowdown": () => list.move(1),
  "arrowleft": ({ shiftKey }) => stage.step(-1, shiftKey),
  "arrowright": ({ shiftKey }) => stage.step(1, shiftKey),
  "home": () => stage.seek(0),
  "s": () => stage.player.nextSpeed(),
  "l": () => stage.player.toggleLoop(),
  "+": () => stage.zoom(1),
  "=": () => stage.zoom(1),
  "-": () => stage.zoom(-1),
  "/": () => list.focusSearch(),
  ...editor?.tools.keys,
}, () => list.focus());
for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", () => list.focus());

await editor?.restoreDrafts();
list.focus();
const linked = lines.find((line) => addressOf(line) === location.hash);
if (linked) list.select(linked);
else list.selectFirst();
await editor?.survey();
// Listening may have put another line at the top.
if (!linked && !hasUserActed) list.selectFirst();
