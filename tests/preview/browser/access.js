/* Who gets into the editor's server, and what it lets them reach. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { VISEMES, makeMod, run, serve, write } from "./program.js";

const mod = makeMod();
const server = await mod.serve();
after(server.stop);
const { port, search } = new URL(server.address);
const KEY = { index: 0, name: "vo_gate_10_1", language: "english" };

async function send(path, { body, headers = {}, to = port } = {}) {
  const sent = request({ host: "127.0.0.1", port: to, path, headers, method: body === undefined ? "GET" : "POST", agent: false });
  sent.end(typeof body === "object" ? JSON.stringify(body) : body);
  const [response] = await once(sent, "response");
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

const line = JSON.parse((await send(`/line${search}`, { body: KEY })).text);
const SAVE = { ...KEY, revision: line.revision, segments: [{ phoneme: "AA", end: 162, intensity: 3 }] };

async function assertRefused(status, path, options) {
  assert.equal((await send(path, { body: SAVE, ...options })).status, status);
  assert.equal(mod.string(), VISEMES);
}

test("it listens on loopback alone", () => {
  const local = `:${Number(port).toString(16).toUpperCase().padStart(4, "0")}`;
  const listeners = ["/proc/net/tcp", "/proc/net/tcp6"].filter(existsSync)
    .flatMap((table) => readFileSync(table, "utf8").split("\n")).map((row) => row.trim().split(/\s+/))
    .filter(([, address, , state]) => state === "0A" && address.endsWith(local));
  assert.deepEqual(listeners.map(([, address]) => address), [`0100007F${local}`]);
});

test("it needs the token, which is new each time", async () => {
  const wrong = search.slice(0, -1) + (search.endsWith("0") ? "1" : "0");
  for (const query of ["", "?token", "?token=", wrong, search.slice(0, -1), `${search}0`, search.replace("token", "ticket")]) {
    await assertRefused(403, `/${query}`, { body: undefined });
    await assertRefused(403, `/save${query}`);
  }
  const other = await mod.serve();
  await other.stop();
  assert.match(search, /^\?token=[0-9a-f]{32}$/);
  assert.notEqual(new URL(other.address).search, search);
});

test("it refuses another host name and another site's page", async () => {
  for (const Host of ["example.invalid", `example.invalid:${port}`, `127.0.0.1.example.invalid:${port}`, "127.0.0.1:1"]) {
    await assertRefused(403, `/save${search}`, { headers: { Host } });
  }
  for (const Origin of ["http://example.invalid", "null", "http://127.0.0.1:1", `https://127.0.0.1:${port}`]) {
    await assertRefused(403, `/save${search}`, { headers: { Origin } });
  }
  const { status, headers } = await send(`/${search}`, { headers: { Host: `localhost:${port}` } });
  assert.equal(status, 200);
  assert.equal(headers["content-security-policy"], "frame-ancestors 'none'");
  assert.equal(headers["access-control-allow-origin"], undefined);
});

test("it serves and writes nothing but the input's lines", async () => {
  for (const path of ["/lipsync/gate.lipsync", "/../script.csv", "/%2e%2e/script.csv", mod.file, "/save"]) {
    await assertRefused(404, path + search, { body: undefined });
  }
  await assertRefused(404, `/save${search}`, { body: { ...SAVE, name: "../outside" } });
  await assertRefused(404, `/line${search}`, { body: { ...KEY, name: mod.recording } });
});

test("it limits a request's size", async () => {
  await assertRefused(413, `/save${search}`, { body: "", headers: { "Content-Length": 16 * 2 ** 20 + 1 } });
  await assertRefused(413, `/save${search}`, { body: " ".repeat(16 * 2 ** 20 + 1), headers: { "Transfer-Encoding": "chunked" } });
});

test("a malformed request changes nothing", async () => {
  for (const body of ["", "{", "[]", { ...SAVE, revision: undefined }, { ...SAVE, segments: [] },
    { ...SAVE, segments: [{ phoneme: "QQ", end: 162, intensity: 3 }] }]) {
    await assertRefused(400, `/save${search}`, { body });
  }
});

test("the browser is given an address that works once", { timeout: 300_000 }, async (t) => {
  const opener = write("bin/xdg-open", '#!/bin/sh\necho "$1" > "$0.new" && mv "$0.new" "$0.given"\n');
  chmodSync(opener, 0o755);
  const own = await serve([mod.root], { PATH: `${dirname(opener)}:${process.env.PATH}`, BROWSER: opener });
  t.after(own.stop);
  while (!existsSync(`${opener}.given`)) await setTimeout(10, null, { signal: t.signal });
  const [given, printed] = [new URL(readFileSync(`${opener}.given`, "utf8")), new URL(own.address)];
  assert.ok(!given.href.includes(printed.searchParams.get("token")));
  assert.equal((await send(`/${given.search}`, { to: given.port })).headers.location, `/${printed.search}`);
  assert.equal((await send(`/${given.search}`, { to: given.port })).status, 403);
});

test("a port that is taken is named", () => {
  assert.match(run(["edit", mod.root, "--no-browser", "--port", port], 2).stderr, /is in use/);
});

test("users' text stays text in the declaration", async () => {
  const segments = [{ ...SAVE.segments[0], word: '"} a>b // %s\n', cues: ['x"} {'] }];
  assert.equal((await send(`/save${search}`, { body: { ...SAVE, segments } })).status, 200);
  assert.equal(mod.string(), "{x} <abs> AA99d AA63d ");
  run(["lint", mod.root]);
});
