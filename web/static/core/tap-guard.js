/** Guards taps: a double tap is one tap, two at once are two, and nothing moves under a finger. */
import { holdStill } from "./store.js";

/** The halves of a double tap are at most this far apart. */
const DOUBLE_TAP_MS = 450;
/** A button marked `data-slow` allows longer, since its second tap would take back its first. */
const SLOW_DOUBLE_TAP_MS = 1000;
/** A finger down for longer than this is resting on the screen, and no longer holds it still. */
const LONGEST_PRESS_MS = 1500;
/** The browser's click comes within this time of the finger lifting. */
const CLICK_LAG_MS = 60;

/** @type {Map<number, {button: Element | null, crowded: boolean}>} */
const fingers = new Map();
/** This holds the button whose click is being handled, and the timer that lets the page move. */
const press = { button: /** @type {HTMLElement | null} */ (null), release: 0 };
/** @type {Map<string, number>} */
const shields = new Map();

/** @param {EventTarget | null} target */
function buttonAt(target) {
  return target instanceof Element ? target.closest("button") : null;
}

/**
 * Makes the button that is being pressed ignore taps until the work is done and a double tap is over.
 * @param {Promise<unknown>} work
 */
export function restButton(work) {
  const button = press.button;
  if (!button) return;
  button.setAttribute("aria-disabled", "true");
  const ms = "slow" in button.dataset ? SLOW_DOUBLE_TAP_MS : DOUBLE_TAP_MS;
  const pause = new Promise((resolve) => setTimeout(resolve, ms));
  Promise.allSettled([work, pause]).then(() => button.removeAttribute("aria-disabled"));
}

/**
 * Lets no tap land for a moment, because different buttons have just taken the place of others.
 * @param {string} [where] a selector for the part of the page in which they have
 */
export function shield(where = "html") {
  const part = document.querySelector(where);
  part?.setAttribute("data-shielded", "");
  clearTimeout(shields.get(where));
  shields.set(
    where,
    setTimeout(() => part?.removeAttribute("data-shielded"), DOUBLE_TAP_MS),
  );
}

/** @param {number} ms */
function releaseAfter(ms) {
  clearTimeout(press.release);
  press.release = setTimeout(() => {
    fingers.clear();
    holdStill(false);
  }, ms);
}

/** @param {PointerEvent} event */
function down(event) {
  fingers.set(event.pointerId, { button: buttonAt(event.target), crowded: false });
  if (fingers.size > 1) for (const finger of fingers.values()) finger.crowded = true;
  holdStill(true);
  releaseAfter(LONGEST_PRESS_MS);
}

/** @param {PointerEvent} event */
function up(event) {
  const finger = fingers.get(event.pointerId);
  fingers.delete(event.pointerId);
  // Browsers take two fingers for a gesture and click for neither. At a table they are two people.
  if (finger?.crowded && event.type === "pointerup") {
    const button = buttonAt(document.elementFromPoint(event.clientX, event.clientY));
    if (button === finger.button) button?.click();
  }
  if (fingers.size === 0) releaseAfter(CLICK_LAG_MS);
}

/** @param {MouseEvent} event */
function click(event) {
  press.button = buttonAt(event.target);
  if (press.button?.getAttribute("aria-disabled") === "true") {
    event.preventDefault();
    event.stopPropagation();
  }
  setTimeout(() => (press.button = null));
  if (fingers.size === 0) holdStill(false);
}

export function guardTaps() {
  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("pointercancel", up, true);
  addEventListener("click", click, true);
}
