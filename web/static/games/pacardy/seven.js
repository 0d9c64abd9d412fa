/** Calls a 7 on the felt: its price, and how to pay it with the coins that are there. */
import { html, nothing } from "../../core/dom.js";
import { allNamed, named } from "../../core/words.js";
import { dice } from "../../parts/dice.js";
import { who } from "../../parts/icons.js";
import { changeList, coins, errands, heap } from "./coins.js";
import { MOST_NAMED, some } from "./ending.js";
import { usesCoins } from "./moment.js";

/** @import {Prompt} from "../../parts/prompt.js" */
/** @import {Coins, Pacardy, Seven} from "./types.js" */

/** @typedef {{seat: number, partner: number, give: Coins, take: Coins}} Swap */

/**
 * A swap is two moves between seats, one straight after the other.
 * @param {Seven} seven
 * @returns {Swap[]}
 */
export function swapsFor({ moves }) {
  const between = moves?.filter(({ from, to }) => from !== "pot" && to !== "pot") ?? [];
  return between.flatMap(({ from, to, coins: give }, n) =>
    n % 2 ? [] : { seat: Number(from), partner: Number(to), give, take: between[n + 1].coins },
  );
}

/**
 * Says all the swaps in one sentence, with their coins if they are all alike.
 * @param {Pacardy} game
 * @param {Swap[]} swaps
 */
function swapLine(game, swaps) {
  const seats = swaps.map(({ seat }) => seat);
  const partners = [...new Set(swaps.map(({ partner }) => partner))];
  const alike = new Set(swaps.map(({ give, take }) => JSON.stringify([give, take]))).size === 1;
  return html`<p class="swap">
    <span>
      ${seats.length > MOST_NAMED ? "If you need change" : some(game, seats)}:
      <strong>swap with ${allNamed(partners.map((seat) => game.players[seat].name))} first</strong>
    </span>
    ${alike ? html`<span>${coins(swaps[0].give)} for ${coins(swaps[0].take)}</span>` : nothing}
  </p>`;
}

/**
 * @param {Pacardy} game
 * @param {Seven} seven
 */
function helpForAll(game, seven) {
  const swaps = swapsFor(seven);
  return swaps.length ? swapLine(game, swaps) : changeList(seven.pot_change);
}

/**
 * Draws one player's payment for a child who can't read yet, coin by coin.
 * @param {Pacardy} game
 * @param {Seven} seven
 * @param {number} mine
 */
function helpForOne(game, seven, mine) {
  const share = seven.shares?.[mine];
  if (!share) return changeList(seven.pot_change);
  const swap = swapsFor(seven).find(({ seat }) => seat === mine);
  const partner = swap && game.players[swap.partner].name;
  return html`<div class="pictures">
      ${
        swap && partner
          ? html`<p class="visually-hidden">Swap with ${named(partner)} first.</p>
              ${errands(swap, who(swap.partner, partner))}`
          : nothing
      }
      ${errands(share, heap(game.pot?.cents ?? 0))}
    </div>
    ${swap ? nothing : changeList(seven.pot_change)}`;
}

/**
 * @param {Pacardy} game
 * @param {Seven} seven
 * @param {number} [mine]
 */
function help(game, seven, mine) {
  const atRisk = game.could_save;
  if (atRisk.length && (mine === undefined || atRisk.includes(mine))) {
    return html`<p><strong>${some(game, atRisk)}</strong>: a Pacardy card, or you are broke.</p>`;
  }
  if (!usesCoins(game)) return nothing;
  if (mine === undefined) return helpForAll(game, seven);
  return seven.paid?.[mine] ? helpForOne(game, seven, mine) : nothing;
}

/**
 * @param {Pacardy} game
 * @param {Seven} seven
 * @param {number} [mine] the seat whose phone this is
 * @returns {Prompt}
 */
export function sevenPrompt(game, seven, mine) {
  const faces = game.last_roll?.roll_id === seven.roll_id && game.last_roll.dice;
  return {
    name: "seven",
    key: seven.roll_id,
    tone: "pay",
    body: html`<div class="fit fill arrives">
      <p class="called">${faces ? dice(faces) : nothing} Seven!</p>
      <h2>Everyone pays <strong>${seven.price}¢</strong></h2>
      ${help(game, seven, mine)}
    </div>`,
  };
}
