/** Draws the end of a game: a last chance for a Pacardy card, and then who won and why. */
import { act } from "../../core/actions.js";
import { html, nothing } from "../../core/dom.js";
import { allNamed, counted, named } from "../../core/words.js";
import { champion } from "../../parts/champion.js";
import { winsOf } from "../../parts/evening.js";
import { button, words } from "../../parts/prompt.js";
import { countMoney } from "./players.js";
import { fixWinner } from "./fixes.js";

/** @import {View} from "../../core/types.js" */
/** @import {Prompt} from "../../parts/prompt.js" */
/** @import {Pacardy} from "./types.js" */

/** More names than this are not listed on the felt, since the seats show them. */
const MOST_NAMED = 2;

/**
 * @param {Pacardy} game
 * @param {number[]} seats
 */
export function some({ players }, seats) {
  return seats.length > MOST_NAMED
    ? `${seats.length} players`
    : allNamed(seats.map((seat) => players[seat].name));
}

/**
 * @param {Pacardy} game
 * @returns {Prompt}
 */
export function lastChancePrompt(game) {
  const seats = game.could_save;
  return {
    name: "last-chance",
    key: seats,
    tone: "asks",
    body: words(
      "Any Pacardy card?",
      html`That 7 costs ${game.seven?.price}¢. Without a card,
        <strong>${some(game, seats)} ${seats.length > 1 ? "are" : "is"} broke</strong>.`,
    ),
    answers: button("No card", () => act({ type: "no_card", game: game.id }), "green"),
  };
}

/** @param {Pacardy} game */
function reason({ ended_by: cause, players, winners, pot, recap }) {
  const most = pot ? "The most money" : "The most hands won";
  if (cause === "stopped") return `${most} when the game was stopped.`;
  if (cause === "hand") return `${most} after ${counted(recap?.hands ?? 1, "hand")}.`;
  if (cause === "left") return "The last one at the table.";
  if (cause === "recount") return `${most} at the count.`;
  return winners.every((seat) => players[seat].out)
    ? "That 7 broke everyone. The richest before it takes the pot."
    : "Everyone else is broke, so the winner takes the pot.";
}

/** @param {Pacardy} game */
function recapOf(game) {
  const { biggest_pot: pot, most_sevens: sevens } = game.recap ?? {};
  const wins = game.players.map((_, seat) => winsOf(game, seat));
  const most = Math.max(...wins);
  const leaders = [...wins.keys()].filter((seat) => wins[seat] === most);
  /** @type {(figure: View, label: View) => View} */
  const item = (figure, label) => html`<li><strong>${figure}</strong> ${label}</li>`;
  return html`<ul class="recap">
    ${pot ? item(`${pot.cents}¢`, "biggest pot") : nothing}
    ${sevens ? item(sevens.count, "most 7s in a hand") : nothing}
    ${most ? item(counted(most, "win"), html`tonight for ${some(game, leaders)}`) : nothing}
  </ul>`;
}

/**
 * @param {Pacardy} game
 * @returns {Prompt}
 */
export function endPrompt(game) {
  const { won, pot } = game;
  const lastPot =
    game.ended_by === "hand" && won?.cents && won.player !== null
      ? html`${named(game.players[won.player].name)} takes the last pot, ${won.cents}¢.`
      : nothing;
  return {
    name: "end",
    body: champion(
      game,
      html`<p>${reason(game)} ${lastPot}</p>
        ${recapOf(game)}`,
    ),
    answers: html`${pot ? button("Count the money", () => countMoney(game), "calm") : nothing}
    ${game.ended_by === "hand" && game.win_mendable ? button("Fix the last hand", () => fixWinner(game), "calm") : nothing}`,
  };
}
