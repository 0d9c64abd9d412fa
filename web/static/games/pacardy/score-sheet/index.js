/** Opens the score sheet, on which any slip is mended. */
import { fixHand, fixRoll, fixWinner } from "../fixes.js";

/** @import {Pacardy} from "../types.js" */

/**
 * @param {Pacardy} game
 * @param {{roll?: number, winner?: number}} [at] a roll's id, or a hand whose winner to unfold
 */
export function openScoreSheet(game, at = {}) {
  const roll = game.recent.find(({ roll_id }) => roll_id === at.roll);
  if (roll) fixRoll(game, roll);
  else (at.winner ? fixWinner : fixHand)(game);
}
