/** Takes a count of the money: one player's or everyone's, typed or added up from their coins. */
import { act } from "../../core/actions.js";
import { closeAfter, confirmFirst, openGameDialog } from "../../core/dialog.js";
import { html, nothing } from "../../core/dom.js";
import { observable } from "../../core/store.js";
import { t } from "../../core/words.js";
import { button } from "../../parts/buttons.js";
import { labelledStepper, stepper } from "../../parts/fields.js";
import { checkedForm } from "../../parts/forms.js";
import { who } from "../../parts/icons.js";
import { stillHere } from "../../parts/seats.js";
import { COINS, disc, NO_COINS } from "./coins.js";
import { centsOf } from "./selectors.js";

/** @import {Coins, Pacardy} from "./types.js" */

/** @typedef {Record<number, number | Coins>} Entered Only what was entered, by seat. */

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + (number || 0), 0);

/** @param {number | Coins} held */
const worth = (held) =>
  typeof held === "number" ? held : sum(COINS.map((coin) => held[coin.kind] * coin.worth));

/** @param {Pacardy} game */
const purses = ({ players }) => players.map(({ cents }) => cents);

/** @param {Pacardy} game */
const allMoney = (game) => sum([game.pot?.cents ?? 0, ...purses(game)]);

/** @type {(game: Pacardy) => (now: Pacardy) => boolean} */
const sameMoney = (game) => (now) => String(purses(now)) === String(purses(game));

/** @type {(opened: Pacardy, game: Pacardy) => unknown} */
const warnIfMoved = (opened, game) =>
  sameMoney(opened)(game) ? nothing : html`<p class="fault" role="alert">${t("count-moved")}</p>`;

/**
 * Between hands and at the end the pot should be empty, so money that is left over is missing.
 * @param {Pacardy} game
 * @param {Entered} entered
 * @param {number[]} cents
 */
function save(game, entered, cents) {
  const { id, phase } = game;
  const rest = allMoney(game) - sum(cents);
  const run = async () => {
    const count = { type: "adjust", cents, ...(phase === "over" && { short: true }) };
    if (!(await act(count, { seen: game, still: sameMoney(game) }))) return false;
    for (const [seat, coins] of Object.entries(entered)) {
      const action = { type: "coins", player: Number(seat), coins, game: id };
      if (typeof coins !== "number" && !(await act(action))) return false;
    }
    return true;
  };
  if (phase === "playing" || !rest) return closeAfter(run());
  confirmFirst({
    title: t("count-missing", { cents: rest }),
    text: t("count-look"),
    no: t("count-look-no"),
    yes: t("count-look-yes", { phase }),
    run,
  });
}

/**
 * @param {Pacardy} game
 * @param {Entered} entered
 * @param {number} seat
 */
function purse(game, entered, seat) {
  const { name, cents, coins, out } = game.players[seat];
  const held = entered[seat] ?? cents;
  if (typeof held !== "number") {
    return html`<div class="panel stack" role="group" aria-label=${t("count-player", { name })}>
      <div class="spread">${who(seat, name)} <strong>${worth(held)}¢</strong></div>
      ${COINS.map((coin) => {
        const kind = t("coin-name", { kind: coin.kind });
        return html`<div class="spread">
          <span class="who">${disc(coin)} ${kind}</span>
          ${stepper(kind, held[coin.kind], (count) => (entered[seat] = { ...held, [coin.kind]: count }))}
        </div>`;
      })}
    </div>`;
  }
  const unfold = () => (entered[seat] = { ...NO_COINS, ...coins });
  const byCoin = button(t("count-by-coin"), unfold, "calm", {
    name: t("count-by-coin-name", { name }),
  });
  return html`<div class="spread">
    ${who(seat, name)}
    <span class="row">
      ${game.pot?.coins && !out && game.phase !== "over" ? byCoin : nothing}
      ${stepper(name, held, (value) => (entered[seat] = value), { max: allMoney(game) })}
    </span>
  </div>`;
}

/**
 * @param {Pacardy} game
 * @param {number} cents that nobody holds
 */
function verdict({ phase }, cents) {
  if (cents < 0) return t("count-too-much", { cents: -cents });
  if (phase === "playing") return t("count-in-pot", { cents });
  return cents ? t("count-missing", { cents }) : t("count-right");
}

/** @param {Pacardy} opened */
export function countMoney(opened) {
  /** @type {Entered} */
  const entered = observable({});
  openGameDialog(opened, t("count-all"), (game) => {
    if (!game.pot) return null;
    const cents = purses(game).map((held, seat) => worth(entered[seat] ?? held));
    const rest = allMoney(game) - sum(cents);
    return checkedForm(
      () => save(game, entered, cents),
      html`<p class="hint">${t("count-all-hint")}</p>
        ${stillHere(game).map((seat) => purse(game, entered, seat))} ${warnIfMoved(opened, game)}
        <p role="status"><strong>${verdict(game, rest)}</strong></p>
        <button class="button primary" ?disabled=${rest < 0}>${t("count-yes")}</button>`,
    );
  });
}

/**
 * @param {Pacardy} opened
 * @param {number} player
 */
export function countPlayer(opened, player) {
  const { name } = opened.players[player];
  const draft = observable({ cents: centsOf(opened, player) });
  openGameDialog(opened, t("count-player", { name }), (game) => {
    if (!game.pot) return null;
    const { cents } = draft;
    const ask = t("count-player-ask", { name });
    const when = { seen: game, still: sameMoney(game) };
    return checkedForm(
      () => closeAfter(act({ type: "count_player", player, cents }, when)),
      html`${game.seven ? html`<p class="hint">${t("count-player-hint")}</p>` : nothing}
        ${labelledStepper(ask, cents, (to) => (draft.cents = to), { max: allMoney(game) })}
        ${warnIfMoved(opened, game)} <button class="button primary">${t("count-yes")}</button>`,
    );
  });
}
