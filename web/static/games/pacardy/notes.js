/** Draws the quiet lines under the prompt. They hide no roll, no price and no winner. */
import { act } from "../../core/actions.js";
import { html, nothing } from "../../core/dom.js";
import { hasSensor } from "../../core/live.js";
import { may } from "../../core/permissions.js";
import { shield } from "../../core/tap-guard.js";
import { named, rich, t } from "../../core/words.js";
import { button } from "../../parts/buttons.js";
import { coinsAreOut } from "./selectors.js";

/** @import {Pacardy, Shown} from "./types.js" */

/** Who deals and starts stays in view for this many throws, which may be only fiddling. */
const FIRST_THROWS = 5;

/**
 * @param {string} name
 * @param {View} text
 * @param {View} [answers]
 */
function note(name, text, answers) {
  return html`<div class="note row  ${name}">
    <p>${text}</p>
    ${answers}
  </div>`;
}

/**
 * @param {Pacardy} game
 * @param {string} label
 * @param {Action} action
 * @param {(now: Pacardy) => unknown} wanted whether the note still stands, if another tap came first
 */
function answer(game, label, action, wanted) {
  const still = (/** @type {Pacardy} */ now) => Boolean(wanted(now));
  const run = () => {
    shield(".green-panel"); // As a note goes, other buttons slide under the finger.
    act(action, { seen: game, still, overtaken: () => true });
  };
  return may(action.type) ? button(label, run, "calm") : nothing;
}

/**
 * Returns what the latest fix was, and then what follows from it, if anything.
 * @param {Shown} shown
 */
export function fixInWords(shown) {
  const { game } = shown;
  if (!game.last_fix) return [];
  const { message: what, undone, hidden_by: count } = game.last_fix;
  const fixed = what.id === "undo-stop" ? t("sheet-stop") : t("fix-note-done", { what });
  const done = undone ? t("fix-note-undone", { what }) : fixed;
  if (count !== null) return [done, t("fix-note-hidden")];
  const moved = game.owed?.cents.some(Boolean) || game.last_fix.reached_others;
  return moved && coinsAreOut(shown) ? [done, t("fix-note-check")] : [done];
}

/** @param {Shown} shown */
function fixNote(shown) {
  const { game } = shown;
  const [done, follows] = fixInWords(shown);
  if (!done) return nothing;
  const row = game.last_fix?.hidden_by ?? null;
  const hides = (/** @type {Pacardy} */ now) => now.last_fix?.hidden_by === row;
  return note("fix", html`<strong>${done}</strong> ${follows}`, [
    row === null
      ? nothing
      : answer(game, t("fix-note-remove-count"), { type: "remove_row", row }, hides),
    answer(game, t("ok"), { type: "settled" }, () => false),
  ]);
}

/** @param {Pacardy} game */
function startNote(game) {
  if (!game.early || game.phase !== "playing") return nothing;
  const wanted = (/** @type {Pacardy} */ now) => now.early && now.hand === game.hand;
  const takeBack = hasSensor()
    ? answer(game, t("deal-still-dealing"), { type: "still_dealing" }, wanted)
    : nothing;
  if (game.recent.length > FIRST_THROWS || game.sevens > 2 || game.players[game.dealer].out) {
    return takeBack === nothing ? nothing : note("early", t("deal-not-yet"), takeBack);
  }
  const [dealer, starter] = [game.dealer, game.starter].map((seat) =>
    named(game.players[seat].name),
  );
  return note("early", rich("deal-reminder", { dealer, starter }), takeBack);
}

/** @param {Shown} shown */
export function notes(shown) {
  const { game, state } = shown;
  const waits = game.phase !== "over" && state.sources.some(({ waiting }) => waiting);
  return [
    waits ? note("other-die", t("board-other-die")) : nothing,
    fixNote(shown),
    startNote(game),
  ];
}
