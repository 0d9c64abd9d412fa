/** Handles the taps at a seat, each of which two screens may send at once. */
import { act } from "../../core/actions.js";
import { closeAfter, closeDialog, openGameDialog } from "../../core/dialog.js";
import { html, nothing } from "../../core/dom.js";
import { latest, live } from "../../core/live.js";
import { may } from "../../core/permissions.js";
import { t } from "../../core/words.js";
import { button, buttonRow } from "../../parts/buttons.js";

/** @import {Pacardy, Shown} from "./types.js" */

/**
 * Asks something, for as long as no other screen has made the question pointless.
 * @param {Pacardy} game
 * @param {(now: Pacardy) => unknown} stands
 * @param {string} title
 * @param {View} text
 * @param {View[]} answers
 */
function askWhile(game, stands, title, text, answers) {
  openGameDialog(game, title, (now) =>
    stands(now) ? [html`<p>${text}</p>`, buttonRow(...answers)] : null,
  );
}

/**
 * Enters the 7 after the open one, unless another screen has, and plays a card on it.
 * @param {Pacardy} game as it was at the tap
 * @param {number} player
 */
async function playOnNewSeven(game, player) {
  const isIn = (/** @type {Pacardy} */ now) => now.sevens > game.sevens;
  const seen = latest(game) ?? game;
  if (!isIn(seen)) await act({ type: "roll", total: 7 }, { seen, overtaken: isIn });
  const now = latest(game) ?? game;
  return isIn(now) && act({ type: "pacardy", player, roll_id: now.seven?.roll_id, game: game.id });
}

/**
 * A tap only ever plays a card. Taking one back is asked about, so no tap undoes another screen's.
 * @param {Pacardy} game
 * @param {number} player
 */
export function tapCard(game, player) {
  const { seven } = game;
  if (!game.pot || !seven?.seats.includes(player)) return;
  const card = { type: "pacardy", player, roll_id: seven.roll_id, game: game.id };
  const { name } = game.players[player];
  const played = seven.pacardy.includes(player);
  const choose = (/** @type {boolean} */ to) => () => closeAfter(act({ ...card, played: to }));
  if (live.state?.moment?.ask_which_seven) {
    return askWhile(game, unwon(game), t("card-which"), t("card-which-why"), [
      played
        ? button(t("card-take-back-last"), choose(false))
        : button(t("card-for-last", { cents: seven.price }), choose(true)),
      button(t("card-for-new"), () => closeAfter(playOnNewSeven(game, player)), "primary"),
    ]);
  }
  if (!played) return act(card);
  askWhile(
    game,
    (now) => now.seven?.roll_id === seven.roll_id && now.seven.pacardy.includes(player),
    t("card-counted"),
    t("card-played", { name }),
    [button(t("card-take-back"), choose(false)), button(t("card-keep"), closeDialog, "green")],
  );
}

/** @param {Pacardy} game */
export function startHand(game) {
  const still = (/** @type {Pacardy} */ now) => now.phase === "dealing" && now.hand === game.hand;
  const overtaken = (/** @type {Pacardy} */ now) => now.phase === "playing";
  return act({ type: "start_hand" }, { seen: game, still, overtaken });
}

/**
 * @param {Pacardy} game as the player saw it
 * @param {number} player
 * @param {{by_pacardy?: boolean, after_roll_id?: number}} [how]
 */
function win(game, player, how) {
  /** @param {Pacardy} now */
  const still = (now) =>
    now.hand === game.hand && now.phase === game.phase && now.sevens === game.sevens;
  // The winner and a neighbour often both tap.
  const overtaken = (/** @type {Pacardy} */ now) =>
    now.won?.hand === game.hand && now.won.player === player;
  return act({ type: "win_hand", player, ...how }, { seen: game, still, overtaken });
}

/** @type {(game: Pacardy) => (now: Pacardy) => boolean} */
const unwon = (game) => (now) => now.hand === game.hand && now.won?.hand !== game.hand;

/**
 * Straight after a 7 it asks which card it was, since nobody pays if that was a Pacardy card.
 * @param {Shown} shown
 * @param {number} player
 */
async function winOnLastCard({ game, state: { moment } }, player) {
  const { phase } = game;
  if (phase === "dealing") return (await startHand(game)) && win(latest(game) ?? game, player);
  if (phase === "playing" && !moment?.ask_card.includes(player)) return win(game, player);
  /** @param {Parameters<typeof win>[2]} how */
  const choose = (how) => () => closeAfter(win(game, player, how));
  // A sensor also counts a 7 that is thrown idly, after the last card has been played.
  const before = ["camera", "tray"].includes(game.last_roll?.source ?? "") && game.recent.at(-2);
  const title = t("win-which-card", { name: game.players[player].name });
  askWhile(game, unwon(game), title, t("win-which-card-why"), [
    before ? button(t("win-before"), choose({ after_roll_id: before.roll_id })) : nothing,
    phase === "over" ? button(t("cancel"), closeDialog) : button(t("win-number-card"), choose({})),
    button(t("win-pacardy-card"), choose({ by_pacardy: true })),
  ]);
  return false;
}

/**
 * Until a hand is under way, Won? may be meant for the one that has just ended, so it asks.
 * @param {Shown} shown
 * @param {number} player
 */
export function winHand(shown, player) {
  const { hand, won, players, phase, too_soon: tooSoon } = shown.game;
  if (phase !== "dealing" && !tooSoon) return winOnLastCard(shown, player);
  const counted =
    won &&
    won.player !== null &&
    t("win-counted", { name: players[won.player].name, hand: won.hand });
  const why = counted
    ? [counted, may("correct_win") ? "" : ` ${t("win-fix")}`]
    : t("win-no-seven-why");
  const { name } = players[player];
  const fix = () =>
    closeAfter(act({ type: "correct_win", player, hand: won?.hand, game: shown.game.id }));
  const fixes = counted && won.player !== player && may("correct_win");
  askWhile(shown.game, unwon(shown.game), t("win-no-seven", { name, hand }), why, [
    button(t("win-no"), closeDialog),
    fixes ? button(t("win-instead", { name, hand: won.hand }), fix) : nothing,
    button(t("win-yes", { hand }), () => closeAfter(winOnLastCard(shown, player)), "primary"),
  ]);
}

/**
 * @param {Pacardy} game
 * @param {number[]} seats several, if they are level
 */
export function declareWinner(game, [player, ...level]) {
  const action = { type: "declare_winner", player, ...(level.length && { level }) };
  return act(action, { seen: game, overtaken: (now) => now.declared === player });
}
