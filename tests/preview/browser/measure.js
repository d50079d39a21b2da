/* For the benchmark: prints figures of the page as JSON. It takes `closures PAGE` or `editor MOD`. */
import { browser } from "./browser.js";
import { serve } from "./program.js";
import { open, until } from "./support.js";

const ROUNDS = 30;

/** Runs in the page. Each step goes by the caption, and measures the drawn lips. */
async function stepThroughLines() {
  const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const [audio, main] = ["audio", "main"].map((name) => document.querySelector(name));
  document.querySelector("#autoplay").checked = false;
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

/** Runs in the page. Times are from the key or the pointer's release until the result is drawn. */
async function chooseAndRefit(rounds) {
  const [main, canvas, saving] = ["main", "#waveform", "#saving"].map((name) => document.querySelector(name));
  const { Stage } = await import("stage.js");
  const draw = Stage.prototype.update;
  let [stage, drawn] = [null, []];
  Stage.prototype.update = function (...values) {
    draw.apply((stage = this), values);
    drawn.push(performance.now());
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
    let start = performance.now();
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
    await changed(main, () => main.ariaBusy === "false");
    times.choose.push(performance.now() - start);

    const { left, top } = canvas.getBoundingClientRect();
    const x = left + stage.view.x(stage.timeline.words[1].start);
    for (const [type, shift] of [["pointerdown", 0], ["pointermove", 8], ["pointerup", 8]]) {
      [start, drawn] = [performance.now(), []];
      canvas.dispatchEvent(new PointerEvent(type, { clientX: x + shift, clientY: top + 16 }));
    }
    await changed(saving, () => saving.textContent === "Saved");
    // The first drawing is of the stretched word, and the second of the refitted one.
    times.refit.push(drawn[1] - start);
    times.save.push(performance.now() - start);
  }
  return times;
}

async function timeEditor(mod) {
  const opening = [];
  let figures;
  for (let round = 0; round < 3; round++) {
    const page = await browser.newPage();
    await page.setViewport({ width: 1366, height: 657 });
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
