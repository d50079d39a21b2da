import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { IS_FIREFOX } from "./browser.js";
import { LINE, makeMod, preview, writeSheet } from "./program.js";
import { chooseLine, loaded, press, setValue, shownNames, soundTime, textOf, textsOf, until, visit } from "./support.js";

const WAY = resolve("samples/voices/on_my_way.ogg");
const BREACH = resolve("samples/voices/breach.ogg");
const BREACH_TEXT = "The Strogg have breached gate 7! Fall back!";
const MARKUP = '</script><!-- <img src=x> <b id="mine">Zoë</b> you’ll przysłać &amp;';
const LONG_NAME = "vo_convoy_second_checkpoint_sergeant_bidwell_radio_";

const PAGE = preview("list.html", [writeSheet("<i>list.csv", [
  ["right", "english", WAY, "On my way, sir."],
  ["dub", "french", resolve("samples/dubs/on_my_way_french.ogg"), "J'arrive, mon capitaine."],
  ["swapped", "english", BREACH, `Who moved my cheese? [${MARKUP}]`],
  ["missing", "english", "<u>absent.wav", "Hello."],
  [`${LONG_NAME}10_1`, "english", WAY, "On my way, sir."],
])], 1);

test("failed and suspect lines come first", () => visit(PAGE, async (page) => {
  assert.deepEqual((await shownNames(page)).slice(0, 2), ["missing", "swapped"]);
  assert.equal(await textOf(page, "#count"), "5 lines · 1 failed · 1 suspect");
  assert.equal(await textOf(page, "#name"), "missing");
}));

test("users' text stays text", () => visit(PAGE, async (page) => {
  assert.match(await textOf(page, "#title"), /<i>list/);
  assert.notEqual(await textOf(page, "#problem"), "");
  assert.deepEqual(await textsOf(page, "i, u"), []);
  await chooseLine(page, "swapped");
  assert.equal(await textOf(page, "#words"), `Who moved my cheese? [${MARKUP}]`);
  assert.deepEqual(await textsOf(page, "img, #mine"), []);
}));

test("search and the language narrow the list", () => visit(PAGE, async (page) => {
  await page.keyboard.type("/ZOE cheese");
  assert.deepEqual(await shownNames(page), ["swapped"]);
  await press(page, "Enter");
  await loaded(page);
  assert.equal(await textOf(page, "#name"), "swapped");
  for (const [search, name] of [["french", "dub"], ["you'll", "swapped"], ["przyslac", "swapped"], ["j’arrive", "dub"]]) {
    await setValue(page, "#search", search);
    assert.deepEqual(await shownNames(page), [name]);
  }
  await setValue(page, "#search", "");
  await page.select("#language", "french");
  assert.deepEqual(await shownNames(page), ["dub"]);
  await setValue(page, "#search", "sir");
  assert.equal(await textOf(page, "#count"), "0 of 5 lines");
}));

test("words light up in the transcript as it was written", () => visit(PAGE, async (page) => {
  const placed = (text, words) => page.evaluate(async (transcript, texts) => {
    const { placeWords } = await import("transcript.js");
    const pieces = placeWords(transcript, texts.map((each) => ({ text: each })));
    return pieces && pieces.map((piece) => (piece.word ? `<${piece.text}>` : piece.text)).join("");
  }, text, words);
  assert.equal(await placed("J'arrive, Zoë!", ["Jarrive", "Zoe"]), "<J'arrive>, <Zoë>!");
  assert.equal(await placed("[go] {go} Go, 1,000", ["Go", "1,000"]), "[go] {go} <Go>, <1,000>");
  assert.equal(await placed("There, the end", ["the", "end"]), "There, <the> <end>");
  assert.equal(await placed("On my way", ["On", "your"]), null);
  assert.equal(await placed("On", ["Onward"]), null);

  await chooseLine(page, "right");
  assert.equal(await textOf(page, "#words"), "On my way, sir.");
  assert.deepEqual(await textsOf(page, "#words span"), ["On", "my", "way", "sir"]);
}));

test("a line with no recording has no controls", () => visit(PAGE, async (page) => {
  const isDisabled = () => page.$eval("#play", (button) => button.matches(":disabled"));
  assert.ok(await isDisabled());
  await chooseLine(page, "right");
  assert.ok(!await isDisabled());
}));

test("with Autoplay, a chosen line plays and the playhead then goes back", () => visit(PAGE, async (page) => {
  await page.$eval("audio", (audio) => audio.addEventListener("ended", () => (window.hasEnded = true)));
  await chooseLine(page, "dub");
  await page.click("#autoplay");
  await chooseLine(page, "right");
  await until(page, () => window.hasEnded);
  assert.equal(await soundTime(page), 0);
}));

test("a small window shows the keys, and the end of a long name", () => visit(PAGE, async (page) => {
  await chooseLine(page, `${LONG_NAME}10_1`);
  const box = (selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
  const keys = await box(".keys");
  assert.ok(keys.height > 0 && keys.bottom <= 657);
  const [name, tail] = [await box("[aria-selected=true] b"), await box("[aria-selected=true] b > :last-child")];
  assert.ok(tail.width > 40 && tail.right <= name.right + 1);
  assert.match(await textOf(page, "[aria-selected=true] b > :last-child"), /10_1$/);
}));

async function checkAccess(page, colourScheme, width) {
  if (!IS_FIREFOX) await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: colourScheme }]);
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () =>
    (await axe.run()).violations.map(({ id, nodes }) => [id, nodes[0].failureSummary, nodes[0].html]));
  assert.deepEqual(faults, []);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth <= innerWidth && innerWidth"), width);
}

for (const [colourScheme, width] of [["dark", 1360], ["light", 1360], ["light", 380]]) {
  test(`axe finds no fault in ${colourScheme} at ${width} pixels`, async (t) => {
    await visit(PAGE, async (page) => {
      await chooseLine(page, "swapped");
      await checkAccess(page, colourScheme, width);
    }, { width, height: 820 });
    const { address, stop } = await makeMod().serve();
    t.after(stop);
    await visit(`${address}#${encodeURIComponent(LINE)}`, (page) => checkAccess(page, colourScheme, width), { width, height: 820 });
  });
}

test("500 lines make a page of under 30 MB, and any of them opens", () => {
  const rows = Array.from({ length: 500 }, (_, i) => [`line_${i}`, "english", BREACH, BREACH_TEXT]);
  const path = preview("many.html", [writeSheet("many.csv", rows)]);
  assert.ok(statSync(path).size < 30e6);
  return visit(path, async (page) => {
    assert.deepEqual((await shownNames(page)).slice(0, 12), rows.slice(0, 12).map(([name]) => name));
    await page.$eval("#lines", (list) => (list.scrollTop = list.scrollHeight));
    await until(page, () => document.querySelector("#line-499"));
    await chooseLine(page, "line_499");
    await press(page, "Home", "Shift+ArrowRight");
    assert.equal(await textOf(page, "#name"), "line_499");
    assert.notEqual(await textOf(page, "#pose"), "rest");
  });
});
