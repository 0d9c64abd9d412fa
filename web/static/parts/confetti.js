/** Celebrates a win with paper that never catches a tap. */
import { html } from "../core/dom.js";

const CONFETTI_PIECES = 28;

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
