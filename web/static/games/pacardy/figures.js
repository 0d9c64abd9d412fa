/** Draws the three figures that stay beside every prompt: the pot, the tally and the next price. */
import { html, nothing, svg } from "../../core/dom.js";
import { isWatching } from "../../core/watching.js";
import { counted } from "../../core/words.js";
import { joinCode } from "../../parts/join.js";
import { heap } from "./coins.js";
import { usesCoins } from "./moment.js";
import { countMoney } from "./players.js";

/** @import {Pacardy} from "./types.js" */

const MOST_MARKS = 15;

/**
 * Draws one mark for each 7, or none where they would be too many to count at a glance.
 * @param {number} count
 */
export function tally(count) {
  if (!count || count > MOST_MARKS) return null;
  const marks = Array.from({ length: count }, (_, n) => {
    const x = 6 + Math.floor(n / 5) * 50;
    return n % 5 === 4
      ? svg`<path d="M${x - 3} 29L${x + 36} 9" />`
      : svg`<path d="M${x + 3 + (n % 5) * 9} 4l${(n % 3) - 1} 30" />`;
  });
  const width = Math.floor(marks.length / 5) * 50 + (marks.length % 5) * 9 + 6;
  return html`<svg class="tally" viewBox="0 0 ${width} 38" aria-hidden="true">${marks}</svg>`;
}

/**
 * Draws the pot, which is tapped when the real coins disagree with it.
 * @param {Pacardy} game
 * @param {string} style
 */
export function potFigure(game, style) {
  const cents = game.should_hold?.pot ?? game.pot?.cents ?? 0;
  const content = html`${heap(cents)}
    <span><span class="caption">Pot</span> <strong>${cents}¢</strong></span>`;
  return isWatching() || !usesCoins(game)
    ? html`<div class="pot ${style}">${content}</div>`
    : html`<button class="pot ${style}" @click=${() => countMoney(game)}>
        ${content}<span class="visually-hidden">Count the money</span>
      </button>`;
}

/** @param {number} count */
function sevensFigure(count) {
  const marks = tally(count);
  return marks
    ? html`<span class="caption">${counted(count, "seven")}</span> ${marks}`
    : html`<strong>${count}</strong> <span class="caption">sevens</span>`;
}

/**
 * @param {Pacardy} game
 * @param {boolean} shared it is the whole table's screen, which has the QR code between hands
 */
export function figures(game, shared) {
  return html`<div class="figures">
    ${game.pot ? potFigure(game, "figure") : nothing}
    <div class="figure marks">${sevensFigure(game.sevens)}</div>
    <div class="figure price">
      <span class="caption">Next 7</span> <strong>${game.next_price}¢</strong>
    </div>
    ${shared && game.phase === "dealing" ? joinCode() : nothing}
  </div>`;
}
