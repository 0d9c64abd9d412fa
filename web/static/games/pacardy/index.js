/** Pacardy, for the pages. */
import { html, nothing } from "../../core/dom.js";
import { endGameItem } from "../../parts/champion.js";
import { segments, stepper, toggle } from "../../parts/fields.js";
import { react } from "./calls.js";
import { countCoins, leave, pickPlayer, recount } from "./counts.js";
import { allRolls, sevensGrid } from "./rolls.js";
import { phone, table } from "./screens.js";
import { settling } from "./talk.js";
import { enterRoll, otherRoll, togglePacardy } from "./taps.js";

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
  ${money ? toggle("Paying your last cent puts you out", Boolean(outAtZero), (to) => set({ out_at_zero: to })) : nothing}`;
}

/**
 * @param {Pacardy} game
 * @returns {MenuItem[]}
 */
function menu(game) {
  const on = game.phase !== "over";
  /** @type {[unknown, MenuItem][]} */
  const items = [
    [on, { label: "Other roll", icon: "dice", run: () => otherRoll(game) }],
    [game.mendable, { label: "Mend a roll", icon: "pencil", run: () => allRolls(game) }],
    [
      game.mendable && game.pot,
      { label: "Mend a card", icon: "grid", run: () => sevensGrid(game, settling) },
    ],
    [game.pot, { label: "Recount the money", icon: "coins", run: () => recount(game) }],
    [
      on && game.pot?.coins,
      {
        label: "Count someone’s coins",
        icon: "coins",
        run: () => pickPlayer("Whose coins?", game, countCoins),
      },
    ],
    [
      on,
      {
        label: "Someone is leaving",
        icon: "door",
        run: () => pickPlayer("Who is leaving?", game, leave),
      },
    ],
    [on, endGameItem(game, "The unfinished hand does not count.")],
  ];
  return items.filter(([offered]) => offered).map(([, item]) => item);
}

/** @type {GameView<Pacardy>} */
export default {
  tagline: "Roll, shed your cards, and pay for every 7.",
  options,
  table,
  phone,
  react,
  menu,
  headline: ({ phase, hand, last_hand: last, options: { hands } }) =>
    phase === "over"
      ? "Game over"
      : `Hand ${hand}${hands ? ` of ${hands}` : last ? ", the last" : ""}`,
  keys: (game) => [
    { keys: ["7"], does: "A 7 was rolled", run: () => enterRoll(game, { total: 7 }) },
    { keys: ["o"], does: "Another roll", run: () => otherRoll(game) },
    {
      keys: game.players.map((_, seat) => "abcdefgh"[seat]),
      label: `a–${"abcdefgh"[game.players.length - 1]}`,
      does: "A Pacardy card, for each player in turn",
      run: (key) => game.seven && togglePacardy(game.seven, "abcdefgh".indexOf(key)),
    },
  ],
  rules: () => import("./rules.js"),
  story: () => import("./charts.js"),
};
