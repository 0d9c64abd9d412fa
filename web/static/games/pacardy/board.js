/** Draws the board, for the table's screen and for a player's phone. */
import { html, nothing } from "../../core/dom.js";
import { endButtons } from "../../parts/again.js";
import { icon } from "../../parts/icons.js";
import { promptView } from "../../parts/prompt.js";
import { seatList } from "../../parts/seats.js";
import { undoButtons } from "../../parts/undo.js";
import { figures } from "./figures.js";
import { lastChance } from "./moment.js";
import { notes } from "./notes.js";
import { currentPrompt } from "./prompts.js";
import { openScoreSheet } from "./score-sheet/index.js";
import { seatRow } from "./seats.js";
import { enterRoll } from "./taps.js";

/** @import {State} from "../../core/types.js" */
/** @import {Pacardy} from "./types.js" */

const MOST_RECENT = 4;

/** @param {Pacardy} game */
function sevenButton(game) {
  return html`<button
    class="button primary seven-key"
    ?disabled=${game.phase === "over"}
    @click=${() => enterRoll(game, { total: 7 })}
  >
    7
  </button>`;
}

/**
 * Where there is room the button shows the last rolls, so that a wrong one is what gets tapped.
 * @param {Pacardy} game
 */
function sheetButton(game) {
  const rolls = game.phase === "playing" ? game.recent.slice(-MOST_RECENT) : [];
  return html`<button class="button sheet-key" @click=${() => openScoreSheet(game)}>
    ${icon("sheet")} <span>Score sheet</span>
    <span class="recent" aria-hidden="true">
      ${rolls.map(({ total }) => html`<b class=${total === 7 ? "is-seven" : ""}>${total}</b>`)}
    </span>
  </button>`;
}

/**
 * @param {Pacardy} game
 * @param {State} state
 * @param {() => void} newGame
 * @param {number} [mine] the seat whose phone this is
 */
export function board(game, state, newGame, mine) {
  const over = game.phase === "over";
  return html`<div class="board pacardy-board">
    <h1 class="visually-hidden">Pacardy</h1>
    <section class="felt">
      <div class="says">
        ${promptView(currentPrompt(game, state, mine))} ${notes(game, state, mine)}
      </div>
      ${over ? nothing : figures(game, mine === undefined)}
    </section>
    ${seatList(game, (seat) => seatRow(game, state, seat, seat === mine), mine)}
    <div class="actions">
      ${over && !lastChance(game).length ? endButtons(game, newGame) : sevenButton(game)}
      ${sheetButton(game)} ${undoButtons(state)}
    </div>
  </div>`;
}
