/* A string written for the test says where the mouth must be at each moment. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { preview, write } from "./program.js";
import { pointAt, press, setValue, soundTime, textOf, textsOf, until, visit } from "./support.js";

const RECORDING = write("line.wav", "");
execFileSync("sox", ["samples/voices/medic.ogg", "-r", "16000", RECORDING, "trim", "0", "2.4"]);

function pageOf(name, visemes, text = "Ah, oo") {
  const declaration = write(`${name}.lipsync`, `lipSync line { visemes "english" "${visemes}" }`);
  return preview(`${name}.html`, [RECORDING, "-t", text, "--lipsync", declaration]);
}

//               0     0.4     0.8   1.2             1.6   2.0
const VISEMES = "x40a <Ah> AA40z m40z {happy} <oo> UW40z AA40c x40a ";
const PAGE = pageOf("line", VISEMES);

function measure() {
  const { width, height } = document.querySelector("#opening").getBBox();
  const expression = document.querySelector("#expression").textContent;
  return { time: document.querySelector("#position").valueAsNumber, width, height, expression };
}

async function faceAt(page, time) {
  await setValue(page, "#position", time);
  return page.evaluate(measure);
}

function assertNear(found, expected, tolerance) {
  assert.ok(Math.abs(found - expected) <= tolerance, `${found} is not ${expected}`);
}

/** Plays until there are frames from all over the stretch, however slowly the machine draws. */
async function recordFaces(page, stretches) {
  await page.evaluate(`{
    window.faces = [];
    new MutationObserver(() => faces.push((${measure})()))
      .observe(document.querySelector("#opening"), { attributes: true });
  }`);
  await press(page, "l", " ");
  await until(page, (all) => all.every(([from, to]) => faces.some(({ time }) => time >= from && time <= to)), stretches);
}

test("while the line plays, the mouth has the right shape at known times", () => visit(PAGE, async (page) => {
  const shapes = [
    [0.01, 0.34, (face) => face.height < 0.1],
    [0.51, 0.74, (face) => face.height > 40 && face.expression === "idle"],
    [0.91, 1.14, (face) => face.height < 2 && face.width > 70],
    [1.31, 1.54, (face) => face.width < 30 && face.height > 10 && face.expression === "happy"],
  ];
  await recordFaces(page, shapes.map(([from, to]) => [from, to]));
  const faces = await page.evaluate("faces");
  for (const [from, to, holds] of shapes) {
    assert.deepEqual(faces.filter((face) => face.time >= from && face.time <= to && !holds(face)), []);
  }
}));

test("the mouth leads by 50 ms, blends as the game's does, and opens less when weak", () => visit(PAGE, async (page) => {
  const open = (await faceAt(page, 0.7)).height;
  assertNear((await faceAt(page, 0.35)).height, 0, 0.01);
  assertNear((await faceAt(page, 0.38)).height, (open * 0.03) / 0.068, 0.1);
  assertNear((await faceAt(page, 0.78)).height, open * (1 - 0.03 / 0.149), 0.1);
  assertNear((await faceAt(page, 1.9)).height, open * 0.55, 0.1);
  assert.equal(await textOf(page, "#pose"), "AA (weak)");
  assert.equal((await faceAt(page, 2.37)).expression, "idle");
}));

test("a step onto a short p, b or m shows closed lips under its name", () =>
  visit(pageOf("lips", "x40a AA9z p3z AA9z b2c AA3z m7z AA9z x99a x59a "), async (page) => {
    const steps = [];
    for (let i = 0; i < 7; i++) {
      await press(page, "ArrowRight");
      steps.push([await textOf(page, "#pose"), (await page.evaluate(measure)).height < 2]);
    }
    assert.deepEqual(steps, [["AA", false], ["P", true], ["AA", false], ["B (weak)", true], ["AA", false], ["M", true], ["AA", false]]);
  }));

test("a cue changes the face over 200 ms", () => visit(PAGE, async (page) => {
  const browsAt = async (time) => {
    await faceAt(page, time);
    return page.$eval("#brows", (brows) => brows.getBBox().y);
  };
  const [idle, half, happy] = [await browsAt(1.15), await browsAt(1.25), await browsAt(1.5)];
  assert.ok(happy < idle - 2);
  assertNear(half, (idle + happy) / 2, 0.1);
}));

test("an unknown phoneme is named, and stops the face", () =>
  visit(pageOf("unknown", VISEMES.replace("m40z", "QQ40z")), async (page) => {
    assert.match(await textOf(page, "#problem"), /^QQ40z has an unknown phoneme/);
    assert.equal(await textOf(page, "#count"), "1 line · 1 broken");
    assert.ok((await faceAt(page, 0.7)).height > 40);
    assert.ok((await faceAt(page, 1.4)).height < 0.1);
    assert.equal(await textOf(page, "#pose"), "stopped");
  }));

test("three digits are named, and played as the game misreads them", () =>
  visit(pageOf("digits", "x160a AA40z x40a "), async (page) => {
    assert.match(await textOf(page, "#problem"), /^x160a has a duration of over two digits/);
    assert.ok((await faceAt(page, 0.3)).height > 40);
    assert.ok((await faceAt(page, 1.8)).height < 0.1);
  }));

test("a word that the string lacks stands out", () => visit(pageOf("unheard", VISEMES, "Ah, well, oo"), async (page) => {
  assert.deepEqual(await textsOf(page, "#words del"), ["well"]);
}));

test("the string, its file and the drawn mouth are shown", () => visit(PAGE, async (page) => {
  assert.equal(await textOf(page, "#visemes"), VISEMES);
  assert.match(await textOf(page, "#file"), /line\.lipsync$/);
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await page.click("#copy");
  assert.equal(await page.evaluate("copied"), VISEMES);
  await page.click("#shows-drawn");
  await faceAt(page, 1);
  assert.deepEqual(await page.$$eval("[data-shape][display=inline]", (all) => all.map((each) => each.dataset.shape)), ["A"]);
  assert.ok(await page.$eval("#drawn", (drawn) => drawn.clientWidth > 0));
}));

test("clicks and keys seek, the wheel pans, and keys set the speed", () => visit(PAGE, async (page) => {
  const quarter = await pointAt(page, 0.25, "wave");
  await page.mouse.click(...quarter);
  assertNear(await soundTime(page), 0.6, 0.01);
  assert.equal(await textOf(page, "#words [aria-current]"), "Ah");
  const steps = [["ArrowRight", 0.8], ["ArrowLeft", 0.4], ["Shift+ArrowRight", 1.2], ["Home", 0], ["ArrowLeft", 0]];
  for (const [key, time] of steps) {
    await press(page, key);
    assertNear(await soundTime(page), time, 0.001);
  }
  await page.click("#words span:last-of-type");
  assertNear(await soundTime(page), 1.2, 0.001);

  await press(page, "=");
  await page.mouse.click(...quarter);
  assertNear(await soundTime(page), 0.9, 0.01);
  await page.$eval("#waveform", (canvas) => canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: canvas.clientWidth / 4 })));
  await page.mouse.click(...quarter);
  assertNear(await soundTime(page), 1.2, 0.01);

  await press(page, "s");
  await page.evaluate(() => {
    for (const [key, code] of [["ы", "KeyS"], ["д", "KeyL"]]) document.dispatchEvent(new KeyboardEvent("keydown", { key, code }));
  });
  assert.deepEqual(await page.$eval("audio", (audio) => [audio.playbackRate, audio.loop]), [0.25, true]);
}));

test("zoomed in, the part in view loops, and Left goes back", () => visit(PAGE, async (page) => {
  await faceAt(page, 1.2);
  await press(page, "=", "=");
  await recordFaces(page, [[0.9, 1.15]]);
  const times = (await page.evaluate("faces")).map(({ time }) => time);
  assert.ok(Math.min(...times) >= 0.89 && Math.max(...times) <= 1.51, String(times));
  await press(page, "ArrowLeft", "ArrowLeft");
  assert.ok(await soundTime(page) < 0.41);
}));

test("Space and the arrows are the line's after another control was used", () => visit(PAGE, async (page) => {
  await page.click("#loop");
  await press(page, " ");
  assert.deepEqual(await page.$eval("audio", (audio) => [audio.loop, audio.paused]), [true, false]);
  for (const [menu, value] of [["#speed", "0.5"], ["#language", "english"]]) {
    await page.focus(menu);
    await page.select(menu, value);
    await press(page, "ArrowLeft", "Home", "ArrowRight");
    assert.equal(await page.$eval(menu, (select) => select.value), value);
    assertNear(await soundTime(page), 0.4, 0.001);
  }
}));

test("the sound is the recording, with noise 30 dB below it", () => visit(PAGE, async (page) => {
  const heard = await page.evaluate(async () => {
    const { decodeSound } = await import("sound.js");
    return (await decodeSound(document.querySelector(".line-data + script").textContent, 0)).join();
  }).then((text) => text.split(",").map(Number));
  const bytes = execFileSync("sox", [RECORDING, "-t", "s16", "-"]);
  assert.equal(heard.length, 2.4 * 16000);
  const recorded = heard.map((_, i) => bytes.readInt16LE(2 * i));
  const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  const noise = 1 - dot(heard, recorded) ** 2 / dot(heard, heard) / dot(recorded, recorded);
  assert.ok(noise < 1e-3, `${10 * Math.log10(noise)} dB`);
}));

test("the spectrogram shows a tone at its pitch", () => visit(PAGE, async (page) => {
  const row = await page.evaluate(async () => {
    const { spectrogram } = await import("spectrogram.js");
    const samples = Int16Array.from({ length: 1600 }, (_, i) => 3000 * Math.sin((2 * Math.PI * 2000 * i) / 16000));
    const opacities = spectrogram(samples, { width: 1, time: () => 0.05 }).data.filter((_, i) => i % 4 === 3);
    return opacities.indexOf(Math.max(...opacities));
  });
  assert.equal(row, 63 - 2000 / 125);
}));
