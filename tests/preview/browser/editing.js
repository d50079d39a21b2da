/* Each kind of edit is made in the page, and must outlast a restart and `generate`. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { LINE, VISEMES, makeMod, run, serve, write, writeSheet } from "./program.js";
import { loaded, pointAt, press, setValue, shows, textOf, until, visit } from "./support.js";

const SECONDS = 1.62;
const WAY = resolve("samples/voices/on_my_way.ogg");

export const addressOf = (server, line = LINE) => `${server.address}#${encodeURIComponent(line)}`;
export const saved = (page) => until(page, () => document.querySelector("#saving").textContent === "Saved");
export const choose = async (page, time) => page.mouse.click(...await pointAt(page, time / SECONDS, "phonemes"));

async function drag(page, lane, from, to) {
  await page.mouse.move(...await pointAt(page, from / SECONDS, lane));
  await page.mouse.down();
  await page.mouse.move(...await pointAt(page, to / SECONDS, lane), { steps: 3 });
  await page.mouse.up();
}

async function submit(page, key, field, text) {
  await press(page, key);
  await setValue(page, field, text);
  await page.click("dialog[open] [type=submit]");
}

async function withServer(options, line, use) {
  const server = await serve([...options, "--no-browser"]);
  try {
    await visit(addressOf(server, line), use);
  } finally {
    await server.stop();
  }
}

/** When each token starts, in hundredths of a second. */
function startsOf(visemes) {
  let time = 0;
  return Object.fromEntries(visemes.split(" ").map((token) => {
    const [, name, length] = token.match(/^([A-Za-z]+)(\d+)/) ?? [token, token, 0];
    return [name, (time += Number(length)) - length];
  }));
}

const EDITS = {
  "drag a boundary": [(page) => drag(page, "phonemes", 0.66, 0.7), "w14x EY22w", "w18x EY18w"],
  "drag past a neighbour": [(page) => drag(page, "phonemes", 0.66, 1.5), "w14x EY22w", "w35x EY1w"],
  "nudge both ends": [(page) => press(page, "q", "q", "w", "r", "r", "e"), "w14x EY22w x10a", "w13x EY24w x9a"],
  "change a phoneme": [(page) => page.select("#phoneme", "OW"), "EY22w", "OW22w"],
  "set its intensity": [(page) => setValue(page, "#intensity", 2), "EY22w", "EY22c"],
  "split it": [(page) => page.click("#split"), "EY22w", "EY11w EY11w"],
  "merge it": [(page) => press(page, "ArrowLeft", "m"), "w14x EY22w", "w36x"],
  "delete it": [(page) => press(page, "ArrowLeft", "Delete"), "w14x EY22w", "EY36w"],
  "place a cue": [(page) => page.select("#emotion", "happy"), "EY22w", "{happy} EY22w"],
  "move a cue": [async (page) => {
    await page.select("#emotion", "pain");
    await drag(page, "cues", 0.68, 1);
  }, "<sir>", "{pain} <sir>"],
  "undo and redo": [(page) => press(page, "w", "w", "w", "Control+z", "Control+z", "Control+y"), "w14x EY22w", "w16x EY20w"],
};

/** After the server has gone, `generate` changes nothing and a new server shows the same. */
async function assertLasts(mod) {
  const visemes = mod.string();
  run(["generate", mod.root]);
  assert.equal(mod.string(), visemes);
  const { stdout, stderr } = run(["lint", mod.root]);
  assert.doesNotMatch(stdout + stderr, /(warning|error):/);
  await withServer([mod.root], LINE, async (page) => assert.equal(await textOf(page, "#visemes"), visemes));
}

for (const [name, [edit, before, after]] of Object.entries(EDITS)) {
  test(`an edit is kept: ${name}`, async () => {
    const mod = makeMod();
    await withServer([mod.root], LINE, async (page) => {
      await choose(page, 0.77);
      await edit(page);
      await saved(page);
    });
    assert.equal(mod.string(), VISEMES.replace(before, after));
    await assertLasts(mod);
  });
}

test("an edit is kept: a word's edge is dragged, and its phonemes are fitted again", async () => {
  const mod = makeMod();
  mod.setString(VISEMES.replace("x10a <sir> s13u ER28y", "x22a <sir> s26u ER3y"));
  await withServer([mod.root], LINE, async (page) => {
    await drag(page, "words", 1.1, 0.98);
    await saved(page);
  });
  const starts = startsOf(mod.string());
  assert.equal(starts["<sir>"], 98);
  assert.ok(Math.abs(starts.ER - 111) <= 3, mod.string());
  assert.ok(mod.string().startsWith(VISEMES.slice(0, VISEMES.indexOf("<sir>"))));
  await assertLasts(mod);
});

test("an edit is kept: a word's pronunciation, in this line alone", async () => {
  const mod = makeMod();
  await withServer([mod.root], LINE, async (page) => {
    await choose(page, 1.2);
    await submit(page, "p", "#new-phonemes", "s qq");
    await shows(page, "dialog[open] .alert", "QQ is not a phoneme");
    await setValue(page, "#new-phonemes", "s ah1 r");
    await page.click("dialog[open] [type=submit]");
    await saved(page);
  });
  assert.match(mod.string(), /x10a <sir> s\d+. AH\d+. r\d+. x23a $/);
  await assertLasts(mod);
});

test("a broken string is repaired", async () => {
  const mod = makeMod();
  mod.setString("x120a <way> QQ19z x23a ");
  await withServer([mod.root], LINE, async (page) => {
    await page.click("#repair");
    await saved(page);
    assert.equal(await textOf(page, "#count").then((count) => count.includes("broken")), false);
  });
  assert.equal(mod.string(), "x99a x21a <way> x19z x23a ");
  await assertLasts(mod);
});

test("back to the generated string, which Undo takes back", async () => {
  const mod = makeMod();
  const edit = VISEMES.replace("EY22w", "OW22w");
  mod.setString(edit);
  await withServer([mod.root], LINE, async (page) => {
    await page.click("#align-again");
    await saved(page);
    assert.match(mod.string(), /EY/);
    assert.ok(mod.read().includes(edit), "the edit stays as a comment");
    await page.click("#undo");
    await saved(page);
    assert.equal(mod.string(), edit);
    await page.click("#redo");
    await saved(page);
  });
  assert.doesNotMatch(run(["generate", mod.root]).stderr, /kept|generated/);
});

test("a mod's text is corrected where it came from", async () => {
  const mod = makeMod();
  await withServer([mod.root], "french/vo_gate_10_1", async (page) => {
    await submit(page, "t", "#new-text", "J'arrive, mon capitène.");
    await saved(page);
    assert.equal(await textOf(page, "#words"), "J'arrive, mon capitène.");
  });
  assert.match(readFileSync(join(mod.root, "strings/french_gate.lang"), "latin1"), /"J'arrive, mon capitène\."/);
  assert.match(mod.read(), /<capitène>/);
  await withServer([mod.root], LINE, async (page) => {
    await submit(page, "t", "#new-text", "On my {happy} way, Sur.");
    await saved(page);
  });
  assert.match(mod.string(), /\{happy\} <way> .*<Sur>/);
  await assertLasts(mod);
});

test("a sheet's text is corrected in its cell, and Undo restores it", async () => {
  const sheet = writeSheet("cell/script.csv", [["way", "english", WAY, "On my sir."]]);
  const file = sheet.replace(".csv", ".lipsync");
  await withServer([sheet], "english/way", async (page) => {
    await submit(page, "t", "#new-text", 'On my "way", <b>sir</b>.');
    await saved(page);
    assert.ok(readFileSync(sheet, "utf8").endsWith('"On my ""way"", <b>sir</b>."'));
    assert.equal(await page.$("#words b"), null);
    await until(page, () => !document.querySelector("dialog[open]"));
    await page.click("#undo");
    await saved(page);
    assert.match(readFileSync(sheet, "utf8"), /On my sir\./);
    await page.click("#redo");
    await saved(page);
  });
  assert.match(readFileSync(file, "latin1"), /visemes.*<way>/);
  run(["generate", sheet, "-o", file, "--check"]);
});

test("a text that cannot be stored says so", () =>
  withServer([WAY, "-t", "On my way, sir.", "--lipsync", write("given.lipsync", "")], "english/on_my_way", async (page) => {
    await press(page, "t");
    assert.match(await textOf(page, "#text-place"), /cannot be changed here: it was given with --text/);
  }));

test("a pronunciation goes into the dictionary", async () => {
  const dictionary = write("spoken/words.dict", "; ours\r\nSIR S IY\r\nkazrak K AE Z R AE K\r\n");
  const text = write("spoken/voices/way.txt", "On my way, sir.");
  copyFileSync(WAY, text.replace(".txt", ".ogg"));
  const [folder, file] = [join(text, ".."), join(text, "../../voices.lipsync")];
  await withServer([folder, "--dictionary", dictionary], "english/way", async (page) => {
    await page.click("#words span:last-of-type");
    await submit(page, "p", "#new-phonemes", "S AH R");
    await saved(page);
  });
  assert.equal(readFileSync(dictionary, "utf8"), "; ours\r\nkazrak K AE Z R AE K\r\nsir S AH R\r\n");
  assert.match(readFileSync(file, "latin1"), /<sir> s\d+. AH\d+. r\d+. /);
  run(["generate", folder, "-o", file, "--dictionary", dictionary, "--check"]);
});

test("a pronunciation for the dictionary spares the line's other hand edits", async () => {
  const mod = makeMod();
  const dictionary = write("spared/words.dict", "");
  mod.setString(VISEMES.replace("EY22w", "{happy} OW22w"));
  await withServer([mod.root, "--dictionary", dictionary], LINE, async (page) => {
    await choose(page, 0.93);
    assert.match(await textOf(page, "#pronounce"), /of “sir”/);
    await submit(page, "p", "#new-phonemes", "S AH R");
    await saved(page);
  });
  run(["generate", mod.root, "--dictionary", dictionary]);
  assert.equal(readFileSync(dictionary, "utf8"), "sir S AH R\n");
  assert.match(mod.string(), /\{happy\} OW22w x10a <sir> s\d+. AH\d+. r\d+. x23a $/);
});

test("the text's dialog warns of hand edits that it would replace", () => withServer([makeMod().root], LINE, async (page) => {
  const warns = async () => {
    await press(page, "t");
    const isShown = await page.$eval("#text-warning", (warning) => !warning.hidden);
    await page.click("dialog[open] .cancel");
    return isShown;
  };
  assert.equal(await warns(), false);
  await page.click("#start-later");
  await saved(page);
  assert.equal(await warns(), true);
}));

test("a pause hands the tools the phoneme at the playhead", () => withServer([makeMod().root], LINE, async (page) => {
  await page.evaluate(() => {
    const [audio, play] = ["audio", "#play"].map((name) => document.querySelector(name));
    play.click();
    audio.currentTime = 1.2;
    play.click();
  });
  assert.equal(await page.$eval("#phoneme", (menu) => menu.value), "ER");
}));

test("a nudge that cannot move is no step for Undo", async () => {
  const mod = makeMod();
  mod.setString(VISEMES.replace("w14x EY22w", "w35x EY1w"));
  await withServer([mod.root], LINE, async (page) => {
    await choose(page, 0.7);
    await press(page, "r");
    assert.ok(await page.$eval("#undo", (undo) => undo.disabled));
  });
});

test("the editor opens on the line that it doubts most", async (t) => {
  const rows = [["a_right", "english", WAY, "On my way, sir."], ["b_odd", "english", WAY, "Who moved the big yellow cheese?"]];
  const server = await serve([writeSheet("first/script.csv", rows), "--no-browser"]);
  t.after(server.stop);
  await visit(server.address, async (page) => assert.equal(await textOf(page, "#name"), "b_odd"));
});

test("an accepted line is no longer suspect to any command", async () => {
  const sheet = writeSheet("accept/script.csv", [["odd", "english", WAY, "Who moved the big yellow cheese?"]]);
  const file = sheet.replace(".csv", ".lipsync");
  run(["generate", sheet, "-o", file, "--strict"], 1);
  await withServer([sheet], "english/odd", async (page) => {
    await page.click("#accept");
    await saved(page);
    assert.equal(await textOf(page, "#count"), "1 line");
  });
  run(["generate", sheet, "-o", file, "--strict"]);
  run(["generate", sheet, "-o", file, "--strict", "--force"]);
  run(["generate", sheet, "--lipsync", file, "--strict", "-f", "json"]);
  run(["preview", sheet, "--lipsync", file, "--strict", "-o", `${file}.html`]);
});

test("a retake is found and rated, and one button brings the file up to date", async () => {
  const mod = makeMod();
  execFileSync("sox", [WAY, mod.recording, "pad", "1", "0"]);
  await withServer([mod.root], "french/vo_gate_20_1", async (page) => {
    await shows(page, "#update-all", "Generate 1 new or changed line");
    assert.match(await textOf(page, "#line-0[aria-posinset='1']"), /^vo_gate_10_1suspect.*out of date/);
    await Promise.all([page.waitForNavigation(), page.click("#update-all")]);
    await loaded(page);
  });
  run(["generate", mod.root, "--check", "--strict"]);
});
