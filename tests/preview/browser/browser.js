/* Starts headless Chromium or Firefox, as TEST_BROWSER says. Neither may use the network. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

const findProgram = (...names) =>
  process.env.PATH.split(delimiter).flatMap((place) => names.map((name) => join(place, name))).find(existsSync);

export const IS_FIREFOX = process.env.TEST_BROWSER === "firefox";

export const PATIENCE_MS = 300_000;

// The user's desktop, sound server and proxies stay out of it. Firefox refuses root another user's home.
const home = mkdtempSync(join(tmpdir(), "lipsmith-home-"));
// A helper of the browser may still be writing there, and what it leaves is no failure of a test.
process.on("exit", () => spawnSync("rm", ["-rf", home]));

export const browser = await puppeteer.launch({
  timeout: PATIENCE_MS,
  protocolTimeout: 2 * PATIENCE_MS,
  env: { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" },
  ...(IS_FIREFOX ? {
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
    extraPrefsFirefox: {
      "app.normandy.enabled": false,
      "app.update.disabledForTesting": true,
      "browser.region.network.url": "",
      "browser.safebrowsing.downloads.enabled": false,
      "datareporting.policy.dataSubmissionEnabled": false,
      "extensions.update.enabled": false,
      "media.autoplay.default": 0,
      "media.gmp-manager.updateEnabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
      "services.settings.server": "data:,",
      "toolkit.telemetry.enabled": false,
    },
  } : {
    executablePath: process.env.CHROMIUM ?? findProgram("chromium"),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
      "--no-first-run", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...(process.getuid() === 0 ? ["--no-sandbox"] : [])],
  }),
});
