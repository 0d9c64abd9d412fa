/** Gives the pages all that they need of Pacardy. */
import { endGameItem } from "../../parts/champion.js";
import { askForRoll } from "../../parts/dice-pad.js";
import { announce } from "./announcements.js";
import { flyCoins } from "./bank.js";
import { board } from "./board.js";
import { lastChance } from "./moment.js";
import { DEFAULTS, options } from "./options.js";
import { openPlayers } from "./players.js";
import { openScoreSheet } from "./score-sheet/index.js";
import { enterRoll, tapCard } from "./taps.js";

/** @import {GameView, Key, MenuItem} from "../../core/types.js" */
/** @import {Pacardy} from "./types.js" */

const SEAT_KEYS = "abcdefgh";

/**
 * @param {Pacardy} game
 * @returns {MenuItem[]}
 */
function menu(game) {
  /** @type {MenuItem} */
  const players = { label: "Players and money", icon: "people", run: () => openPlayers(game) };
  if (game.phase === "over") return [players];
  return [players, endGameItem(game, "The unfinished hand does not count.")];
}

/**
 * @param {Pacardy} game
 * @returns {Key[]}
 */
function keys(game) {
  const seats = [...SEAT_KEYS.slice(0, game.players.length)];
  const addRoll = () => askForRoll("Add a roll", (roll) => enterRoll(game, roll));
  return [
    { keys: ["7"], does: "A 7 was rolled", run: () => enterRoll(game, { total: 7 }) },
    { keys: ["o"], does: "Add a roll", run: addRoll },
    {
      keys: seats,
      label: `a–${seats.at(-1)}`,
      does: "A Pacardy card, for each player in turn",
      run: (key) => tapCard(game, seats.indexOf(key)),
    },
    { keys: ["s"], does: "Score sheet", run: () => openScoreSheet(game) },
  ];
}

/** @param {Pacardy} game */
function headline(game) {
  const { hands } = game.options;
  if (game.phase === "over" && !lastChance(game).length) return "Game over";
  return `Hand ${game.hand}${hands ? ` of ${hands}` : game.last_hand ? ", the last" : ""}`;
}

/** @type {GameView<Pacardy>} */
export default {
  tagline: "Roll, shed your cards, and pay for every 7.",
  usesDice: true,
  takesLatecomers: true,
  defaults: DEFAULTS,
  options,
  table: board,
  phone: (game, state, seat, newGame) => board(game, state, newGame, seat),
  react: (game, state, before) => {
    announce(game, state, before);
    flyCoins(game, /** @type {Pacardy} */ (before.game));
  },
  menu,
  headline,
  keys,
  rules: () => import("./rules.js"),
  charts: () => import("./charts.js"),
  sheet: () => import("./score-sheet/past.js"),
};
