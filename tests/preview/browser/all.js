/* The page's tests, in one process so that the browser starts once. */
import { after } from "node:test";
import { browser } from "./browser.js";
import "./list.js";
import "./playback.js";
import "./editing.js";
import "./losses.js";

after(() => browser.close());
