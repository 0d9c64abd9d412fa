/** Names a game's winner, and fixes a wrong one after the next game has begun. */
import { act, attempt } from "../../core/actions.js";
import { get, request } from "../../core/api.js";
import { html } from "../../core/dom.js";
import { fetched } from "../../core/fetched.js";
import { live } from "../../core/live.js";
import { named } from "../../core/words.js";
import { icon } from "../../parts/icons.js";
import { pickSeat } from "../../parts/seats.js";

/** @import {Summary} from "../../core/types.js" */
/** @import {ToughLuck} from "./types.js" */

const previous = fetched(
  async () => {
    const id = live.state?.game?.id;
    const { games } = await get(`/api/games?limit=1&before=${id}`);
    return { before: id, game: /** @type {Summary | undefined} */ (games[0]) };
  },
  () => {
    const { game, change } = live.state ?? {};
    const fixes = change?.type === "correct_winner" ? change.version : 0;
    return game?.kind === "tough_luck" && `${game.id} ${fixes}`;
  },
);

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

/**
 * Returns a button that fixes who won the game before, or null if this is no rematch of it.
 * @param {ToughLuck} game
 */
export function lastWinnerButton(game) {
  const past = previous.value?.before === game.id ? previous.value.game : undefined;
  const sameTable = game.players.every(({ name }) => past?.players.includes(name));
  if (past?.kind !== game.kind || !past.winners.length || !sameTable) return null;
  return html`<button class="button last-winner" @click=${() => fixWinner(past)}>
    <span>Fix the last winner <small>${named(past.players[past.winners[0]])}</small></span>
  </button>`;
}
