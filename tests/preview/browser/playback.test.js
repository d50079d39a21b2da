/* A string written for the test says where the mouth must be at each moment. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { preview, soundTime, visit, write } from "./support.js";

const RECORDING = write("line.wav", "");
execFileSync("sox", ["samples/voices/medic.ogg", "-r", "16000", RECORDING, "trim", "0", "2.4"]);

//               0     0.4     0.8   1.2             1.6   2.0
const VISEMES = "x40a <Ah> AA40z m40z {happy} <oo> UW40z AA40c x40a ";
const declaration = write("line.lipsync", `lipSync line { visemes "english" "${VISEMES}" }`);
const PAGE = preview("line.html", [RECORDING, "-t", "Ah, oo", "--lipsync", declaration]);

function measure() {
  const { width, height } = document.querySelector("#opening").getBBox();
  const expression = document.querySelector("#expression").textContent;
  return { time: document.querySelector("#position").valueAsNumber, width, height, expression };
}

async function faceAt(page, time) {
  await page.locator("#position").fill(String(time));
  return page.evaluate(measure);
}

function assertNear(found, expected, tolerance) {
  assert.ok(Math.abs(found - expected) <= tolerance, `${found} is not ${expected}`);
}

test("while the line plays, the mouth has the right shape at known times", () => visit(PAGE, async (page) => {
  await page.keyboard.press("s");
  await page.evaluate(`{
    window.faces = [];
    new MutationObserver(() => faces.push((${measure})()))
      .observe(document.querySelector("#opening"), { attributes: true });
  }`);
  await page.keyboard.press("Space");
  await page.waitForFunction(() => document.querySelector("audio").ended);
  const faces = await page.evaluate("faces");
  const always = (from, to, holds) => {
    const seen = faces.filter(({ time }) => time >= from && time <= to);
    assert.ok(seen.length > 0, `no frame from ${from} to ${to}`);
    assert.deepEqual(seen.filter((face) => !holds(face)), []);
  };
  always(0.01, 0.34, (face) => face.height < 0.1);
  always(0.51, 0.74, (face) => face.height > 40 && face.expression === "idle");
  always(0.83, 1.14, (face) => face.height < 2 && face.width > 70);
  always(1.31, 1.54, (face) => face.width < 30 && face.height > 10 && face.expression === "happy");
  always(2.36, 2.4, (face) => face.expression === "idle");
  assert.equal(await page.locator("#play").textContent(), "Play");
}));

test("the mouth leads by 50 ms, blends, and opens less when weak", () => visit(PAGE, async (page) => {
  const open = (await faceAt(page, 0.7)).height;
  assertNear((await faceAt(page, 0.35)).height, 0, 0.01);
  assertNear((await faceAt(page, 0.42)).height, (open * 0.07) / (1.5 * 0.099), 0.1);
  assertNear((await faceAt(page, 0.78)).height, open * (1 - 0.03 / (1.5 * 0.045)), 0.1);
  assertNear((await faceAt(page, 1.9)).height, open * 0.55, 0.1);
  assert.equal(await page.locator("#pose").textContent(), "AA (weak)");
}));

test("a cue changes the face over 200 ms", () => visit(PAGE, async (page) => {
  const browsAt = async (time) => {
    await faceAt(page, time);
    return page.locator("#brows").evaluate((brows) => brows.getBBox().y);
  };
  const [idle, half, happy] = [await browsAt(1.15), await browsAt(1.25), await browsAt(1.5)];
  assert.ok(happy < idle - 2);
  assertNear(half, (idle + happy) / 2, 0.1);
}));

test("clicks and keys seek, and keys set the speed", () => visit(PAGE, async (page) => {
  const { width } = await page.locator("#waveform").boundingBox();
  await page.locator("#waveform").click({ position: { x: width / 4, y: 80 } });
  assertNear(await soundTime(page), 0.6, 0.01);
  assert.equal(await page.locator("#words [aria-current]").textContent(), "Ah");
  const steps = [
    ["ArrowRight", 0.8], ["ArrowLeft", 0.4], ["Shift+ArrowRight", 1.2], ["Home", 0], ["ArrowLeft", 0],
  ];
  for (const [key, time] of steps) {
    await page.keyboard.press(key);
    assertNear(await soundTime(page), time, 0.001);
  }
  await page.locator("#words span").last().click();
  assertNear(await soundTime(page), 1.2, 0.001);

  await page.keyboard.press("+");
  await page.locator("#waveform").click({ position: { x: width / 4, y: 80 } });
  assertNear(await soundTime(page), 0.9, 0.01);

  for (const key of "ssl") await page.keyboard.press(key);
  const settings = await page.locator("audio").evaluate((audio) => [audio.playbackRate, audio.loop]);
  assert.deepEqual(settings, [0.25, true]);
}));

test("Space plays after a click on another control", () => visit(PAGE, async (page) => {
  await page.locator("#loop").click();
  await page.waitForFunction(() => document.activeElement.id === "lines");
  await page.keyboard.press("Space");
  assert.deepEqual(await page.locator("audio").evaluate((audio) => [audio.loop, audio.paused]), [true, false]);
}));

test("the sound is the recording, with noise 30 dB below it", () => visit(PAGE, async (page) => {
  const heard = await page.evaluate(async () => {
    const { decodeSound } = await import("sound.js");
    return [...decodeSound(document.querySelector(".line-data + script").textContent, 0)];
  });
  const bytes = execFileSync("sox", [RECORDING, "-t", "s16", "-"]);
  const recorded = heard.map((_, i) => bytes.readInt16LE(2 * i));
  assert.equal(heard.length, 2.4 * 16000);
  const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  const noise = 1 - dot(heard, recorded) ** 2 / dot(heard, heard) / dot(recorded, recorded);
  assert.ok(noise < 1e-3, `${10 * Math.log10(noise)} dB`);
}));
