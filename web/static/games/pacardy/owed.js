/**
 * Words what a mend means for one seat. The table can't see who did as it said, so it leads with
 * what the seat should hold, and gives the difference as a condition.
 */
import { centsOf, payingFor, usesCoins } from "./moment.js";

/** @import {State} from "../../core/types.js" */
/** @import {Pacardy} from "./types.js" */

/**
 * @param {number} should
 * @param {number} over how much more the seat holds, if it did all that it was told
 * @param {boolean} paymentsOnly "it" can only mean the 7s that were mended
 */
function condition(should, over, paymentsOnly) {
  if (paymentsOnly)
    return over > 0 ? `Not paid yet? Add ${over}¢.` : `Paid it? Take back ${-over}¢.`;
  if (should + over < 0) return "";
  return `Have ${should + over}¢? ${over > 0 ? `Put in ${over}¢.` : `Take ${-over}¢.`}`;
}

/**
 * Returns how much too much each seat holds, if it did all that it was told.
 * @param {Pacardy} game
 * @param {State} state
 */
export function differences({ players, owed }, { moment }) {
  return players.map((_, seat) => (owed?.cents[seat] ?? 0) - (moment?.late?.[seat] ?? 0));
}

/**
 * @param {Pacardy} game
 * @param {State} state
 * @param {number} seat
 * @returns {{should: number, condition: string} | null} null if no mend concerns this seat
 */
export function mendFor(game, state, seat) {
  const { owed } = game;
  const over = differences(game, state)[seat];
  const mended = owed || (usesCoins(game) && state.moment?.mend);
  if (!mended || (!over && game.players[seat].left)) return null;
  const should = centsOf(game, seat);
  const paying = Boolean(payingFor(game, state)?.paid?.[seat]);
  // Where a hand's end has moved, everyone did pay for its 7s, and only the prices differ.
  const aboutAWin = owed && (owed.pots.length || game.won?.late);
  // After several mends, the seat may have put an earlier one right without tapping Done.
  const paymentsOnly = !paying && !aboutAWin && Boolean(state.moment?.alone.includes(seat));
  return { should, condition: over ? condition(should, over, paymentsOnly) : "" };
}
