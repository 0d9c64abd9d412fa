/** Draws Pacardy's part of the new-game screen. */
import { html, nothing } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { labelledStepper, segments, toggle } from "../../parts/fields.js";

export const DEFAULTS = { start_on_seven: true };

const [FULL_STAKE, QUICK_STAKE] = [125, 50];
const STAKES = { min: 25, max: 500 };
const HANDS = { min: 1, max: 99 };
/** A game lasts a minute for each of this many cents of the stake: see docs/measurements.md. */
const CENTS_A_MINUTE = 5;

/** @type {Record<string, Options>} */
const WAYS = {
  coins: { money: true, bank: false },
  bank: { money: true, bank: true },
  tally: { money: false, bank: false },
};

/** @param {Draft} draft */
function lengthChoice({ options: { stake = FULL_STAKE, hands }, set }) {
  const own = Number(stake);
  const stakes = [...new Set([FULL_STAKE, QUICK_STAKE, own || FULL_STAKE])];
  /** @type {[number, string, string][]} */
  const lengths = stakes.map((cents) => [
    cents,
    hands
      ? t("options-so-many-hands", { hands })
      : t("options-minutes", { minutes: 5 * Math.round(cents / CENTS_A_MINUTE / 5) || 5 }),
    t("options-each", { cents }),
  ]);
  return segments(t("options-length"), lengths, own, (to) => set({ stake: to }));
}

/** @param {Draft} draft */
export function options(draft) {
  const { money = true, bank = false } = draft.options;
  /** @type {[string, string, string][]} */
  const ways = [
    ["coins", t("options-coins"), t("options-coins-note")],
    ["bank", t("options-bank"), t("options-bank-note")],
    ["tally", t("options-tally"), t("options-tally-note")],
  ];
  const way = !money ? "tally" : bank ? "bank" : "coins";
  return html`${segments(t("options-way"), ways, way, (to) => draft.set(WAYS[to]))}
  ${lengthChoice(draft)} ${draft.more(moreOptions(draft))}`;
}

/** @param {Draft} draft */
function moreOptions({ options: chosen, set }) {
  const { hands = null, money = true, stake = FULL_STAKE, out_at_zero: outAtZero = true } = chosen;
  const waits = chosen.start_on_seven === false;
  return [
    labelledStepper(t("options-stake"), Number(stake), (to) => set({ stake: to }), STAKES),
    toggle(t("options-set-hands"), hands !== null, (on) => set({ hands: on ? 3 : null })),
    hands === null
      ? nothing
      : labelledStepper(t("options-hands"), Number(hands), (to) => set({ hands: to }), HANDS),
    money
      ? toggle(t("options-last-cent"), Boolean(outAtZero), (to) => set({ out_at_zero: to }))
      : nothing,
    html`<div>
      ${toggle(t("options-wait"), waits, (on) => set({ start_on_seven: !on }))}
      <p class="hint">${t("options-wait-note")}</p>
    </div>`,
  ];
}
