/** Draws one player's row: what they had, what they have, the one thing to do, and two buttons. */
import { html, nothing } from "../../core/dom.js";
import { hasSensor } from "../../core/live.js";
import { may } from "../../core/permissions.js";
import { t } from "../../core/words.js";
import { button, withIcon } from "../../parts/buttons.js";
import { icon } from "../../parts/icons.js";
import { errand } from "./coins.js";
import { countPlayer, openPlayer } from "./players.js";
import * as select from "./selectors.js";
import { declareWinner, tapCard, winHand } from "./taps.js";

/** @import {Row} from "../../parts/seats.js" */
/** @import {Shown} from "./types.js" */

/** @typedef {Shown & {seat: number, name: string}} Seat */

/** @param {Seat} at */
const hasWon = (at) => select.isDecided(at) && at.game.winners.includes(at.seat);

/** @param {Seat} at */
function standing(at) {
  const { game, seat } = at;
  const { left, waiting, broke } = game.players[seat];
  if (left) return t("seat-went-home");
  if (waiting)
    return t("seat-waiting", { until: game.last_hand || game.phase === "over" ? "game" : "hand" });
  return broke && !hasWon(at) ? t("seat-broke") : "";
}

/**
 * Nobody can know whether people paid what a fix takes back, so the seat says what it starts from.
 * @param {Seat} at
 */
function verb({ game, seat }) {
  const cents = game.was?.[seat] ?? 0;
  const pays = select.centsOf(game, seat) < cents;
  if (game.was_cause === "fix") return t("seat-after-fix", { cents, pays });
  if (pays) return t("seat-pay");
  const won = game.was_cause === "win" && game.won?.player === seat;
  const lastPot = game.was_cause === "pot" && game.winners.length === 1;
  return won || lastPot ? t("seat-take-pot") : t("seat-take");
}

/** @param {Seat} at */
function line(at) {
  const { game, state, seat, mine } = at;
  const { out, nearly_broke: low } = game.players[seat];
  const paying = select.payingFor(at);
  if (select.atRisk(at).includes(seat)) {
    return html`<span class="warns">${t("seat-card-or-broke")}</span>`;
  }
  const share = select.coinsAreOut(at) && game.errands?.[seat];
  // A player's own phone has a 7's coins in its prompt, while that lasts.
  if (share && !(seat === mine && paying && !state.questions.length)) {
    const paid = game.was_cause === "seven" && !paying && game.phase === "playing";
    const label = standing(at) || verb(at);
    return html`<strong class=${paid ? "earlier" : ""}>${label}</strong> ${errand(share)}`;
  }
  if (out) return standing(at);
  if (game.was_cause === "seven" && game.seven?.pacardy.includes(seat))
    return seat === mine ? t("seven-you-pay-nothing") : t("seat-pays-nothing");
  if (paying && !game.pot)
    return html`<strong>${t("seat-pay-cents", { cents: paying.price })}</strong>`;
  return low ? html`<span class="warns">${t("seat-nearly-broke")}</span>` : null;
}

/**
 * It is green while a 7 is being paid. It then stays, faint, for a card that is tapped late.
 * @param {Seat} at
 */
function pacardyButton(at) {
  const { game, seat, name } = at;
  const played = Boolean(game.seven?.pacardy.includes(seat));
  const can = game.seven?.seats.includes(seat);
  const wanted = can && (select.payingFor(at) || select.isLastChance(game));
  const face = withIcon(played ? "check" : "cards", t("seat-card"));
  const style = `pacardy ${played ? "" : wanted ? "green" : "calm"}`;
  const more = { name: t("seat-card-for", { name }), pressed: played, disabled: !can, slow: true };
  return button(face, () => tapCard(game, seat), style, more);
}

/** @param {Seat} at */
function wonButton(at) {
  const { game, state, seat, name } = at;
  const disabled = game.players[seat].out && !state.moment?.ask_card.includes(seat);
  const label = seat === at.mine ? t("seat-won-by-me", { name }) : t("seat-won-by", { name });
  const face = withIcon("crown", seat === at.mine ? t("seat-won-me") : t("seat-won"));
  return button(face, () => winHand(at, seat), "calm won", { name: label, disabled, slow: true });
}

/** @param {Seat} at */
function leftButton(at) {
  const { game, seat, name } = at;
  const { broke, left } = game.players[seat];
  if (broke && !left && !hasWon(at) && select.coinsAreOut(at)) {
    const more = { name: t("seat-still-money-for", { name }) };
    if (!may("count_player", seat)) return nothing;
    return button(t("seat-still-money"), () => countPlayer(game, seat), "still-money", more);
  }
  // With no sensor, a hand without a 7 is over before the app knows that it has begun.
  const inHand = game.phase === "dealing" ? !hasSensor() : game.phase === "playing";
  return (inHand || select.isLastChance(game)) && may("win_hand", seat) ? wonButton(at) : nothing;
}

/** @param {Seat} at */
function rightButton(at) {
  const { game, seat, name } = at;
  if (select.awaitsWinner(game)) {
    if (!select.contenders(game).includes(seat) || !may("declare_winner")) return nothing;
    const face = withIcon("coins", t("seat-most"));
    const more = { name: t("seat-most-for", { name }) };
    return button(face, () => declareWinner(game, [seat]), "gold", more);
  }
  const inHand = game.phase === "playing" || select.isLastChance(game);
  return inHand && game.pot && may("pacardy", seat) ? pacardyButton(at) : nothing;
}

/**
 * @param {Shown} shown
 * @param {number} seat
 * @returns {Row}
 */
export function seatRow(shown, seat) {
  const { game } = shown;
  const { name, hands_won: count, out, nearly_broke: low } = game.players[seat];
  const at = { ...shown, seat, name };
  const [was, cents] = [game.was?.[seat], select.centsOf(game, seat)];
  const toDo = line(at);
  const dealing = game.phase === "dealing";
  const role = seat === game.dealer ? t("seat-deals") : seat === game.starter && t("seat-starts");
  const money = low ? html`<span class="warns">${icon("warn")}${cents}¢</span>` : `${cents}¢`;
  const open = { label: t("seat-open", { name }), run: () => openPlayer(game, seat) };
  return {
    was: was === undefined || was === cents ? "" : `${was}¢`,
    score: game.pot ? money : t("seat-hands", { count }),
    line: toDo,
    badge: (dealing && !toDo && role) || "",
    lit: dealing ? game.won?.player === seat : hasWon(at),
    out: out && !hasWon(at) && !select.atRisk(at).includes(seat),
    left: leftButton(at),
    right: rightButton(at),
    open: may("leave", seat) ? open : undefined,
  };
}
