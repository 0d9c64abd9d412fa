/** Draws the board, for the table's screen and for a player's phone. */
import { act, rematch } from "../../core/actions.js";
import { html } from "../../core/dom.js";
import { counted, named } from "../../core/words.js";
import { champion } from "../../parts/champion.js";
import { winsOf } from "../../parts/evening.js";
import { icon, who } from "../../parts/icons.js";
import { splashView } from "../../parts/splash.js";
import { button } from "../../parts/prompt.js";
import { seatList } from "../../parts/seats.js";
import { undoButtons } from "../../parts/undo.js";
import { fixCounts } from "./fix.js";
import { dealGuide, PLACES, specials } from "./guide.js";
import { pad, pile } from "./referee.js";
import { declareWinner, lastWinnerButton } from "./winner.js";

/** @import {State} from "../../core/types.js" */
/** @import {Row} from "../../parts/seats.js" */
/** @import {ToughLuck} from "./types.js" */

/** @param {ToughLuck} game */
export function flip(game) {
  return act({ type: "mend", direction: -game.direction }, { seen: game });
}

/** @param {ToughLuck} game */
export function way({ direction }) {
  return direction === 1 ? "to the left" : "to the right";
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
  return html`<div class="spotlight">${pile(game)} ${splashView()}</div>
    ${pad(game, mine)}`;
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
  if (game.phase === "over") {
    return [
      button("Rematch", () => rematch(game), "gold large"),
      button("New game", newGame),
      undo,
    ];
  }
  const turnIcon = icon(game.direction === 1 ? "redo" : "undo");
  const own = game.referee
    ? button(html`${icon("pencil")} Fix the counts`, () => fixCounts(game))
    : button(html`${turnIcon} Play goes ${way(game)}`, () => flip(game), "gold");
  // Until there is something to undo, the slip to take back is the last game's winner.
  return [own, (state.undo || state.redo ? null : lastWinnerButton(game)) ?? undo];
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
    ${seatList(game, (seat) => seatRow(game, seat, mine), mine ?? undefined)}
    <div class="actions">${actions(game, state, newGame)}</div>
  </div>`;
}
