/** Lets a player fix a hand, by tapping the roll that is wrong, or the winner. */
import { act } from "../../core/actions.js";
import { get } from "../../core/api.js";
import { html, nothing } from "../../core/dom.js";
import { fetched } from "../../core/fetched.js";
import { latest } from "../../core/live.js";
import { closeAfter, confirmFirst, openSheet } from "../../core/sheet.js";
import { isWatching } from "../../core/watching.js";
import { askForRoll } from "../../parts/dice-pad.js";
import { icon, who } from "../../parts/icons.js";
import { button } from "../../parts/prompt.js";
import { seatButtons } from "../../parts/seats.js";
import { enterRoll, togglePacardy } from "./taps.js";

/** @import {IconName} from "../../parts/icons.js" */
/** @import {Pacardy, PastSeven, Roll} from "./types.js" */

/** @type {(picture: IconName, label: string, run: () => unknown) => unknown} */
export const choice = (picture, label, run) => button(html`${icon(picture)} ${label}`, run);

/**
 * Returns the game as it is now, while the hand that was on the screen can still be fixed.
 * @param {Pacardy} game
 */
function sameHand(game) {
  const now = latest(game);
  return now?.hand === game.hand && now.mendable ? now : null;
}

/** @param {Pacardy} game */
export function addRoll(game) {
  askForRoll("Add a roll", (roll) => enterRoll(game, roll));
}

/**
 * @param {Pacardy} game
 * @param {number} after_roll_id
 */
function addEarlierRoll(game, after_roll_id) {
  askForRoll(
    "Add a roll",
    (roll) => act({ type: "insert_roll", after_roll_id, ...roll, game: game.id }),
    () => sameHand(game),
  );
}

/**
 * @param {Pacardy} game
 * @param {number} after_roll_id the rolls since then move to the next hand
 */
export function nameForgottenWinner(game, after_roll_id) {
  /** @param {number} player */
  const win = (player) =>
    closeAfter(act({ type: "win_hand", player, after_roll_id, game: game.id }));
  openSheet("Who won the hand?", () => sameHand(game) && seatButtons(game, win));
}

/**
 * @param {Pacardy} game
 * @param {PastSeven} seven
 */
function cardsPlayed({ players }, seven) {
  return html`<fieldset class="segments played">
    <legend>Who played a Pacardy card on it?</legend>
    <div>
      ${seven.seats.map(
        (seat) =>
          html`<button
            class="button"
            data-slow
            aria-pressed=${seven.pacardy.includes(seat)}
            @click=${() => togglePacardy(seven, seat)}
          >
            ${seven.pacardy.includes(seat) ? icon("check") : nothing}
            ${who(seat, players[seat].name)}
          </button>`,
      )}
    </div>
  </fieldset>`;
}

/**
 * @param {Pacardy} opened
 * @param {Roll} roll
 */
export function fixRoll(opened, { roll_id, total }) {
  const correct = (/** @type {object} */ to) =>
    act({ type: "correct", roll_id, ...to, game: opened.id });
  const change = () => askForRoll(`Change the ${total} to`, correct, () => sameHand(opened));
  openSheet(`Fix this ${total}`, () => {
    const game = sameHand(opened);
    const seven = game?.hand_sevens.find((each) => each.roll_id === roll_id);
    return (
      game &&
      html`${seven ? cardsPlayed(game, seven) : nothing}
        <div class="menu">
          ${choice("pencil", "Change it", change)}
          ${choice("trash", "Remove it", () => closeAfter(correct({ strike: true })))}
          ${choice("plus", "Add a roll after it", () => addEarlierRoll(game, roll_id))}
          ${choice("crown", "Someone won after it", () => nameForgottenWinner(game, roll_id))}
        </div>`
    );
  });
}

/**
 * @param {Pacardy} game
 * @param {Roll} roll
 */
function startFrom(game, { roll_id, total }) {
  confirmFirst({
    title: `Did the hand start with this ${total}?`,
    text: "Then it counts, and so do the rolls after it.",
    yes: "Start the hand",
    run: () => act({ type: "start_hand", from_roll_id: roll_id, call: true, game: game.id }),
  });
}

/**
 * Draws a roll's total, to be tapped if it is wrong.
 * @param {Pacardy} game
 * @param {Roll} roll
 */
export function rollChip(game, roll) {
  const counts = game.phase !== "dealing";
  const style = `roll ${roll.total === 7 ? "is-seven" : ""} ${counts ? "" : "uncounted"}`;
  if (isWatching()) return html`<span class=${style}>${roll.total}</span>`;
  return html`<button
    class=${style}
    aria-label="${counts ? "Fix the" : "Start from the"} ${roll.total}"
    @click=${() => (counts ? fixRoll : startFrom)(game, roll)}
  >
    ${roll.total}
  </button>`;
}

/** @param {Pacardy} opened */
export function fixWinner(opened) {
  const correct = (/** @type {object} */ to) =>
    closeAfter(act({ type: "correct_win", ...to, game: opened.id }));
  openSheet(`Who won hand ${opened.won?.hand}?`, () => {
    const game = latest(opened);
    const won = game?.win_mendable && game.won;
    if (!won || won.hand !== opened.won?.hand) return null;
    const card = won.by_pacardy ? "a number card" : "a Pacardy card";
    const otherCard = () => correct({ by_pacardy: !won.by_pacardy });
    return html`${seatButtons(game, (player) => (player === won.player ? correct({ player, by_pacardy: won.by_pacardy }) : correct({ player })))}
    ${
      game.pot && (won.after_seven || won.by_pacardy)
        ? choice("cards", `The last card was ${card}`, otherCard)
        : nothing
    }
    ${choice("undo", "Nobody yet: the hand goes on", () => correct({ strike: true }))}`;
  });
}

/**
 * Offers all that can be fixed, for what is no longer on the screen to be tapped.
 * @param {Pacardy} opened
 */
export function fixHand(opened) {
  const rolls = fetched(async () => {
    /** @type {{rolls: (Roll & {hand: number})[]}} */
    const answer = await get(`/api/games/${opened.id}/rolls?limit=200`);
    return answer.rolls.filter(({ hand }) => hand === opened.hand).reverse();
  });
  openSheet("Fix a roll or a card", () => {
    const game = latest(opened);
    if (game?.hand !== opened.hand) return null;
    /** @param {Roll[]} list */
    const chips = (list) =>
      list.length
        ? html`<p class="hint">Tap the roll that is wrong. For a Pacardy card, tap its 7.</p>
            <div class="row">${list.map((roll) => rollChip(game, roll))}</div>`
        : html`<p class="hint">This hand has no rolls yet.</p>`;
    return html`${game.mendable ? rolls.view(chips) : game.phase === "dealing" ? chips(game.uncounted) : nothing}
      <div class="menu">
        ${game.phase === "over" ? nothing : choice("plus", "Add a roll", () => addRoll(game))}
        ${game.mendable ? choice("plus", "Add a roll at the start", () => addEarlierRoll(game, 0)) : nothing}
        ${game.win_mendable ? choice("crown", "Fix the last winner", () => fixWinner(game)) : nothing}
      </div>`;
  });
}
