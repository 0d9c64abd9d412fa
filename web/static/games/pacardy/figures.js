/** Draws the three figures that stay beside every prompt: the pot, the tally and the next price. */
import { html, nothing, svg } from "../../core/dom.js";
import { isWatching } from "../../core/watching.js";
import { counted } from "../../core/words.js";
import { joinCode } from "../../parts/join.js";
import { heap } from "./coins.js";
import { countMoney } from "./players.js";

/** @import {View} from "../../core/types.js" */
/** @import {Pacardy} from "./types.js" */

const MOST_MARKS = 15;

/** @param {number} count */
export function tally(count) {
  const marks = Array.from({ length: Math.min(count, MOST_MARKS) }, (_, n) => {
    const x = 6 + Math.floor(n / 5) * 50;
    return n % 5 === 4
      ? svg`<path d="M${x - 3} 29L${x + 36} 9" />`
      : svg`<path d="M${x + 3 + (n % 5) * 9} 4l${(n % 3) - 1} 30" />`;
  });
  const width = Math.floor(marks.length / 5) * 50 + (marks.length % 5) * 9 + 6;
  return html`<svg class="tally" viewBox="0 0 ${width} 38" aria-hidden="true">${marks}</svg>`;
}

/**
 * Draws the pot, which is tapped when the money is wrong.
 * @param {Pacardy} game
 * @param {string} style
 * @param {View} content
 */
export function potButton(game, style, content) {
  return isWatching()
    ? html`<div class=${style}>${content}</div>`
    : html`<button class=${style} @click=${() => countMoney(game)}>
        ${content}<span class="visually-hidden">Count the money</span>
      </button>`;
}

/**
 * @param {Pacardy} game
 * @param {boolean} shared it is the whole table's screen, which has the QR code between hands
 */
export function figures(game, shared) {
  const { pot, sevens } = game;
  return html`<div class="figures">
    ${
      pot
        ? potButton(
            game,
            "figure pot",
            html`${heap(pot.cents)}
              <span><span class="caption">Pot</span> <strong>${pot.cents}¢</strong></span>`,
          )
        : nothing
    }
    <div class="figure marks">
      <span class="caption">${counted(sevens, "seven")}</span> ${tally(sevens)}
    </div>
    <div class="figure price">
      <span class="caption">Next 7</span> <strong>${game.next_price}¢</strong>
    </div>
    ${shared && game.phase === "dealing" ? joinCode() : nothing}
  </div>`;
}
