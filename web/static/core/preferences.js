/**
 * Stores this browser's preferences. Where storage is barred, they last until the page is closed.
 */
import { observable } from "./store.js";

/** @type {Record<string, unknown>} */
const written = observable({});

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function getPreference(name, otherwise) {
  try {
    return written[name] ?? JSON.parse(localStorage.getItem(name) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function setPreference(name, value) {
  written[name] = value;
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // Private browsing or a full store refused it, but `written` still has it.
  }
}
