import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { preview, shownNames, visit, writeSheet } from "./support.js";

const WAY = resolve("samples/voices/on_my_way.ogg");
const BREACH = resolve("samples/voices/breach.ogg");
const BREACH_TEXT = "The Strogg have breached gate 7! Fall back!";
const MARKUP = '</script><!-- <img src=x> <b id="mine">Zoë</b> &amp;';

const PAGE = preview("list.html", [writeSheet("<i>list.csv", [
  ["right", "english", WAY, "On my way, sir."],
  ["dub", "french", resolve("samples/dubs/on_my_way_french.ogg"), "J'arrive, mon capitaine."],
  ["swapped", "english", BREACH, `Who moved my cheese? [${MARKUP}]`],
  ["missing", "english", "<u>absent.wav", "Hello."],
])], 1);

test("failed and suspect lines come first", () => visit(PAGE, async (page) => {
  assert.deepEqual((await shownNames(page)).slice(0, 2), ["missing", "swapped"]);
  assert.equal(await page.locator("#count").textContent(), "4 lines · 1 failed · 1 suspect");
  assert.equal(await page.locator("#name").textContent(), "missing");
}));

test("users' text stays text", () => visit(PAGE, async (page) => {
  assert.match(await page.locator("#title").textContent(), /<i>list/);
  assert.notEqual(await page.locator("#problem").textContent(), "");
  assert.equal(await page.locator("i, u").count(), 0);
  await page.keyboard.press("ArrowDown");
  assert.equal(await page.locator("#words").textContent(), `Who moved my cheese? [${MARKUP}]`);
  assert.equal(await page.locator("img, #mine").count(), 0);
}));

test("search and the language narrow the list", () => visit(PAGE, async (page) => {
  await page.keyboard.type("/ZOE cheese");
  assert.deepEqual(await shownNames(page), ["swapped"]);
  await page.keyboard.press("Enter");
  assert.equal(await page.locator("#name").textContent(), "swapped");
  assert.equal(await page.locator("#play").textContent(), "Pause");
  await page.locator("#search").fill("");
  await page.locator("#language").selectOption("french");
  assert.deepEqual(await shownNames(page), ["dub"]);
  await page.locator("#search").fill("sir");
  assert.equal(await page.locator("#count").textContent(), "0 of 4 lines");
}));

test("words light up in the transcript as it was written", () => visit(PAGE, async (page) => {
  const placed = (text, words) => page.evaluate(async ([transcript, texts]) => {
    const { placeWords } = await import("transcript.js");
    const pieces = placeWords(transcript, texts.map((each) => ({ text: each })));
    return pieces && pieces.map((piece) => (piece.word ? `<${piece.text}>` : piece.text)).join("");
  }, [text, words]);
  assert.equal(await placed("J'arrive, Zoë!", ["Jarrive", "Zoe"]), "<J'arrive>, <Zoë>!");
  assert.equal(await placed("[go] {go} Go, 1,000", ["Go", "1,000"]), "[go] {go} <Go>, <1,000>");
  assert.equal(await placed("There, the end", ["the", "end"]), "There, <the> <end>");
  assert.equal(await placed("On my way", ["On", "your"]), null);
  assert.equal(await placed("On", ["Onward"]), null);

  await page.getByRole("option", { name: "right" }).click();
  assert.equal(await page.locator("#words").textContent(), "On my way, sir.");
  assert.deepEqual(await page.locator("#words span").allTextContents(), ["On", "my", "way", "sir"]);
}));

test("a line with no recording has no controls", () => visit(PAGE, async (page) => {
  assert.ok(await page.locator("#play").isDisabled());
  await page.keyboard.press("ArrowDown");
  assert.ok(await page.locator("#play").isEnabled());
}));

for (const [colorScheme, width] of [["dark", 1360], ["light", 1360], ["light", 380]]) {
  test(`axe finds no fault in ${colorScheme} at ${width} pixels`, () => visit(PAGE, async (page) => {
    await page.getByRole("option", { name: "right" }).click();
    await page.waitForFunction(() => document.querySelector("audio").ended);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run()");
    assert.deepEqual(violations.map(({ id, nodes }) => [id, nodes[0].failureSummary, nodes[0].html]), []);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
  }, { colorScheme, viewport: { width, height: 820 } }));
}

test("500 lines make a page of under 30 MB, and any of them plays", () => {
  const rows = Array.from({ length: 500 }, (_, i) => [`line_${i}`, "english", BREACH, BREACH_TEXT]);
  const path = preview("many.html", [writeSheet("many.csv", rows)]);
  assert.ok(statSync(path).size < 30e6);
  return visit(path, async (page) => {
    assert.deepEqual(await shownNames(page), rows.map(([name]) => name));
    await page.locator("#line-499").click();
    await page.waitForFunction(() => document.querySelector("#pose").textContent !== "rest");
    assert.equal(await page.locator("#name").textContent(), "line_499");
  });
});
