/** Decides what the caller says when the game changes. */
import { callsTotals, cue, say, varied } from "../../core/caller.js";
import { capitalised, counted, listed } from "../../core/words.js";
import { callWinners } from "../../parts/champion.js";
import { ask } from "../../parts/questions.js";
import { owedByAmount } from "./owed.js";
import { lastChance, noteCardsTakenBack, startPaying } from "./paying.js";
import { uncountedSevens } from "./prompts.js";

/** @import {State} from "../../core/types.js" */
/** @import {Pacardy, Roll} from "./types.js" */

/**
 * @param {Pacardy} game
 * @param {number[]} seats
 */
function names({ players }, seats) {
  return listed(seats.map((seat) => players[seat].name));
}

/** @param {Roll} roll */
function announceRoll({ total, dice }) {
  cue("roll");
  if (!callsTotals()) return;
  const double = dice && dice[0] === dice[1];
  say(
    double
      ? varied("double", [`${total}, a double.`, `${total}.`, `Double ${dice[0]}. ${total}.`])
      : `${total}.`,
  );
}

/**
 * @param {Pacardy} game
 * @param {number} price
 */
function announceSeven(game, price) {
  const cents = counted(price, "cent");
  const atRisk = names(game, game.could_save);
  cue(atRisk ? "sad" : "seven");
  const lines = [
    `Everyone pays ${cents}.`,
    `${cents} each, please.`,
    `Into the pot: ${cents} each.`,
    `That will be ${cents}, everyone.`,
    `Dig out ${cents} each.`,
  ];
  say(`Seven! ${varied("seven", lines)}`);
  if (atRisk) say(`${atRisk}: a Pacardy card, or you are broke.`);
}

/** @param {Pacardy} game */
function announceHand(game) {
  const { player = null, cents } = game.won ?? {};
  if (player === null) return say("The hand is over.");
  const name = names(game, [player]);
  const pot = cents ? `, and ${counted(cents, "cent")}` : "";
  cue("win");
  say(
    varied("hand", [
      `${name} wins the hand${pot}.`,
      `No cards left! ${name} takes the hand${pot}.`,
    ]),
  );
  if (game.phase === "dealing") say(`${names(game, [game.dealer])} deals.`);
}

/**
 * @param {Pacardy} game
 * @param {NonNullable<State["change"]>} change
 */
function announceAction(game, { type, text, covered }) {
  if (type === "win_hand" || type === "correct_win") announceHand(game);
  else if (type === "undo") say(`Took back ${text}.`);
  else if (type === "pacardy" || type === "leave") say(`${capitalised(text)}.`);
  if (covered) say("The count covers it. No coins move.");
}

/**
 * Returns the players who are broke, leaving out those who are still being asked for a card.
 * @param {Pacardy} game
 * @param {State} state
 */
function broke(game, { due }) {
  const asked = due || game.phase === "over" ? game.could_save : [];
  return [...game.players.keys()].filter(
    (seat) => game.players[seat].out && !game.players[seat].left && !asked.includes(seat),
  );
}

/**
 * @param {Pacardy} game
 * @param {State} state
 */
function isDecided(game, { questions }) {
  return game.phase === "over" && !lastChance(game).length && !questions.length;
}

/**
 * Each line follows from what is true now and was not before, whatever action brought it about.
 * @param {Pacardy} game
 * @param {State} state
 * @param {State} before
 */
export function announce(game, state, before) {
  const was = /** @type {Pacardy} */ (before.game);
  const roll = game.recent.at(-1);
  if (state.change && state.change.version > before.version) announceAction(game, state.change);
  if (!game.owed) noteCardsTakenBack(game, was);
  if (game.seven && state.due && state.due !== before.due) {
    startPaying();
    announceSeven(game, game.seven.price);
  } else if (roll && roll.total !== 7 && roll.roll_id > (was.last_roll?.roll_id ?? 0)) {
    announceRoll(roll);
  }
  if (game.owed && String(game.owed.cents) !== String(was.owed?.cents)) {
    const sentences = owedByAmount(game, game.owed)
      .map(({ who, does }) => `${listed(who)} ${does}`)
      .join(". ");
    say(`${sentences.replace(/(\d+)¢/g, (_, cents) => counted(Number(cents), "cent"))}.`);
  }
  const newlyBroke = broke(game, state).filter((seat) => !broke(was, before).includes(seat));
  if (newlyBroke.length) {
    say(`${names(game, newlyBroke)} ${newlyBroke.length > 1 ? "are" : "is"} broke.`);
  }
  if (
    isDecided(game, state) &&
    (!isDecided(was, before) || String(game.winners) !== String(was.winners))
  ) {
    callWinners(game);
  }
  if (game.lull && game.lull.after_roll_id !== was.lull?.after_roll_id) {
    ask("Did someone win the hand?");
  } else if (uncountedSevens(game) > uncountedSevens(was)) {
    ask("Has the hand started?");
  }
}
