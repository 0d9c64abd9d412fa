/** Reads the moment of play from the table's state. No page keeps a clock or a sum of its own. */
import { hasSensor } from "../../core/live.js";

/** @import {State} from "../../core/types.js" */
/** @import {Pacardy} from "./types.js" */

/**
 * Returns the 7 that people are paying for now, if there is one.
 * @param {Pacardy} game
 * @param {State} state
 */
export function payingFor({ seven, phase }, { moment }) {
  return moment?.paying && phase === "playing" ? seven : null;
}

/**
 * Returns the seats whom a Pacardy card would save from the 7 that has ended the game.
 * @param {Pacardy} game
 */
export function lastChance(game) {
  return game.phase === "over" ? game.could_save : [];
}

/**
 * Says whether the table is watching the dice, but counts none until someone taps Start.
 * @param {Pacardy} game
 */
export function awaitsStart({ phase, held, options }) {
  return phase === "dealing" && hasSensor() && (held || !options.start_on_seven);
}

/**
 * Returns the seats that can still win.
 * @param {Pacardy} game
 */
export function contenders({ players }) {
  return [...players.keys()].filter((seat) => !players[seat].left && !players[seat].broke);
}

/**
 * Says whether a game of Tally only is over, and nobody has said who has the most money.
 * @param {Pacardy} game
 */
export function awaitsCount(game) {
  const { phase, pot, declared } = game;
  return phase === "over" && !pot && declared === null && contenders(game).length > 1;
}

/**
 * Says whether the game's winners can be named.
 * @param {Pacardy} game
 * @param {State} state
 */
export function isDecided(game, { questions }) {
  const open = lastChance(game).length || questions.length || awaitsCount(game);
  return game.phase === "over" && !open;
}

/**
 * Says whether people handle real coins, which the table follows.
 * @param {Pacardy} game
 */
export function usesCoins({ pot, options }) {
  return Boolean(pot) && !options.bank;
}

/**
 * Returns a seat's money. It leaves out a pot that a Pacardy card may yet take away.
 * @param {Pacardy} game
 * @param {number} seat
 */
export function centsOf({ should_hold: held, players }, seat) {
  return held?.players[seat] ?? players[seat].cents;
}
