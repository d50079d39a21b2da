/* The page's tests, in one process so that the browser starts once. */
import "./list.js";
import "./playback.js";
import "./editing.js";
import "./losses.js";
