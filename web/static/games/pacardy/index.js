/** Gives the pages all that they need of Pacardy. */
import { html, nothing } from "../../core/dom.js";
import { endGameItem } from "../../parts/champion.js";
import { segments, stepper, toggle } from "../../parts/fields.js";
import { announce } from "./announcements.js";
import { openPlayers } from "./players.js";
import { addRoll, fixHand } from "./fixes.js";
import { board, DEFAULTS } from "./board.js";
import { enterRoll, togglePacardy } from "./taps.js";

/** @import {Draft, GameView, MenuItem} from "../../core/types.js" */
/** @import {Pacardy} from "./types.js" */

/** @param {Draft} draft */
function options({ options: chosen, set }) {
  const { hands = null, money = true, out_at_zero: outAtZero = true } = chosen;
  /** @type {[boolean, string, string][]} */
  const keeping = [
    [true, "Money", "sums and change"],
    [false, "Tally only", "as the pencil did"],
  ];
  /** @type {[boolean, string][]} */
  const lengths = [
    [false, money ? "Until someone is broke" : "Until we stop"],
    [true, "A set number of hands"],
  ];
  return html`${segments("Keep", keeping, Boolean(money), (to) => set({ money: to }))}
  ${segments("Play", lengths, hands !== null, (fixed) => set({ hands: fixed ? 3 : null }))}
  ${
    hands === null
      ? nothing
      : html`<div class="spread">
          <strong>Hands</strong>
          ${stepper("Hands", Number(hands), (to) => set({ hands: to }), { min: 1, max: 99 })}
        </div>`
  }
  ${money ? toggle("Paying your last cent makes you broke", Boolean(outAtZero), (to) => set({ out_at_zero: to })) : nothing}`;
}

/**
 * @param {Pacardy} game
 * @returns {MenuItem[]}
 */
function menu(game) {
  /** @type {MenuItem[]} */
  const [fix, players] = [
    { label: "Fix a roll or a card", icon: "pencil", run: () => fixHand(game) },
    { label: "Players and money", icon: "people", run: () => openPlayers(game) },
  ];
  if (game.phase === "over") return game.mendable || game.win_mendable ? [fix, players] : [players];
  return [fix, players, endGameItem(game, "The unfinished hand does not count.")];
}

/** @type {GameView<Pacardy>} */
export default {
  tagline: "Roll, shed your cards, and pay for every 7.",
  usesDice: true,
  defaults: DEFAULTS,
  options,
  table: board,
  phone: (game, state, seat, newGame) => board(game, state, newGame, seat),
  react: announce,
  menu,
  headline: ({ phase, hand, last_hand: last, could_save: atRisk, options: { hands } }) =>
    phase === "over" && !atRisk.length
      ? "Game over"
      : `Hand ${hand}${hands ? ` of ${hands}` : last ? ", the last" : ""}`,
  keys: (game) => [
    { keys: ["7"], does: "A 7 was rolled", run: () => enterRoll(game, { total: 7 }) },
    { keys: ["o"], does: "Add a roll", run: () => addRoll(game) },
    {
      keys: game.players.map((_, seat) => "abcdefgh"[seat]),
      label: `a–${"abcdefgh"[game.players.length - 1]}`,
      does: "A Pacardy card, for each player in turn",
      run: (key) => game.seven && togglePacardy(game.seven, "abcdefgh".indexOf(key)),
    },
  ],
  rules: () => import("./rules.js"),
  charts: () => import("./charts.js"),
};
