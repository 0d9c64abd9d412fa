/** Shows how to deal, and what the special cards do. */
import { html, nothing } from "../../core/dom.js";
import { counted } from "../../core/words.js";
import { segments, stepper, toggle } from "../../parts/fields.js";
import { button } from "../../parts/prompt.js";

/** @import {Draft} from "../../core/types.js" */
/** @import {Cards, Deal, Guide} from "./types.js" */

export const NUMBERS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export const VARIATION = html`<span class="variation">A variation</span>`;

export const SPECIALS = [
  ["reverse", "Play turns round. The number stands."],
  ["reset", "The pile leaves the game."],
  ["restart", "Go again, with any card."],
];

/** @type {[keyof Cards, string][]} */
export const PLACES = [
  ["hand", "in hand"],
  ["face_up", "face up"],
  ["face_down", "face down"],
];

/**
 * @param {Deal} deal
 * @param {number} players
 * @param {boolean} printed whether it is the deal of the printed rules
 */
export function dealGuide(deal, players, printed) {
  return html`<div class="deal">
    <p>
      <strong>For ${players} players</strong>
      ${printed ? nothing : VARIATION}
    </p>
    <p>
      ${counted(deal.decks, "deck")}, ${deal.each} cards
      each${deal.aside ? `, ${deal.aside} left out` : ""}
    </p>
    ${[...PLACES].reverse().map(
      ([place, words]) =>
        html`<div class="laid ${place}">
          <span><strong>${deal[place]}</strong> ${words}</span>
          <div aria-hidden="true">${Array.from({ length: deal[place] }, () => html`<i></i>`)}</div>
        </div>`,
    )}
  </div>`;
}

export function specials() {
  return html`<dl class="specials">
    ${SPECIALS.map(
      ([card, effect]) =>
        html`<div>
          <dt>${card}</dt>
          <dd>${effect}</dd>
        </div>`,
    )}
  </dl>`;
}

/**
 * Draws Tough Luck's part of the set-up page.
 * @param {Draft} draft
 */
export function options({ players, options: chosen, guide, set, more }) {
  const { deals, hands } = /** @type {Guide} */ (guide);
  const [printed, most] = [deals[players].face_down, hands[players].length - 1];
  const typed = Number(chosen.table_cards ?? printed);
  const laid = typed in hands[players] ? typed : printed;
  const deal = { ...deals[players], face_down: laid, face_up: laid, hand: hands[players][laid] };
  const lay = (/** @type {number} */ to) => set({ table_cards: to === printed ? null : to });
  /** @type {[boolean, string, string][]} */
  const roles = [
    [false, "Guide", "almost no taps"],
    [true, "Referee", "follows every card"],
  ];
  /** @type {[boolean, string, string][]} */
  const pads = [
    [false, "The table’s screen", "one pad for everyone"],
    [true, "The phones", "a pad for each player"],
  ];
  const rest = html`<div class="spread">
      Face-down cards ${stepper("Face-down cards", typed, lay, { max: most })}
    </div>
    ${laid === printed ? nothing : button("Back to the printed deal", () => lay(printed))}
    ${toggle("Whoever completes four in a row plays again", Boolean(chosen.clear_plays_again), (to) => set({ clear_plays_again: to }))}`;
  return html`${segments("The companion is our", roles, Boolean(chosen.referee), (referee) => set({ referee }))}
    ${chosen.referee ? segments("Cards are entered on", pads, Boolean(chosen.phones), (phones) => set({ phones })) : nothing}
    <div class="felt">${dealGuide(deal, players, laid === printed)}</div>
    ${more(rest)}`;
}
