/** Whether this screen only watches, as a TV does. Such a screen shows no buttons for the game. */
import { access } from "./access.js";
import { recall, remember } from "./memory.js";

/** True for a screen without the table code, and for one that has chosen only to watch. */
export function isWatching() {
  return access.allowed === false || recall("watching", false);
}

/** @param {boolean} watching */
export function setWatching(watching) {
  remember("watching", watching);
}
