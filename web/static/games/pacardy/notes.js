/** Draws the quiet lines under the felt's prompt. They hide no roll, no price and no winner. */
import { html, keyed, nothing } from "../../core/dom.js";
import { named } from "../../core/words.js";
import { button } from "../../parts/prompt.js";
import { usesCoins } from "./moment.js";
import { playOn, settle, stillDealing } from "./taps.js";

/** @import {State, View} from "../../core/types.js" */
/** @import {Pacardy} from "./types.js" */

export const LULL = "Did someone win the hand?";
export const COVERED = "The count covers it, so no money moves.";

/**
 * @param {string} name
 * @param {View} text
 * @param {View} [answer]
 */
function note(name, text, answer = nothing) {
  return keyed(
    name,
    html`<div class="note ${name}">
      <p>${text}</p>
      ${answer}
    </div>`,
  );
}

/**
 * @param {Pacardy} game
 * @param {State} state
 */
function mendNote(game, { moment }) {
  const { owed, won, players } = game;
  const mend = moment?.mend;
  if (!mend && !owed) return null;
  const pot =
    mend && won?.late && won.cents && won.player !== null && game.phase === "playing"
      ? html`${named(players[won.player].name)} takes the pot, ${won.cents}¢.`
      : nothing;
  const text = html`<strong>${mend?.text ?? "Check your money against your seat."}</strong> ${pot}
    ${mend?.covered ? COVERED : nothing}`;
  return usesCoins(game)
    ? note(
        "owed",
        text,
        button("Done", () => settle(game), "green"),
      )
    : note("mended", text);
}

/** @param {Pacardy} game */
function handNote(game) {
  if (game.lull) {
    const text = html`<strong>${LULL}</strong> Won? ends it at the pause.`;
    return note(
      "lull",
      text,
      button("No, play on", () => playOn(game), "calm"),
    );
  }
  const takeBack = button("Still dealing", () => stillDealing(game), "calm");
  return game.early ? note("early", "Only fiddling with the dice?", takeBack) : null;
}

/**
 * @param {Pacardy} game
 * @param {State} state
 */
export function notes(game, state) {
  const waits = game.phase !== "over" && state.sources.some(({ waiting }) => waiting);
  return [
    waits ? note("other-die", "Waiting for the other die") : nothing,
    mendNote(game, state) ?? nothing,
    handNote(game) ?? nothing,
  ];
}
