/** Draws the board, for the shared screen and for a player's phone. */
import { html, nothing } from "../../core/dom.js";
import { hasSensor } from "../../core/live.js";
import { may } from "../../core/permissions.js";
import { getPreference, setPreference } from "../../core/preferences.js";
import { t } from "../../core/words.js";
import { endButtons } from "../../parts/again.js";
import { button, withIcon } from "../../parts/buttons.js";
import { dicePad } from "../../parts/dice-pad.js";
import { icon } from "../../parts/icons.js";
import { promptView } from "../../parts/prompt.js";
import { seatList } from "../../parts/seats.js";
import { undoButtons } from "../../parts/undo.js";
import { figures } from "./figures.js";
import { notes } from "./notes.js";
import { currentPrompt } from "./prompts.js";
import { enterRoll } from "./rolls.js";
import { openScoreSheet } from "./score-sheet/index.js";
import { seatRow } from "./seats.js";
import { isDecided, isLastChance } from "./selectors.js";

/** @import {Pacardy, Shown} from "./types.js" */

const MOST_RECENT = 3;

/**
 * @param {Pacardy} game
 * @param {boolean} byHand no sensor reads the dice, so the pad for other rolls is offered too
 */
function rollKeys(game, byHand) {
  const open = getPreference("pad", false);
  const seven = () => enterRoll(game, { total: 7 });
  const label = withIcon("dice", t("board-other-rolls"));
  return html`${button(7, seven, "primary seven-key", { disabled: game.phase === "over" })}
  ${byHand ? button(label, () => setPreference("pad", !open), "small-key", { pressed: open }) : nothing}`;
}

/**
 * Where there is room the button shows the last rolls, so that a wrong one is what gets tapped.
 * @param {Pacardy} game
 */
function sheetKey(game) {
  const rolls = game.phase === "playing" ? game.recent.slice(-MOST_RECENT) : [];
  return html`<button class="button small-key" @click=${() => openScoreSheet(game)}>
    ${icon("sheet")} <span>${t("board-score-sheet")}</span>
    <span class="recent" aria-hidden="true">
      ${rolls.map(({ total }) => html`<b class="total ${total === 7 ? "is-seven" : ""}">${total}</b>`)}
    </span>
  </button>`;
}

/**
 * @param {Shown} shown
 * @param {() => void} newGame
 */
export function board(shown, newGame) {
  const { game, state, mine } = shown;
  const ended = game.phase === "over" && !isLastChance(game);
  const byHand = may("roll") && !hasSensor() && !ended;
  const invites = mine === undefined && game.phase === "dealing" && !state.questions.length;
  const order = (isDecided(shown) && game.ranking) || game.order;
  const next = may("manage") || isDecided(shown) ? endButtons(game, newGame) : nothing;
  const actions = html`<div class="actions">
    ${ended ? next : rollKeys(game, byHand)} ${sheetKey(game)} ${undoButtons(state)}
  </div>`;
  return html`<div class="board pacardy-board ${byHand ? "by-hand" : ""}">
    <h1 class="visually-hidden">Pacardy</h1>
    <section class="green-panel">
      <div class="column says">${promptView(currentPrompt(shown))} ${notes(shown)}</div>
      ${ended && !state.questions.length ? nothing : figures(game, invites)}
    </section>
    ${seatList({ ...game, order }, (seat) => seatRow(shown, seat), mine)}
    ${byHand && getPreference("pad", false) ? dicePad((roll) => enterRoll(game, roll)) : nothing}
    ${may("roll") ? actions : nothing}
  </div>`;
}
