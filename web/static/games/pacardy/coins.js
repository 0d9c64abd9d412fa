/** Draws coins: in a row, on their way to the pot and back, by their kinds, and in the pot's heap. */
import { html, nothing, svg } from "../../core/dom.js";
import { counted, listed } from "../../core/words.js";

/** @import {View} from "../../core/types.js" */
/** @import {Coin, Coins, Share} from "./types.js" */

/** @type {{kind: Coin, one: string, worth: number}[]} */
export const COINS = [
  { kind: "quarters", one: "quarter", worth: 25 },
  { kind: "dimes", one: "dime", worth: 10 },
  { kind: "nickels", one: "nickel", worth: 5 },
  { kind: "pennies", one: "penny", worth: 1 },
];
/** A line that has coins going both ways has room for only this many of a kind. */
const MOST_BOTH_WAYS = 4;
/** This many coins lie side by side at the foot of a full heap. */
const HEAP_WIDTH = 10;

/** A heap's coins take these places in order, so that it grows from the middle of its foot. */
const HEAP = Array.from({ length: HEAP_WIDTH }, (_, row) =>
  Array.from({ length: HEAP_WIDTH - row }, (__, n) => ({
    x: (n - (HEAP_WIDTH - row - 1) / 2) * 10 + ((n * 7 + row * 3) % 4) - 1.5,
    y: -row * 5.6 - ((n * 5 + row) % 3),
  })),
)
  .flat()
  .sort((a, b) => Math.hypot(a.x, a.y * 1.3) - Math.hypot(b.x, b.y * 1.3));

/** @param {{kind: Coin, worth: number}} coin */
export function disc({ kind, worth }) {
  return html`<i class="coin ${kind}" data-worth=${worth}></i>`;
}

/** @param {Coins} purse "1 dime and 4 pennies" */
export function inWords(purse) {
  const held = COINS.filter(({ kind }) => purse[kind]);
  return listed(held.map(({ kind, one }) => counted(purse[kind], one, kind)));
}

/**
 * @param {Coins} purse
 * @param {number} [most] more of a kind than this are drawn as one coin and a number
 * @returns {View} null if there are none
 */
export function coins(purse, most = 5) {
  const held = COINS.filter(({ kind }) => purse[kind]);
  if (!held.length) return null;
  return html`<span class="coins" role="img" aria-label=${inWords(purse)}>
    ${held.map((coin) =>
      purse[coin.kind] > most
        ? html`<span>${purse[coin.kind]}×${disc(coin)}</span>`
        : Array.from({ length: purse[coin.kind] }, () => disc(coin)),
    )}
  </span>`;
}

const BOWL = html`<svg class="heap" viewBox="-60 -14 120 44" role="img" aria-label="the pot">
  <ellipse class="inside" cy="2" rx="57" ry="14" />
  <path class="bowl" d="M-57 2a57 12 0 00114 0c-2 20-20 26-57 26s-55-6-57-26" />
</svg>`;

/** @param {"in" | "back"} way */
function arrow(way) {
  return html`<svg class="arrow ${way}" viewBox="0 0 30 20" role="img" aria-label=${way}>
    <path d="M1 7h15V1l13 9-13 9v-6H1z" />
  </svg>`;
}

/**
 * Draws, in one short row, the coins that a seat puts in and takes back.
 * @param {Share | null | undefined} share
 */
export function shareOf(share) {
  if (!share) return nothing;
  const [given, taken] = [share.give, share.take].map((purse) => coins(purse, MOST_BOTH_WAYS));
  if (!taken) return coins(share.give);
  return html`<span class="share">
    ${given} ${arrow("in")} ${BOWL} ${arrow("back")} ${taken}
  </span>`;
}

/**
 * Draws every coin that goes to someone or to the pot, and every coin that comes back.
 * @param {{give: Coins, take: Coins}} exchange
 * @param {View} other
 */
export function errands({ give, take }, other) {
  const [given, taken] = [give, take].map((purse) => coins(purse, Infinity));
  return html`<div class="errands">
    <div>
      ${given ? html`<p>${given} ${arrow("in")}</p>` : nothing}
      ${taken ? html`<p>${taken} ${arrow("back")}</p>` : nothing}
    </div>
    ${other}
  </div>`;
}

/**
 * Draws how many there are of each kind.
 * @param {Coins} purse
 */
export function purseList(purse) {
  return html`<ul class="kinds">
    ${COINS.filter(({ kind }) => purse[kind]).map(
      (coin) =>
        html`<li>${disc(coin)} <span>${counted(purse[coin.kind], coin.one, coin.kind)}</span></li>`,
    )}
  </ul>`;
}

/**
 * Draws the change for whichever coin comes to hand.
 * @param {Partial<Coins>} change
 */
export function changeList(change) {
  const larger = COINS.filter(({ kind }) => change[kind]).reverse();
  if (!larger.length) return nothing;
  return html`<ul class="change" aria-label="The change for each coin">
    ${larger.map(
      (coin) =>
        html`<li>
          <span>${disc(coin)} ${coin.one}</span> <strong>${change[coin.kind]}¢ back</strong>
        </li>`,
    )}
  </ul>`;
}

/**
 * Draws a bowl with a heap that grows quickly at first, so that every 7 shows. It is full at about
 * 300¢.
 * @param {number} cents
 */
export function heap(cents) {
  const count = Math.min(cents, Math.round(3.2 * Math.sqrt(cents)));
  const shown = HEAP.slice(0, count).map((place, n) => ({
    ...place,
    penny: cents < 5 || n % 5 < 3,
  }));
  return html`<svg class="heap" viewBox="-60 -66 120 92" aria-hidden="true">
    <ellipse class="inside" cy="2" rx="57" ry="8" />
    ${shown
      .sort((a, b) => a.y - b.y)
      .map(
        ({ x, y, penny }) =>
          svg`<g class=${penny ? "copper" : "silver"} transform="translate(${x} ${y + 2})"><circle r="6.6" /><circle r="4.2" /></g>`,
      )}
    <path class="bowl" d="M-57 2a57 8 0 00114 0c-2 16-20 22-57 22s-55-6-57-22" />
  </svg>`;
}
