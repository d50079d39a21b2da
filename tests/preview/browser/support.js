/* Opens pages, and works them as a user would. */
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { PATIENCE_MS, browser } from "./browser.js";

/** Polls by the clock, since a tab in the background draws no frames. */
export const until = (page, condition, ...values) =>
  page.waitForFunction(condition, { polling: 20 }, ...values);

export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
export const textsOf = (page, selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent));
export const soundTime = (page) => page.$eval("audio", (audio) => audio.currentTime);
export const shownNames = (page) => textsOf(page, "#lines b");
/** The chosen line is on show, and the editor has listened to all lines and sorted them. */
export const loaded = (page) =>
  until(page, () => document.querySelector("main")?.ariaBusy === "false" && document.querySelector("#survey").hidden);
export const shows = (page, selector, text) =>
  until(page, (where, what) => document.querySelector(where).textContent.includes(what), selector, text);

/** Takes keys such as "x" and "Shift+ArrowLeft". */
export async function press(page, ...keys) {
  for (const key of keys) {
    const [modifier, plain] = /.\+./.test(key) ? key.split("+") : [null, key];
    if (modifier) await page.keyboard.down(modifier);
    await page.keyboard.press(plain);
    if (modifier) await page.keyboard.up(modifier);
  }
}

export const setValue = (page, selector, value) => page.$eval(selector, (control, text) => {
  control.value = text;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}, String(value));

export async function chooseLine(page, name) {
  await page.click(`#lines b[title="${name}"]`);
  await loaded(page);
}

/** Where a share of the waveform's width is on the screen, in one of its lanes. */
export async function pointAt(page, share, lane) {
  const { x, y, width, height } = await page.$eval("#waveform", (canvas) => canvas.getBoundingClientRect().toJSON());
  const down = { words: 16, cues: 43, wave: 70, phonemes: height - 32 }[lane];
  return [Math.round(x + share * width), Math.round(y + down)];
}

/** A new tab, with Autoplay off so that the playhead waits for the test. Its `close` checks that it had no
 * error and asked for nothing outside itself. */
export async function open(address, viewport = { width: 1366, height: 657 }) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const url = address.startsWith("http") ? address : pathToFileURL(address).href;
  const own = url.startsWith("http") ? `${new URL(url).origin}/` : url;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) =>
    message.type() === "error" && !message.text().startsWith("Failed to load resource") && faults.push(message.text()));
  page.on("request", (request) => {
    if (!request.url().startsWith(own) && !/^(blob|data|about):/.test(request.url())) faults.push(request.url());
  });
  await page.setViewport(viewport);
  await page.goto(url);
  const close = page.close.bind(page);
  page.close = async () => {
    await close();
    assert.deepEqual(faults, []);
  };
  await loaded(page).catch((error) => assert.fail(faults.join("\n") || error));
  await page.$eval("#autoplay", (box) => (box.checked = false));
  return page;
}

export async function visit(address, use, viewport) {
  const page = await open(address, viewport);
  try {
    await use(page);
  } finally {
    await page.close();
  }
}
