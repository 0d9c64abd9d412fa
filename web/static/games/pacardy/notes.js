/** Draws the quiet lines under the felt's prompt. They hide no roll, no price and no winner. */
import { html, nothing } from "../../core/dom.js";
import { shield } from "../../core/tap-guard.js";
import { isWatching } from "../../core/watching.js";
import { button } from "../../parts/prompt.js";
import { lastChance, usesCoins } from "./moment.js";
import { differences } from "./owed.js";
import { playOn, settle, stillDealing } from "./taps.js";

/** @import {State, View} from "../../core/types.js" */
/** @import {Pacardy} from "./types.js" */

export const LULL = "Did someone win the hand?";
export const COVERED = "The count covers it, so no money moves.";
/** This holds for someone whose seat names no condition that fits what they did. */
const EVEN_UP = "Have more or less? Even up with the pot.";

/**
 * @param {string} name
 * @param {View} text
 * @param {{label: string, run: () => unknown, style: string}} [answer]
 */
function note(name, text, answer) {
  // As a note goes, other buttons slide under the finger.
  const tapped = () => {
    shield(".felt");
    answer?.run();
  };
  return html`<div class="note ${name}">
    <p>${text}</p>
    ${answer ? button(answer.label, tapped, answer.style) : nothing}
  </div>`;
}

/**
 * On a player's phone, Done speaks for that player, so the quickest hides nothing from the slowest.
 * @param {Pacardy} game
 * @param {State} state
 * @param {number} [mine]
 */
function done(game, state, mine) {
  const over = differences(game, state);
  const others = mine !== undefined && over.some((cents, seat) => cents && seat !== mine);
  if (others && !over[mine]) return { label: "All done", run: () => settle(game), style: "calm" };
  return { label: "Done", run: () => settle(game, others ? mine : undefined), style: "green" };
}

/**
 * @param {Pacardy} game
 * @param {State} state
 * @param {number} [mine]
 */
function mendNote(game, state, mine) {
  const mend = state.moment?.mend;
  if (!mend && !game.owed) return nothing;
  const text = html`<strong>${mend?.text ?? "Check your money against your seat."}</strong>
    ${mend?.covered ? COVERED : game.owed ? EVEN_UP : nothing}`;
  if (!usesCoins(game)) return note("mended", text);
  return note("owed", text, done(game, state, mine));
}

/** @param {Pacardy} game */
function handNote(game) {
  if (game.phase === "over" && !lastChance(game).length) return nothing;
  if (game.lull) {
    const text = html`<strong>${LULL}</strong> Tap their Won? to end it at the pause.`;
    return note("lull", text, { label: "No, play on", run: () => playOn(game), style: "calm" });
  }
  const takeBack = { label: "Still dealing", run: () => stillDealing(game), style: "calm" };
  return game.early && !isWatching() ? note("early", "Not playing yet?", takeBack) : nothing;
}

/**
 * @param {Pacardy} game
 * @param {State} state
 * @param {number} [mine] the seat whose phone this is
 */
export function notes(game, state, mine) {
  const waits = game.phase !== "over" && state.sources.some(({ waiting }) => waiting);
  return [
    waits ? note("other-die", "Waiting for the other die") : nothing,
    mendNote(game, state, mine),
    handNote(game),
  ];
}
