/** Draws and words coins: in a row, on their way to the pot and back, and in the pot's heap. */
import { html, nothing, svg } from "../../core/dom.js";
import { t } from "../../core/words.js";

/** @import {Coin, Coins, Seven, Share} from "./types.js" */

/** @type {{kind: Coin, worth: number, some: (count: number) => string}[]} */
export const COINS = [
  { kind: "quarters", worth: 25, some: (count) => t("coin-quarters", { count }) },
  { kind: "dimes", worth: 10, some: (count) => t("coin-dimes", { count }) },
  { kind: "nickels", worth: 5, some: (count) => t("coin-nickels", { count }) },
  { kind: "pennies", worth: 1, some: (count) => t("coin-pennies", { count }) },
];
export const NO_COINS = { quarters: 0, dimes: 0, nickels: 0, pennies: 0 };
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

const BOWL = html`<svg class="heap" viewBox="-60 -14 120 44">
  <ellipse class="inside" cy="2" rx="57" ry="14" />
  <path class="bowl" d="M-57 2a57 12 0 00114 0c-2 20-20 26-57 26s-55-6-57-26" />
</svg>`;
const ARROW = html`<svg class="arrow" viewBox="0 0 30 20">
  <path d="M1 7h15V1l13 9-13 9v-6H1z" />
</svg>`;

/** @param {{kind: Coin, worth: number}} coin */
export function disc({ kind, worth }) {
  return html`<i class="coin ${kind}" data-worth=${worth}></i>`;
}

/** @param {Coins} purse */
function kindsIn(purse) {
  return COINS.filter(({ kind }) => purse[kind]);
}

/** @param {Coins} purse "1 dime", "4 pennies" */
export function inWords(purse) {
  return kindsIn(purse).map(({ kind, some }) => some(purse[kind]));
}

/**
 * @param {Coins} purse
 * @param {number} [most] more of a kind than this are drawn as one coin and a number
 */
export function coins(purse, most = 7) {
  return html`<span class="coins">
    ${kindsIn(purse).map((coin) => {
      const length = purse[coin.kind];
      return length > most
        ? html`<span>${length}×${disc(coin)}</span>`
        : Array.from({ length }, () => disc(coin));
    })}
  </span>`;
}

/** @param {Share} share */
export function errandInWords(share) {
  const [give, take] = [inWords(share.give), inWords(share.take)];
  if (!take.length) return t("coin-put-in", { give });
  return give.length ? t("coin-put-in-and-take", { give, take }) : t("coin-take-out", { take });
}

/**
 * Draws coins going into the pot and coming out of it, for a child who can't read yet.
 * @param {Share} share
 */
export function errand(share) {
  const [gives, takes] = [share.give, share.take].map((purse) => kindsIn(purse).length);
  const most = gives + takes > 2 ? 2 : gives + takes > 1 ? 4 : 7;
  return html`<span class="errand" role="img" aria-label=${errandInWords(share)}>
    ${gives ? [coins(share.give, most), ARROW] : nothing} ${BOWL}
    ${takes ? [ARROW, coins(share.take, most)] : nothing}
  </span>`;
}

/**
 * Returns the swaps between players that a 7 needs first. Each is two moves, one after the other.
 * @param {Seven} seven
 */
export function swapsFor({ moves }) {
  const between = moves?.filter(({ from, to }) => from !== "pot" && to !== "pot") ?? [];
  return between.flatMap(({ from, to, coins: give }, n) =>
    n % 2 ? [] : { seat: Number(from), partner: Number(to), give, take: between[n + 1].coins },
  );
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
