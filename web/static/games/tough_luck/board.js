/** Draws the board, for the table's screen and for a player's phone. */
import { act } from "../../core/actions.js";
import { html, nothing } from "../../core/dom.js";
import { capitalised, counted, named } from "../../core/words.js";
import { endButtons } from "../../parts/again.js";
import { champion } from "../../parts/champion.js";
import { winsOf } from "../../parts/evening.js";
import { icon, who } from "../../parts/icons.js";
import { button } from "../../parts/prompt.js";
import { seatList } from "../../parts/seats.js";
import { undoButtons } from "../../parts/undo.js";
import { fixCounts } from "./fix.js";
import { dealGuide, PLACES, specials } from "./guide.js";
import { counts, pad } from "./pad.js";
import { pile } from "./pile.js";
import { declareWinner } from "./winner.js";
import { way } from "./words.js";

/** @import {State} from "../../core/types.js" */
/** @import {Row} from "../../parts/seats.js" */
/** @import {ToughLuck} from "./types.js" */

/**
 * Says which way play goes. Two screens that say the same thing don't turn it back again.
 * @param {ToughLuck} game
 * @param {number} direction
 */
export function turnPlay(game, direction) {
  const isSo = (/** @type {ToughLuck} */ now) => now.direction === direction;
  if (!isSo(game)) act({ type: "mend", direction }, { seen: game, overtaken: isSo });
}

/**
 * @param {ToughLuck} game
 * @param {number} direction
 */
function wayButton(game, direction) {
  return html`<button
    class="button way"
    aria-label="Play goes ${way(direction)}"
    aria-pressed=${game.direction === direction}
    @click=${() => turnPlay(game, direction)}
  >
    ${icon(direction === 1 ? "redo" : "undo")} ${capitalised(way(direction))}
  </button>`;
}

/** @param {ToughLuck} game */
function guide(game) {
  const { players, leader, dealer } = game;
  return html`<div class="guide fit fill">
    <p class="turn">${who(leader, players[leader].name)} <span>leads</span></p>
    <p class="latest">${named(players[dealer].name)} deals</p>
    ${dealGuide(game.deal, players.length, game.printed_deal)} ${specials()}
  </div>`;
}

/**
 * @param {ToughLuck} game
 * @param {number | null} mine
 */
function felt(game, mine) {
  if (game.phase === "over") return champion(game);
  if (!game.referee) return guide(game);
  return html`${pile(game)} ${pad(game, mine)}`;
}

/**
 * @param {ToughLuck} game
 * @param {number} seat
 * @param {number | null} mine
 * @returns {Row}
 */
function seatRow(game, seat, mine) {
  const player = game.players[seat];
  const wins = winsOf(game, seat);
  const score = wins ? counted(wins, "win") : "";
  if (game.phase === "over") return { score, lit: game.winners.includes(seat) };
  if (game.referee) {
    return {
      score: player.hand + player.face_up + player.face_down,
      line: PLACES.map(([place, words]) => html`<span><b>${player[place]}</b> ${words}</span>`),
      lit: seat === game.turn,
    };
  }
  const label = seat === mine ? "I won" : "Won";
  const right = html`<button
    class="button"
    aria-label="${label}: ${player.name}"
    @click=${() => declareWinner(game, seat)}
  >
    ${icon("crown")} ${label}
  </button>`;
  return { score, right };
}

/**
 * @param {ToughLuck} game
 * @param {State} state
 * @param {() => void} newGame
 */
function actions(game, state, newGame) {
  const undo = undoButtons(state);
  if (game.phase === "over") return [endButtons(game, newGame), undo];
  if (!game.referee) return [wayButton(game, 1), wayButton(game, -1), undo];
  return [button(html`${icon("pencil")} Fix the counts`, () => fixCounts(game)), undo];
}

/**
 * @param {ToughLuck} game
 * @param {State} state
 * @param {() => void} newGame
 * @param {number | null} [mine] the seat whose phone this is
 */
export function board(game, state, newGame, mine = null) {
  const refereed = game.referee && game.phase !== "over";
  return html`<div class="board tough-luck ${refereed ? "refereed" : ""}">
    <h1 class="visually-hidden">Tough Luck</h1>
    <section class="felt">${felt(game, mine)}</section>
    ${refereed ? counts(game) : nothing}
    ${seatList(game, (seat) => seatRow(game, seat, mine), mine ?? undefined)}
    <div class="actions">${actions(game, state, newGame)}</div>
  </div>`;
}
