/* No edit is lost, whatever happens to the tab, the server or the files. */
import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { addressOf, choose, saved } from "./editing.js";
import { VISEMES, makeMod } from "./program.js";
import { loaded, open, press, setValue, shows, textOf, until, visit } from "./support.js";

const MINE = VISEMES.replace("w14x EY22w", "w15x EY21w");
const THEIRS = VISEMES.replace("ER28y", "AH28y");

async function start(t) {
  const mod = makeMod();
  const server = await mod.serve();
  t.after(server.stop);
  const page = await open(addressOf(server));
  await choose(page, 0.77);
  return { mod, server, page };
}

/** The page's requests do not leave it until it calls `release`. */
const holdRequests = (page) => page.evaluate(() => {
  const send = fetch;
  const released = new Promise((resolve) => (window.release = resolve));
  window.fetch = (...values) => released.then(() => send(...values));
});

/** Makes MINE, and lets `change` happen before the server hears of it. */
async function editDuring(page, change) {
  await page.bringToFront();
  await holdRequests(page);
  await press(page, "w");
  await change();
  await page.bringToFront();
  await page.evaluate("release()");
}

const inConflict = (page) => until(page, () => document.querySelector("#keep-mine").offsetParent);

test("a reload in the middle of a save loses nothing", async (t) => {
  const { mod, page } = await start(t);
  await holdRequests(page);
  await press(page, "w");
  assert.equal(mod.string(), VISEMES);
  await page.reload();
  await loaded(page);
  assert.equal(await textOf(page, "#visemes"), MINE);
  assert.equal(mod.string(), MINE);
  await page.close();
});

test("nor does a closed tab", async (t) => {
  const { mod, server, page } = await start(t);
  await holdRequests(page);
  await press(page, "w");
  await page.close();
  await visit(server.address, async () => assert.equal(mod.string(), MINE));
});

test("nor a stopped server", async (t) => {
  const { mod, server, page } = await start(t);
  await server.stop();
  await press(page, "w");
  await shows(page, "#trouble p", "This browser keeps your edit");
  await page.close();
  const next = await mod.serve();
  t.after(next.stop);
  await visit(next.address, async () => assert.equal(mod.string(), MINE));
});

test("nor a second tab", async (t) => {
  const { mod, server, page } = await start(t);
  await visit(addressOf(server), (second) => editDuring(page, async () => {
    await second.bringToFront();
    await choose(second, 1.25);
    await second.select("#phoneme", "AH");
    await saved(second);
  }));
  await inConflict(page);
  assert.equal(mod.string(), THEIRS);
  await shows(page, "#visemes", THEIRS);
  await page.click("#keep-mine");
  await saved(page);
  assert.equal(mod.string(), MINE);
  assert.ok(mod.read().includes(THEIRS), "the other tab's string stays as a comment");
  await page.close();
});

test("nor a string that changed in the file, even after a reload", async (t) => {
  const { mod, page } = await start(t);
  await editDuring(page, () => mod.setString(THEIRS));
  await inConflict(page);
  await page.reload();
  await loaded(page);
  await inConflict(page);
  assert.equal(mod.string(), THEIRS);
  await page.click("#keep-stored");
  await until(page, () => document.querySelector("#trouble").hidden);
  assert.equal(mod.string(), THEIRS);
  await page.click("#undo");
  await saved(page);
  assert.equal(mod.string(), MINE);
  assert.ok(mod.read().includes(THEIRS), "the other string stays as a comment");
  await page.close();
});

test("nor one that changed while a dialog was open", async (t) => {
  const { mod, page } = await start(t);
  await press(page, "p");
  mod.setString(THEIRS);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await setValue(page, "#new-phonemes", "W IY");
  await page.click("dialog[open] [type=submit]");
  await until(page, () => /^(Saved|Not saved)$/.test(document.querySelector("#saving").textContent));
  assert.equal(mod.string(), THEIRS);
  await inConflict(page);
  await page.close();
});

test("a change elsewhere in the file stays, and is no conflict", async (t) => {
  const { mod, page } = await start(t);
  await editDuring(page, () => writeFileSync(mod.file, `// a note\n${mod.read()}`, "latin1"));
  await saved(page);
  assert.equal(mod.string(), MINE);
  assert.ok(mod.read().startsWith("// a note\n"));
  await page.close();
});

test("a file that cannot be parsed is left alone, and the edit waits", async (t) => {
  const { mod, page } = await start(t);
  const whole = mod.read();
  await editDuring(page, () => writeFileSync(mod.file, `${whole}lipSync open {`, "latin1"));
  await shows(page, "#trouble p", "gate.lipsync");
  assert.equal(mod.read(), `${whole}lipSync open {`);
  writeFileSync(mod.file, whole, "latin1");
  await page.click("#retry");
  await saved(page);
  assert.equal(mod.string(), MINE);
  await page.close();
});

test("an edit for a recording that has changed waits for the user's word", async (t) => {
  const { mod, page } = await start(t);
  await editDuring(page, () => copyFileSync("samples/voices/medic.ogg", mod.recording));
  await inConflict(page);
  assert.equal(mod.string(), VISEMES);
  await until(page, () => document.querySelector("#position").max > 2);
  await page.click("#keep-mine");
  await saved(page);
  assert.ok(mod.string().includes("w15x EY21w"));
  await page.close();
});
