/** Builds small pieces of English, such as lists and plurals. */
import { html } from "./dom.js";

/** A longer name shrinks by itself where there is little room. */
const LONGEST_USUAL_NAME = 9;
const lists = new Intl.ListFormat("en-GB");

/** @param {string[]} items "Ann, Bo and Cy" */
export function listed(items) {
  return lists.format(items);
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Sets a name apart, so that it is not translated, and one written right to left can't reorder
 * the words around it.
 * @param {string} name
 */
export function named(name) {
  return html`<bdi translate="no" ?data-long=${name.length > LONGEST_USUAL_NAME}>${name}</bdi>`;
}

/**
 * Lists several names, each set apart.
 * @param {string[]} names
 */
export function allNamed(names) {
  return lists
    .formatToParts(names)
    .map(({ type, value }) => (type === "element" ? named(value) : value));
}
