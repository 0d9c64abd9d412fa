/** The prompt for a 7: its price, and how to pay it with the coins that are there. */
import { html, nothing } from "../../core/dom.js";
import { allNamed, rich, t } from "../../core/words.js";
import { dice } from "../../parts/dice.js";
import { namesOf } from "../../parts/seats.js";
import { COINS, disc, errand, inWords, swapsFor } from "./coins.js";
import { coinsAreOut } from "./selectors.js";

/** @import {Pacardy, Seven, Share, Shown} from "./types.js" */

/** More names than this are not listed, since the seats show them. */
const MOST_NAMED = 2;

/** @param {Shown} shown */
export function cardOrBroke({ game, mine }) {
  const seats = game.could_save;
  if (mine !== undefined && seats.includes(mine)) return t("seven-you-card-or-broke");
  if (seats.length > MOST_NAMED) return t("seven-some-card-or-broke");
  return rich("seven-card-or-broke", { names: allNamed(namesOf(game, seats)) });
}

/**
 * Returns a sentence for each swap that a seat makes before it pays.
 * @param {Pacardy} game
 * @param {Seven} seven
 * @param {number} mine
 */
export function swapInWords({ players }, seven, mine) {
  return swapsFor(seven)
    .filter(({ seat }) => seat === mine)
    .map(({ partner, give, take }) =>
      t("coin-swap-own", { name: players[partner].name, give: inWords(give), take: inWords(take) }),
    );
}

/**
 * People pay with whichever coin comes to hand. This has the change for those that no seat shows.
 * @param {Pacardy} game
 * @param {(Share | null)[]} shown
 */
function otherChange({ seven, players }, shown) {
  const change = seven?.pot_change ?? {};
  const others = COINS.filter(
    ({ kind }) =>
      change[kind] &&
      players.some(({ coins }) => coins?.[kind]) &&
      !shown.some((share) => share?.give[kind]),
  );
  if (!others.length) return nothing;
  return html`<ul class="tiles change" aria-label=${t("coin-change")}>
    ${others
      .reverse()
      .map(
        (coin) =>
          html`<li>${rich("coin-back", { coin: disc(coin), cents: change[coin.kind] })}</li>`,
      )}
  </ul>`;
}

/**
 * @param {Pacardy} game
 * @param {Seven} seven
 */
function helpForAll(game, seven) {
  const swaps = swapsFor(seven);
  if (!swaps.length) return otherChange(game, seven.shares ?? []);
  const seats = [...new Set(swaps.map(({ seat }) => seat))];
  const partners = allNamed(namesOf(game, [...new Set(swaps.map(({ partner }) => partner))]));
  if (seats.length > MOST_NAMED) return html`<p>${rich("coin-swap-many", { partners })}</p>`;
  return html`<p>${rich("coin-swap", { names: allNamed(namesOf(game, seats)), partners })}</p>`;
}

/**
 * @param {Shown} shown
 * @param {Seven} seven
 */
function help(shown, seven) {
  const { game, mine } = shown;
  if (mine === undefined ? game.could_save.length : game.could_save.includes(mine)) {
    return html`<p><strong>${cardOrBroke(shown)}</strong></p>`;
  }
  if (!coinsAreOut(shown)) return nothing;
  if (mine === undefined) return helpForAll(game, seven);
  const share = game.errands?.[mine];
  if (!share) return nothing;
  const swaps = swapInWords(game, seven, mine);
  return swaps.length
    ? html`<p>${swaps.join(" ")}</p>
        ${errand(share)}`
    : [errand(share), otherChange(game, [share])];
}

/**
 * @param {Seven} seven
 * @param {number} [mine]
 */
function whoPays({ price, paid, seats, pacardy }, mine) {
  const large = (/** @type {number} */ cents) => html`<strong>${cents}¢</strong>`;
  if (mine === undefined) return rich("seven-everyone-pays", { price: large(price) });
  if (!seats.includes(mine) || pacardy.includes(mine)) return t("seven-you-pay-nothing");
  return rich("seven-you-pay", { price: large(paid?.[mine] ?? price) });
}

/**
 * @param {Shown} shown
 * @param {Seven} seven
 * @returns {Prompt}
 */
export function sevenPrompt(shown, seven) {
  const { game, mine } = shown;
  const faces = game.last_roll?.roll_id === seven.roll_id && game.last_roll.dice;
  return {
    name: "seven",
    key: seven.roll_id,
    tone: "pay",
    body: html`<div class="fit fill arrives">
      <p class="called">${faces ? dice(faces) : nothing} ${t("seven-called")}</p>
      <h2>${whoPays(seven, mine)}</h2>
      ${help(shown, seven)}
    </div>`,
  };
}
