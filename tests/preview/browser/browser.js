/* Starts headless Chromium or Firefox, as TEST_BROWSER says. Neither may use the network. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

const findProgram = (...names) =>
  process.env.PATH.split(delimiter).flatMap((place) => names.map((name) => join(place, name))).find(existsSync);

export const IS_FIREFOX = process.env.TEST_BROWSER === "firefox";

export const browser = await puppeteer.launch({
  timeout: 300_000,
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
      "--no-first-run", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ...(process.getuid() === 0 ? ["--no-sandbox"] : [])],
  }),
});
