/**
 * Shrinks the text of each box of class "fit", since Safari 15.4 has no container queries. The box
 * has a fixed size, and a font size that is a multiple of `--fit`, with `--least` as its floor.
 * Where the floor is not low enough, a list of class "grows" around the box gets `data-flow`, or
 * else the whole page does, as for larger text. Its boxes then grow as they need, and it scrolls.
 */
import { byId } from "./dom.js";

/** Halving the range this often finds the scale to within 2%. */
const HALVINGS = 6;
/** Words shrink to this scale. Then a long name shrinks by itself, before they shrink further. */
const NAMES_FIRST = 0.6;
const USUAL_TYPE_PX = 16;
/** A window's frame and scroll bar make it this much wider than its page, at most. */
const NOT_ZOOMED = 1.08;
/** No phone is as small as this, unless it is zoomed in. */
const CRAMPED = "(max-width: 19.99em), (orientation: landscape) and (max-width: 34.99em)";

/** @type {WeakMap<Element, string>} What each box held, and its size, when it was last fitted. */
const fitted = new WeakMap();
const root = document.documentElement;

/** Returns how much larger than usual the browser's type size and zoom make text. */
function enlargement() {
  const type = byId("type-size").offsetWidth / USUAL_TYPE_PX;
  // No browser tells its zoom, but Chrome and Safari measure the window without it.
  const sides = [screen.width, screen.height];
  const across = innerWidth > innerHeight ? Math.max(...sides) : Math.min(...sides);
  const zoom = Math.min(outerWidth, across) / innerWidth;
  return Math.max(1, type) * (zoom > NOT_ZOOMED ? zoom : 1);
}

/** @param {HTMLElement} box */
function flows(box) {
  return Boolean(box.closest("[data-flow]"));
}

/** @param {HTMLElement} box */
function signature(box) {
  const { clientWidth, clientHeight, textContent } = box;
  const elements = box.getElementsByTagName("*").length;
  const page = [root.style.cssText, root.dataset.flow, flows(box), document.fonts.status];
  return [clientWidth, clientHeight, elements, ...page, textContent].join();
}

/** @param {HTMLElement} box */
function overflows(box) {
  const tooHigh = box.scrollHeight > box.clientHeight && !flows(box);
  return tooHigh || box.scrollWidth > box.clientWidth;
}

/**
 * @param {HTMLElement} box
 * @param {number} size from 0 to 1
 */
function scaleTo(box, size) {
  const half = NAMES_FIRST / 2;
  const words = size > NAMES_FIRST ? size : Math.min(NAMES_FIRST, 2 * size);
  const names = Math.min(1, Math.max(0, size / half - 1));
  box.style.setProperty("--fit", String(words));
  box.style.setProperty("--fit-name", String(names));
}

/**
 * All the boxes take each step together, so that a step costs the browser one layout.
 * @param {HTMLElement[]} boxes
 * @returns {HTMLElement[]} those that overflow even at their smallest
 */
function shrink(boxes) {
  for (const box of boxes) scaleTo(box, 1);
  const tight = boxes.filter(overflows).map((box) => ({ box, fits: 0, fails: 1 }));
  for (let step = 0; step < HALVINGS; step++) {
    for (const { box, fits, fails } of tight) scaleTo(box, (fits + fails) / 2);
    for (const each of tight) {
      each[overflows(each.box) ? "fails" : "fits"] = (each.fits + each.fails) / 2;
    }
  }
  for (const { box, fits } of tight) scaleTo(box, fits);
  return tight.map(({ box }) => box).filter(overflows);
}

/** @returns {HTMLElement[]} those that don't hold their text */
function fitBoxes() {
  const boxes = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fit"))];
  const changed = boxes.filter((box) => fitted.get(box) !== signature(box));
  for (const box of changed) delete box.dataset.cut;
  const overfull = shrink(changed);
  for (const box of overfull) box.dataset.cut = "";
  shrink(overfull);
  for (const box of changed) fitted.set(box, signature(box));
  return boxes.filter((box) => "cut" in box.dataset && overflows(box));
}

function fitText() {
  const larger = enlargement();
  const place = scrollY;
  root.style.setProperty("--larger", larger.toFixed(2));
  const large = root.toggleAttribute("data-flow", larger > 1 || matchMedia(CRAMPED).matches);
  const lists = [...document.querySelectorAll(".grows")];
  const places = lists.map((list) => list.scrollTop);
  for (const list of lists) list.removeAttribute("data-flow");
  let overfull = fitBoxes();
  if (large || root.dataset.layout !== "board") return;
  const tight = lists.filter((list) => overfull.some((box) => list.contains(box)));
  for (const list of tight) list.setAttribute("data-flow", "");
  if (tight.length) overfull = fitBoxes();
  for (const [n, list] of lists.entries()) if (tight.includes(list)) list.scrollTop = places[n];
  if (!overfull.length) return;
  root.toggleAttribute("data-flow", true);
  fitBoxes();
  scrollTo(0, place);
}

/**
 * Fits the text again whenever something changes its room.
 * @returns {() => void} to be called after each drawing
 */
export function keepTextFitted() {
  addEventListener("resize", fitText);
  document.fonts.addEventListener("loadingdone", fitText);
  new ResizeObserver(fitText).observe(byId("type-size"));
  return fitText;
}
