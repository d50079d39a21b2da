/* Runs lipsmith on files in a scratch folder. */
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";

const folder = mkdtempSync(join(tmpdir(), "lipsmith-"));
const servers = new Set();
process.on("exit", () => {
  for (const server of servers) server.kill();
  rmSync(folder, { recursive: true });
});

export function write(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export function writeSheet(name, rows) {
  const quote = (cell) => `"${cell.replaceAll('"', '""')}"`;
  const table = [["name", "language", "audio", "text"], ...rows];
  return write(name, table.map((row) => row.map(quote).join(",")).join("\n"));
}

export function run(options, status = 0) {
  const result = spawnSync(process.env.LIPSMITH, options, { encoding: "utf8" });
  assert.equal(result.status, status, result.stdout + result.stderr);
  return result;
}

/** Returns the page's path. The exit status is 1 when a line fails. */
export function preview(name, options, status = 0) {
  const path = join(folder, name);
  run(["preview", ...options, "-o", path], status);
  return path;
}

export async function serve(options, env = {}) {
  const server = spawn(process.env.LIPSMITH, ["edit", ...options],
    { stdio: ["ignore", "pipe", "ignore"], env: { ...process.env, ...env } });
  servers.add(server);
  const exit = once(server, "exit");
  const [address] = await Promise.race([once(createInterface(server.stdout), "line"), exit]);
  assert.equal(typeof address, "string", "lipsmith edit did not start");
  const stop = () => {
    servers.delete(server);
    server.kill("SIGKILL");
    return exit;
  };
  return { address, stop };
}

//                      0    .18  .27 .31      .38  .52       .66   .88  .98        1.11  1.39
export const VISEMES = "x18a <On> AA9z n4z <my> m7z AY14y <way> w14x EY22w x10a <sir> s13u ER28y x23a ";
export const LINE = "english/vo_gate_10_1";

/** The sample mod, with strings that no new model changes: LINE has VISEMES. */
export function makeMod() {
  const root = mkdtempSync(join(folder, "mod-"));
  cpSync("samples/mod", root, { recursive: true });
  const file = join(root, "lipsync/gate.lipsync");
  cpSync("tests/preview/browser/gate.lipsync", file);
  const read = () => readFileSync(file, "latin1");
  const STRING = /(?<=visemes\s+"english"\s+")[^"]*/;
  const mod = {
    root, file, read,
    recording: join(root, "sound/vo_english/gate/10_1.ogg"),
    string: () => read().match(STRING)[0],
    setString: (visemes) => writeFileSync(file, read().replace(STRING, visemes), "latin1"),
    serve: () => serve([root, "--no-browser"]),
  };
  return mod;
}
