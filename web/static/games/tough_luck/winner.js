/** Names a game's winner, and fixes a wrong one from the history. */
import { act, attempt } from "../../core/actions.js";
import { request } from "../../core/api.js";
import { html } from "../../core/dom.js";
import { icon } from "../../parts/icons.js";
import { pickSeat } from "../../parts/seats.js";

/** @import {Summary} from "../../core/types.js" */
/** @import {ToughLuck} from "./types.js" */

/**
 * @param {ToughLuck} game
 * @param {number} player
 */
export function declareWinner(game, player) {
  return act({ type: "declare_winner", player, game: game.id });
}

/** @param {Summary} past */
function fixWinner({ id, players }) {
  pickSeat("Who really won?", { players: players.map((name) => ({ name })) }, (player) =>
    attempt(() => request("POST", `/api/games/${id}/winner`, { player })),
  );
}

/** @param {Summary} past */
export function fixWinnerButton(past) {
  return html`<button class="button" @click=${() => fixWinner(past)}>
    ${icon("crown")} ${past.winners.length ? "Fix" : "Name"} the winner
  </button>`;
}
