/**
 * Knows whether this screen only watches, as a TV does. Such a screen has no buttons for the game.
 */
import { access } from "./access.js";
import { recall, remember } from "./memory.js";

/** A screen only watches if it lacks the table code, or has chosen to. */
export function isWatching() {
  return access.allowed === false || recall("watching", false);
}

/** @param {boolean} watching */
export function setWatching(watching) {
  remember("watching", watching);
}
