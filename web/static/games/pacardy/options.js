/** Draws Pacardy's part of the new-game screen. */
import { html, nothing } from "../../core/dom.js";
import { segments, stepper, toggle } from "../../parts/fields.js";

/** @import {Draft, Options} from "../../core/types.js" */

/** With a sensor, each hand starts by itself. An older game's `auto_start` is not carried on. */
export const DEFAULTS = { start_on_seven: true, auto_start: undefined };

const [FULL_STAKE, QUICK_STAKE] = [125, 50];
const STAKES = { min: 25, max: 500 };

/** @type {Record<string, Options>} */
const WAYS = {
  coins: { money: true, bank: false },
  bank: { money: true, bank: true },
  tally: { money: false, bank: false },
};

/** @param {Draft} draft */
function stakeChoice({ options: { stake = FULL_STAKE }, set }) {
  /** @type {[number, string, string][]} */
  const stakes = [
    [FULL_STAKE, "A full game", `${FULL_STAKE}¢ each`],
    [QUICK_STAKE, "A quick game", `${QUICK_STAKE}¢ each`],
  ];
  const own = Number(stake);
  if (own && stakes.every(([cents]) => cents !== own))
    stakes.push([own, "Our own", `${own}¢ each`]);
  return segments("How long?", stakes, own, (to) => set({ stake: to }));
}

/** @param {Draft} draft */
export function options(draft) {
  const { money = true, bank = false } = draft.options;
  /** @type {[string, string, string][]} */
  const ways = [
    ["coins", "Coins", "we pay in real coins"],
    ["bank", "The table is the bank", "no coins needed"],
    ["tally", "Tally only", "it just counts the 7s"],
  ];
  const way = !money ? "tally" : bank ? "bank" : "coins";
  return html`${segments("How do we keep the money?", ways, way, (to) => draft.set(WAYS[to]))}
  ${stakeChoice(draft)} ${draft.more(moreOptions(draft))}`;
}

/** @param {Draft} draft */
function moreOptions({ options: chosen, set }) {
  const { hands = null, money = true, stake = FULL_STAKE, out_at_zero: outAtZero = true } = chosen;
  return html`<div class="spread">
      Cents each ${stepper("Cents each", Number(stake), (to) => set({ stake: to }), STAKES)}
    </div>
    ${toggle("Play a set number of hands", hands !== null, (on) => set({ hands: on ? 3 : null }))}
    ${
      hands === null
        ? nothing
        : html`<div class="spread">
            Hands
            ${stepper("Hands", Number(hands), (to) => set({ hands: to }), { min: 1, max: 99 })}
          </div>`
    }
    ${money ? toggle("Paying your last cent makes you broke", Boolean(outAtZero), (to) => set({ out_at_zero: to })) : nothing}`;
}
