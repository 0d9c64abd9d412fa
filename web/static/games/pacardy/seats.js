/** Draws one player's row: their money, what they are to do now, and their two buttons. */
import { html, nothing } from "../../core/dom.js";
import { hasSensor, latest } from "../../core/live.js";
import { openSheet } from "../../core/sheet.js";
import { isWatching } from "../../core/watching.js";
import { counted } from "../../core/words.js";
import { icon, who } from "../../parts/icons.js";
import { coins, shareOf } from "./coins.js";
import { lastChance, paysLate, payingFor } from "./paying.js";
import { openPlayer } from "./players.js";
import { togglePacardy, winHand } from "./taps.js";

/** @import {View} from "../../core/types.js" */
/** @import {Row} from "../../parts/seats.js" */
/** @import {Pacardy} from "./types.js" */

/**
 * Shows the steps of the open 7 that one seat takes part in, for the rare 7 that needs a swap.
 * @param {Pacardy} opened
 * @param {number} seat
 */
function showSwap(opened, seat) {
  /** @param {number | "pot"} holder */
  const name = (holder) =>
    holder === "pot" ? "the pot" : who(holder, opened.players[holder].name);
  const own = opened.seven?.moves?.filter(({ from, to }) => from === seat || to === seat) ?? [];
  openSheet("Making change", () =>
    latest(opened)?.seven?.roll_id === opened.seven?.roll_id
      ? html`<h3>${name(seat)}</h3>
          <ol class="steps">
            ${own.map(({ from, to, coins: moved }) =>
              from === seat
                ? html`<li>Give ${coins(moved)} to ${name(to)}</li>`
                : html`<li>Take ${coins(moved)} from ${name(from)}</li>`,
            )}
          </ol>`
      : null,
  );
}

/**
 * @param {Pacardy} game
 * @param {number} seat
 * @returns {View} what the seat does for the 7 that is being paid, or null
 */
function payment(game, seat) {
  const seven = payingFor(game);
  const asked = game.could_save.includes(seat) && (seven || game.phase === "over");
  if (asked) {
    return html`<span class="warns">A card,</span>
      <span>or your last ${game.seven?.paid?.[seat]}¢</span>`;
  }
  if (!seven && paysLate(seat)) {
    return html`<strong>Pay ${game.seven?.paid?.[seat]}¢</strong> if you have not`;
  }
  if (!seven?.seats.includes(seat) || (game.phase === "over" && !lastChance(game).length))
    return null;
  if (seven.pacardy?.includes(seat)) return "Pays nothing";
  const share = seven.shares?.[seat];
  const swap = html`<span class="swap">Swap coins first${isWatching() ? "" : " ›"}</span>`;
  return html`<strong>Pay ${seven.paid?.[seat] ?? seven.price}¢</strong>
    ${game.owed ? nothing : share?.swap ? swap : shareOf(share)}`;
}

/**
 * @param {Pacardy} game
 * @param {number} seat
 * @returns {View} the seat's share of what is owed, or null
 */
function debt({ owed }, seat) {
  const [cents, share] = [owed?.cents[seat], owed?.shares?.[seat]];
  if (!cents && !(share && coins(share.give))) return null;
  const what = !cents ? "Swap" : cents > 0 ? `Add ${cents}¢` : `Take back ${-cents}¢`;
  return html`<strong>${what}</strong> ${shareOf(share)}`;
}

/**
 * @param {Pacardy} game
 * @param {number} seat
 */
function line(game, seat) {
  const { left, out, nearly_broke: low } = game.players[seat];
  const duties = [payment(game, seat), debt(game, seat)].filter(Boolean);
  if (game.owed?.first) duties.reverse();
  if (duties.length)
    return html`${duties[0]}${duties[1] ? html` <span>then</span> ${duties[1]}` : nothing}`;
  if (left) return "Went home";
  if (out) return game.could_save.includes(seat) ? "Broke: throw your cards in" : "Broke";
  const warning = html`<span class="warns">${icon("warn")} Nearly broke</span>`;
  return low ? warning : null;
}

/**
 * The button is large while a 7 is being paid. It then stays, faint, for a card that is tapped
 * late.
 * @param {Pacardy} game
 * @param {number} seat
 */
function pacardyButton(game, seat) {
  const { seven } = game;
  const played = Boolean(seven?.pacardy.includes(seat));
  const wanted = payingFor(game) || lastChance(game).length;
  return html`<button
    class="button pacardy ${wanted ? (played ? "wanted" : "wanted green") : "calm"}"
    data-slow
    aria-label="Pacardy card for ${game.players[seat].name}"
    aria-pressed=${played}
    ?disabled=${!seven?.seats.includes(seat)}
    @click=${() => seven && togglePacardy(seven, seat)}
  >
    ${icon(played ? "check" : "cards")} <span>Pacardy</span>
  </button>`;
}

/**
 * @param {Pacardy} game
 * @param {number} seat
 */
function wonButton(game, seat) {
  const { name, out } = game.players[seat];
  const can = game.phase === "over" ? game.seven?.pacardy.includes(seat) : !out;
  return html`<button
    class="button calm won"
    data-slow
    aria-label="${name} won the hand"
    ?disabled=${!can}
    @click=${() => winHand(game, seat)}
  >
    ${icon("crown")} <span>Won?</span>
  </button>`;
}

/**
 * @param {Pacardy} game
 * @param {number} seat
 * @returns {Row}
 */
export function seatRow(game, seat) {
  const { name, cents, hands_won: hands, out, left } = game.players[seat];
  const { phase, dealer, starter, pot } = game;
  const undecided = lastChance(game).length > 0;
  const inHand = phase === "playing" || undecided;
  const swaps = !game.owed && payingFor(game)?.shares?.[seat]?.swap;
  const role = seat === dealer ? "deals" : seat === starter ? "starts" : "";
  return {
    // Until the last chance is gone, the scores would give away a win that may not stand.
    score: undecided ? "" : pot ? `${cents}¢` : counted(hands, "hand"),
    line: line(game, seat),
    badge: phase === "dealing" && !game.owed ? role : "",
    lit: !undecided && game.winners.includes(seat),
    out: out && !(inHand && game.could_save.includes(seat) && (undecided || payingFor(game))),
    left: inHand || (phase === "dealing" && !hasSensor()) ? wonButton(game, seat) : nothing,
    right: inHand && pot ? pacardyButton(game, seat) : nothing,
    open: swaps
      ? { label: `How ${name} makes change`, run: () => showSwap(game, seat) }
      : inHand || left
        ? undefined
        : { label: `Fix ${name}’s name or money`, run: () => openPlayer(game, seat) },
  };
}
