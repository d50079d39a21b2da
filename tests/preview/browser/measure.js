/* For the benchmark: prints figures of the page as JSON. It takes `closures PAGE` or `editor MOD`. */
import { setTimeout as sleep } from "node:timers/promises";
import { browser } from "./browser.js";
import { serve } from "./program.js";
import { open, until } from "./support.js";

const ROUNDS = 30;
const TAB_START_MS = 3000; // the browser's own work on a new tab is not timed

/** Runs in the page. Each step goes by the caption, and measures the drawn lips. */
async function stepThroughLines() {
  const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const [audio, main] = ["audio", "main"].map((name) => document.querySelector(name));
  let [closures, closed] = [0, 0];
  for (const _ of document.querySelectorAll(".line-data")) {
    closures += document.querySelector("#visemes").textContent.match(/(^| )[pbm]\d/g)?.length ?? 0;
    for (let before = -1; audio.currentTime !== before; press("ArrowRight")) {
      before = audio.currentTime;
      const isNamed = /^[PBM]\b/.test(document.querySelector("#pose").textContent);
      if (isNamed && document.querySelector("#opening").getBBox().height < 2) closed++;
    }
    press("ArrowDown");
    while (main.ariaBusy === "true") await new Promise((resolve) => setTimeout(resolve));
  }
  return { closures, closed_pct: (100 * closed) / closures };
}

/** Runs in the page. Times are from the key or the pointer's release to the end of the frame that
 * shows the result. Actions are a third of a second apart, as a quick user's are. */
async function chooseAndRefit(rounds) {
  const [main, canvas, saving] = ["main", "#waveform", "#saving"].map((name) => document.querySelector(name));
  const pause = () => new Promise((resolve) => setTimeout(resolve, 330));
  const frameEnd = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  const { Stage } = await import("stage.js");
  const draw = Stage.prototype.update;
  let [stage, drawn] = [null, []];
  Stage.prototype.update = function (...values) {
    draw.apply((stage = this), values);
    drawn.push(frameEnd());
  };
  const opened = Stage.prototype.open;
  Stage.prototype.open = function (...values) {
    opened.apply((stage = this), values);
  };
  const changed = (element, isDone) => new Promise((resolve) =>
    new MutationObserver(() => isDone() && resolve()).observe(element, { attributes: true, childList: true }));
  document.querySelector("#autoplay").checked = false;
  canvas.setPointerCapture = () => {};
  const times = { choose: [], refit: [], save: [] };
  for (let round = 0; round < rounds; round++) {
    await pause();
    let start = performance.now();
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
    await changed(main, () => main.ariaBusy === "false");
    times.choose.push(await frameEnd() - start);
    await pause();

    const { left, top } = canvas.getBoundingClientRect();
    const x = left + stage.view.x(stage.timeline.words[1].start);
    for (const [type, shift] of [["pointerdown", 0], ["pointermove", 8], ["pointerup", 8]]) {
      [start, drawn] = [performance.now(), []];
      canvas.dispatchEvent(new PointerEvent(type, { clientX: x + shift, clientY: top + 16 }));
    }
    await changed(saving, () => saving.textContent === "Saved");
    // The drawings are of the stretched word, the refitted one, and the saved line.
    times.refit.push(await drawn[1] - start);
    times.save.push(await drawn[2] - start);
  }
  return times;
}

async function timeEditor(mod) {
  const opening = [];
  let figures;
  for (let round = 0; round < 3; round++) {
    const page = await browser.newPage();
    await page.setViewport({ width: 1366, height: 657 });
    await sleep(TAB_START_MS);
    const start = performance.now();
    const server = await serve([mod, "--no-browser"]);
    await page.goto(server.address);
    await until(page, () => document.querySelector("main").ariaBusy === "false");
    opening.push(performance.now() - start);
    if (round === 2) figures = await page.evaluate(chooseAndRefit, ROUNDS);
    await page.close();
    await server.stop();
  }
  return { open: opening, ...figures };
}

const [, , measure, input] = process.argv;
console.log(JSON.stringify(measure === "editor" ? await timeEditor(input) : await (await open(input)).evaluate(stepThroughLines)));
await browser.close();
