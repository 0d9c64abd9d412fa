/** Words Tough Luck's plays, for the felt, the pad and the caller alike. */
import { html } from "../../core/dom.js";
import { counted, named } from "../../core/words.js";

/** @import {Card, ToughLuck} from "./types.js" */

const COUNTS = ["two", "three", "four", "five", "six", "seven", "eight"];

/**
 * @param {Card} card
 * @param {number} count
 */
export function cardsText(card, count) {
  if (count === 1) return String(card).toUpperCase();
  return `${COUNTS[count - 2] ?? `${count} of the`} ${card}s`;
}

/** @param {ToughLuck} game */
export function demand({ to_beat: least }) {
  return least === null ? "Any card" : `${least} or higher`;
}

/** @param {number} direction */
export function way(direction) {
  return direction === 1 ? "to the left" : "to the right";
}

/**
 * Says what the latest play was and what came of it, so that a slip shows at once.
 * @param {ToughLuck} game
 */
export function whatHappened({ last, players }) {
  if (!last) return null;
  const { player, card, count, outcome, blind, taken } = last;
  const [name, cards] = [named(players[player].name), counted(taken, "card")];
  if (!card) return html`Tough Luck! ${name} picked up ${cards}`;
  const did = html`${name} ${blind ? "turned up" : "played"} ${cardsText(card, count)}`;
  if (outcome === "picked_up") return html`Tough Luck! ${did}, and picked up ${cards}`;
  return outcome === "cleared" ? html`${did}: ${cards} out of the game` : did;
}
