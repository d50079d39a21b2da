/* Makes pages with the program, and opens them from disk in headless Chromium. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "lipsmith-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ??
    process.env.PATH.split(delimiter).map((place) => join(place, "chromium")).find(existsSync),
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export function writeSheet(name, rows) {
  const quote = (cell) => `"${cell.replaceAll('"', '""')}"`;
  const table = [["name", "language", "audio", "text"], ...rows];
  return write(name, table.map((row) => row.map(quote).join(",")).join("\n"));
}

/** Returns the page's path. The exit status is 1 when a line fails. */
export function preview(name, options, status = 0) {
  const path = join(folder, name);
  const run = spawnSync(process.env.LIPSMITH, ["preview", ...options, "-o", path], { encoding: "utf8" });
  assert.equal(run.status, status, run.stderr);
  return path;
}

/** Runs `use` on the page, which must log no error and ask for nothing outside itself. */
export async function visit(path, use, options = {}) {
  const page = await browser.newPage({ offline: true, viewport: { width: 1360, height: 820 }, ...options });
  const address = pathToFileURL(path).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (request.url() !== address && !/^(blob|data):/.test(request.url())) faults.push(request.url());
  });
  try {
    await page.goto(address);
    await use(page);
  } finally {
    await page.close();
  }
  assert.deepEqual(faults, []);
}

export const soundTime = (page) => page.locator("audio").evaluate((audio) => audio.currentTime);
export const shownNames = (page) => page.locator("#lines > :not([hidden]) b").allTextContents();
