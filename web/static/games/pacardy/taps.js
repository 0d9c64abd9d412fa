/** Handles the taps of ordinary play: a 7, a Pacardy card, and the winner of a hand. */
import { act, actOr } from "../../core/actions.js";
import { html } from "../../core/dom.js";
import { hasSensor, latest } from "../../core/live.js";
import { closeAfter, confirmFirst, openSheet } from "../../core/sheet.js";
import { named } from "../../core/words.js";
import { button } from "../../parts/prompt.js";
import { payingFor } from "./paying.js";

/** @import {EnteredRoll} from "../../parts/dice-pad.js" */
/** @import {Pacardy, PastSeven} from "./types.js" */

/**
 * The table refuses a 7 that follows another too closely, since two people often tap the same one.
 * @param {Pacardy} game
 * @param {EnteredRoll} roll
 */
export function enterRoll(game, roll) {
  const action = { type: "roll", ...roll, game: game.id };
  return actOr({ ...action, guard: true }, () =>
    confirmFirst({
      title: "Is this another 7?",
      text: "A 7 was counted a moment ago.",
      no: "No, the same one",
      yes: "Yes, another 7",
      run: () => act({ ...action, another: true }),
    }),
  );
}

/**
 * Several phones send these at once, so each names its 7 rather than a moment.
 * @param {PastSeven} seven
 * @param {number} player
 */
export function togglePacardy({ roll_id, pacardy }, player) {
  return act({ type: "pacardy", player, roll_id, played: !pacardy.includes(player) });
}

/**
 * @param {Pacardy} game
 * @param {number} player
 * @param {boolean} by_pacardy
 */
function win(game, player, by_pacardy) {
  /** @param {Pacardy} now */
  const still = (now) =>
    now.hand === game.hand && now.sevens === game.sevens && now.phase === game.phase;
  // The winner and a neighbour often both tap.
  const overtaken = (/** @type {Pacardy} */ now) =>
    now.won?.hand === game.hand && now.won.player === player;
  return act({ type: "win_hand", player, by_pacardy }, { seen: game, still, overtaken });
}

/**
 * Between hands, "Won" is either a fix of the last winner, or a whole hand that had no 7 to tap.
 * @param {Pacardy} opened
 * @param {number} player
 */
function askWhichHand(opened, player) {
  const { hand, won, id } = opened;
  const last = () => act({ type: "correct_win", player, game: id });
  const next = async () =>
    (await act({ type: "start_hand", all: true, game: id })) &&
    win(latest(opened) ?? opened, player, false);
  openSheet("Which hand?", () =>
    latest(opened)?.hand === hand
      ? html`<p>Which hand did ${named(opened.players[player].name)} win?</p>
          ${
            won && opened.win_mendable && won.player !== player
              ? button(`Hand ${won.hand}: fix its winner`, () => closeAfter(last()))
              : ""
          }
          ${button(`Hand ${hand}: it had no 7`, () => closeAfter(next()))}`
      : null,
  );
}

/**
 * If the winner's last card was a Pacardy card, nobody pays for that 7. A sensor shows that it was,
 * since no roll has followed the card. Where there is only a hint of it, the table is asked.
 * @param {Pacardy} game
 * @param {number} player
 */
export function winHand(game, player) {
  if (game.phase === "dealing") return askWhichHand(game, player);
  const seven = game.pot && payingFor(game);
  const played = Boolean(seven?.pacardy.includes(player));
  if (game.phase === "over" || (played && hasSensor())) return win(game, player, true);
  if (!seven || !(played || hasSensor())) return win(game, player, false);
  const choose = (/** @type {boolean} */ card) => () => closeAfter(win(game, player, card));
  openSheet("With which card?", () =>
    latest(game)?.hand === game.hand
      ? html`<p>
            If ${named(game.players[player].name)}’s last card was a Pacardy card, nobody pays for
            that 7.
          </p>
          <div class="choices">
            ${button("A number card", choose(false))} ${button("A Pacardy card", choose(true))}
          </div>`
      : null,
  );
}
