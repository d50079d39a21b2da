/* Joins the page's parts, once all of its lines have loaded. */
import { Details } from "details.js";
import { find } from "dom.js";
import { drawFace } from "face.js";
import { listenForKeys } from "keys.js";
import { readLines } from "lines.js";
import { LineList } from "list.js";
import { expressionAt, mouthAt } from "motion.js";
import { Player } from "player.js";
import { decodeSound } from "sound.js";
import { Waveform } from "waveform.js";

const title = JSON.parse(find("#title-data", HTMLScriptElement).text);
document.title = `${title} · lipsmith preview`;
find("#title", HTMLElement).textContent = title;
find("#portrait", HTMLElement).append(find("#face", HTMLTemplateElement).content);

const lines = readLines();
let selected = lines[0];
let isOpening = true;

const player = new Player(draw);
const details = new Details((time) => player.seek(time));
const waveform = new Waveform((time) => player.seek(time));
const list = new LineList(lines, select);

/** @param {number} time */
function draw(time) {
  const mouth = mouthAt(selected.timeline, time);
  const expression = expressionAt(selected.timeline, time);
  drawFace(mouth.pose, expression.pose);
  find("#pose", HTMLElement).textContent = mouth.name;
  find("#expression", HTMLElement).textContent = expression.name;
  details.draw(time);
  waveform.draw(time);
}

/** @param {import("lines.js").Line} line */
function select(line) {
  selected = line;
  const samples = decodeSound(line.sound?.textContent ?? "", line.timeline.duration);
  details.show(line);
  waveform.show(line, samples);
  player.load(samples);
  find("#transport", HTMLFieldSetElement).disabled = !line.sound?.textContent;
  if (!isOpening && find("#autoplay", HTMLInputElement).checked) player.toggle();
}

if (selected) {
  find("main", HTMLElement).hidden = false;
  listenForKeys({ list, player, waveform, timeline: () => selected.timeline });
  list.enter();
  isOpening = false;
}
