/** Draws the board, for the table's screen and for a player's phone. */
import { rematch, stayers } from "../../core/actions.js";
import { html, nothing } from "../../core/dom.js";
import { button, promptView } from "../../parts/prompt.js";
import { seatList } from "../../parts/seats.js";
import { undoButtons } from "../../parts/undo.js";
import { figures } from "./figures.js";
import { currentPrompt } from "./prompts.js";
import { rollChip } from "./fixes.js";
import { seatRow } from "./seats.js";
import { enterRoll } from "./taps.js";

/** @import {State} from "../../core/types.js" */
/** @import {Pacardy} from "./types.js" */

/** With a sensor, each hand starts by itself. */
export const DEFAULTS = { auto_start: true };
const MOST_RECENT = 6;

/** @param {Pacardy} game */
function playButtons(game) {
  const rolls = game.phase === "dealing" ? game.uncounted : game.mendable ? game.recent : [];
  return html`<button
      class="button primary seven-key"
      ?disabled=${game.phase === "over"}
      @click=${() => enterRoll(game, { total: 7 })}
    >
      7
    </button>
    <div class="recent" role="group" aria-label="The last rolls">
      ${rolls.slice(-MOST_RECENT).map((roll) => rollChip(game, roll))}
    </div>`;
}

/**
 * @param {Pacardy} game
 * @param {() => void} newGame
 */
function endButtons(game, newGame) {
  const again = button("Rematch", () => rematch(game, DEFAULTS), "gold large");
  return html`${stayers(game).length > 1 ? again : nothing} ${button("New game", newGame)}`;
}

/**
 * @param {Pacardy} game
 * @param {State} state
 * @param {() => void} newGame
 * @param {number} [mine] the seat whose phone this is
 */
export function board(game, state, newGame, mine) {
  const prompt = currentPrompt(game, state);
  return html`<div class="board pacardy-board">
    <h1 class="visually-hidden">Pacardy</h1>
    <section class="felt">
      ${promptView(prompt)} ${game.phase === "over" ? nothing : figures(game, mine === undefined)}
    </section>
    ${seatList(game, (seat) => seatRow(game, seat), mine)}
    <div class="actions">
      ${prompt.name === "end" ? endButtons(game, newGame) : playButtons(game)} ${undoButtons(state)}
    </div>
  </div>`;
}
