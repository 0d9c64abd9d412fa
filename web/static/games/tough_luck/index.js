/** Gives the pages all that they need of Tough Luck. */
import { cue, say } from "../../core/caller.js";
import { html } from "../../core/dom.js";
import { openSheet } from "../../core/sheet.js";
import { counted, named } from "../../core/words.js";
import { callWinners, endGameItem } from "../../parts/champion.js";
import { endSplash, showSplash } from "../../parts/splash.js";
import { pickSeat } from "../../parts/seats.js";
import { noteArrival } from "./entry.js";
import { dealGuide, options, specials } from "./guide.js";
import { demand } from "./referee.js";
import { board, flip, way } from "./board.js";
import { declareWinner, fixWinnerButton } from "./winner.js";

/** @import {GameView, MenuItem, State} from "../../core/types.js" */
/** @import {LastPlay, ToughLuck} from "./types.js" */

/**
 * @param {ToughLuck} game
 * @param {LastPlay} last
 */
function callPlay(game, { player, card, outcome, blind, taken }) {
  const { name } = game.players[player];
  const turned = blind ? `${name} turns up ${card}. ` : "";
  const cards = counted(taken, "card");
  if (outcome === "picked_up") {
    cue("sad");
    say(`${turned}Tough Luck! ${name} picks up ${cards}.`);
    showSplash("Tough Luck!", html`${named(name)} picks up ${cards}`, "sad");
  } else if (outcome === "cleared") {
    cue("seven");
    say(`${turned}The pile is cleared.`);
    showSplash(card === "reset" ? "Reset!" : "Four in a row!", `${cards} out of the game`, "happy");
  } else if (blind) {
    cue("ask");
    say(`${turned}It is good.`);
    showSplash(`${card}!`, html`${named(name)} turned up a good card`);
  } else {
    cue("roll");
  }
  say(`${game.players[game.turn].name}: ${demand(game).toLowerCase()}.`);
}

/**
 * @param {ToughLuck} game
 * @param {State} state
 * @param {State} before
 */
function react(game, { change }, before) {
  if (!change || change.version <= before.version) return;
  endSplash();
  if (game.revision === before.game?.revision || change.type === "rename") return;
  if (game.phase === "over") return callWinners(game);
  if (change.type === "undo") return say(`Took back ${change.text}.`);
  if (!game.last) return say(`Play goes ${way(game)}.`);
  noteArrival(game);
  callPlay(game, game.last);
}

/**
 * @param {ToughLuck} game
 * @returns {MenuItem[]}
 */
function menu(game) {
  if (game.phase === "over") return [];
  const deal = dealGuide(game.deal, game.players.length, game.printed_deal);
  const showDeal = () =>
    openSheet("The deal", () => html`<div class="felt stack">${deal} ${specials()}</div>`);
  const askWinner = () => pickSeat("Who won?", game, (seat) => declareWinner(game, seat));
  return [
    { label: "The deal and the cards", icon: "cards", run: showDeal },
    { label: "Name the winner", icon: "crown", run: askWinner },
    endGameItem(game, "Nobody wins it."),
  ];
}

/** @type {GameView<ToughLuck>} */
export default {
  tagline: "No dice and no money: be the first with no cards.",
  options,
  resets: { table_cards: null },
  table: board,
  phone: (game, state, seat, newGame) => board(game, state, newGame, seat),
  corrections: fixWinnerButton,
  react,
  menu,
  headline: (game) => (game.phase === "over" ? "Game over" : `Tough Luck, ${way(game)}`),
  keys: (game) => [{ keys: ["f"], does: "Flip the direction", run: () => flip(game) }],
  rules: () => import("./rules.js"),
};
