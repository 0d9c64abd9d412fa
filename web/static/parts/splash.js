/** A splash is a few big words that come and go by themselves, and never catch a tap. */
import { html, keyed, nothing } from "../core/dom.js";
import { observable } from "../core/store.js";

/** @import {View} from "../core/types.js" */

/** This matches the "splash" animation in parts.css. */
const SHOWN_MS = 2600;
const CONFETTI_PIECES = 28;

const splashes = observable({
  shown: /** @type {{title: View, detail: View, tone: string} | null} */ (null),
});

/**
 * @param {View} title
 * @param {View} detail
 * @param {"loud" | "happy" | "sad"} [tone]
 */
export function showSplash(title, detail, tone = "loud") {
  const splash = { title, detail, tone };
  splashes.shown = splash;
  setTimeout(() => splashes.shown === splash && endSplash(), SHOWN_MS);
}

export function endSplash() {
  splashes.shown = null;
}

/** Covers the nearest positioned ancestor. Screen readers get the caller's words instead. */
export function splashView() {
  const current = splashes.shown;
  if (!current) return nothing;
  return keyed(
    current,
    html`<div class="splash fit ${current.tone}" aria-hidden="true">
      <strong>${current.title}</strong><span>${current.detail}</span>
    </div>`,
  );
}

/** The confetti falls once through the nearest positioned ancestor. */
export function confetti() {
  return html`<div class="confetti" aria-hidden="true">
    ${Array.from(
      { length: CONFETTI_PIECES },
      (_, n) =>
        html`<i
          data-seat=${n % 8}
          .style=${`left:${(n * 37) % 100}%;animation-delay:${(n * 173) % 1500}ms`}
        ></i>`,
    )}
  </div>`;
}
