/**
 * Gives each thing that covers the page one entry in the browser's history, so that Back closes the
 * uppermost. An entry's state is how many are open. No entry outlives what it stood for.
 */
import { observable, watch } from "./store.js";

/** @type {{isOpen: () => boolean, close: () => void}[]} */
const layers = [];
const browser = observable({
  depth: 0,
  /** It is still stepping back over the entries of what was closed. */
  leaving: false,
});

/**
 * Adds a layer, above those added before.
 * @param {() => boolean} isOpen
 * @param {() => void} close
 */
export function closesOnBack(isOpen, close) {
  layers.push({ isOpen, close });
}

function openLayers() {
  return layers.filter(({ isOpen }) => isOpen());
}

function arrive() {
  const depth = Number(history.state) || 0;
  if (!browser.leaving) for (const { close } of openLayers().slice(depth)) close();
  Object.assign(browser, { depth, leaving: false });
}

/** @param {number} steps how many more layers there are than entries */
function catchUp(steps) {
  for (let step = 0; step < steps; step++) history.pushState(++browser.depth, "");
  if (steps >= 0) return;
  browser.leaving = true;
  history.go(steps);
}

/**
 * Goes to another page, which takes the place of the uppermost layer's entry.
 * @param {string} path
 */
export function leaveFor(path) {
  if (browser.depth) location.replace(path);
  else location.assign(path);
}

export function followBack() {
  browser.depth = Number(history.state) || 0;
  addEventListener("popstate", arrive);
  addEventListener("pageshow", (event) => event.persisted && arrive());
  watch(
    () => !browser.leaving && `${openLayers().length} ${browser.depth}`,
    (settled) => settled && catchUp(openLayers().length - browser.depth),
  );
}
