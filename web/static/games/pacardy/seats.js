/** Draws one player's row: their money, what they are to do now, and their two buttons. */
import { html, nothing } from "../../core/dom.js";
import { hasSensor } from "../../core/live.js";
import { counted } from "../../core/words.js";
import { icon } from "../../parts/icons.js";
import { shareOf } from "./coins.js";
import { declareWinner } from "./ending.js";
import { awaitsCount, centsOf, contenders, isDecided, lastChance, payingFor } from "./moment.js";
import { mendFor } from "./owed.js";
import { openPlayer } from "./players.js";
import { tapCard, winHand } from "./taps.js";

/** @import {State, View} from "../../core/types.js" */
/** @import {Row} from "../../parts/seats.js" */
/** @import {Pacardy, Seven} from "./types.js" */

/**
 * Returns the 7 that the seats are asked about: one being paid, or one that a card may yet undo.
 * @param {Pacardy} game
 * @param {State} state
 */
function calledSeven(game, state) {
  return lastChance(game).length ? game.seven : payingFor(game, state);
}

/**
 * @param {Pacardy} game
 * @param {Seven} seven
 * @param {number} seat
 * @param {boolean} own it is this player's phone, whose felt has the coins
 * @returns {View}
 */
function payment(game, seven, seat, own) {
  const cents = seven.paid?.[seat] ?? seven.price;
  if (game.could_save.includes(seat)) {
    return html`<span class="warns">A card,</span> <span>or your last ${cents}¢</span>`;
  }
  if (seven.pacardy.includes(seat)) return html`<span>Pays nothing</span>`;
  if (game.options.bank) return html`<strong>Paid ${cents}¢</strong>`;
  return html`<strong>Pay ${cents}¢</strong>
    ${own || game.owed ? nothing : shareOf(seven.shares?.[seat])}`;
}

/**
 * @param {Pacardy} game
 * @param {number} seat
 * @returns {View}
 */
function standing(game, seat) {
  const { left, waiting, broke, nearly_broke: low } = game.players[seat];
  if (left) return "Went home";
  if (waiting && game.phase === "over") return "Was not dealt in";
  if (waiting) return game.last_hand ? "Plays from the next game" : "Plays from the next hand";
  if (broke) return game.could_save.includes(seat) ? "No Pacardy card? You are broke." : "Broke";
  return low ? html`<span class="warns">${icon("warn")} Nearly broke</span>` : null;
}

/**
 * @param {Pacardy} game
 * @param {State} state
 * @param {number} seat
 * @param {boolean} own
 */
function line(game, state, seat, own) {
  const seven = calledSeven(game, state);
  const { left, broke } = game.players[seat];
  // In Tally only, people say that someone is broke once they have paid what they could.
  const called = seven?.seats.includes(seat) && !left && !(broke && !game.pot);
  const pays = seven && called ? payment(game, seven, seat, own) : null;
  const mend = mendFor(game, state, seat);
  if (!mend) return pays ?? standing(game, seat);
  const then = pays && seven?.paid?.[seat];
  return html`${pays ?? nothing}
    <strong class="should">${then ? "Then should" : "Should"} have ${mend.should}¢.</strong>
    <span>${mend.condition}</span>
    ${!pays && game.players[seat].out ? standing(game, seat) : nothing}`;
}

/**
 * The button is green while a 7 is being paid. It then stays, faint, for a card that is tapped
 * late.
 * @param {Pacardy} game
 * @param {State} state
 * @param {number} seat
 */
function pacardyButton(game, state, seat) {
  const { seven } = game;
  const played = Boolean(seven?.pacardy.includes(seat));
  const can = seven?.seats.includes(seat);
  const wanted = can && calledSeven(game, state);
  return html`<button
    class="button pacardy ${wanted ? (played ? "wanted" : "wanted green") : "calm"}"
    data-slow
    aria-label="Pacardy card for ${game.players[seat].name}"
    aria-pressed=${played}
    ?disabled=${!can}
    @click=${() => tapCard(game, seat)}
  >
    ${icon(played ? "check" : "cards")} <span>Pacardy</span>
  </button>`;
}

/**
 * @param {Pacardy} game
 * @param {State} state
 * @param {number} seat
 */
function wonButton(game, state, seat) {
  const { name, out, broke } = game.players[seat];
  // A 7 that broke someone may not stand, if they had already won.
  const can = !out || (broke && game.lull) || state.moment?.ask_card.includes(seat);
  return html`<button
    class="button calm won"
    data-slow
    aria-label="${name} won the hand"
    ?disabled=${!can}
    @click=${() => winHand(game, state, seat)}
  >
    ${icon("crown")} <span>Won?</span>
  </button>`;
}

/**
 * @param {Pacardy} game
 * @param {number} seat
 */
function mostButton(game, seat) {
  return html`<button
    class="button gold most"
    aria-label="Most money: ${game.players[seat].name}"
    @click=${() => declareWinner(game, [seat])}
  >
    ${icon("coins")} <span>Most money</span>
  </button>`;
}

/**
 * @param {Pacardy} game
 * @param {State} state
 * @param {number} seat
 * @returns {Pick<Row, "left" | "right">}
 */
function buttons(game, state, seat) {
  if (awaitsCount(game))
    return contenders(game).includes(seat) ? { right: mostButton(game, seat) } : {};
  if (game.phase === "dealing") {
    const thrown = !hasSensor() || game.uncounted.length || game.uncounted_doubts;
    return thrown ? { left: wonButton(game, state, seat) } : {};
  }
  if (game.phase === "over" && !lastChance(game).length) return {};
  const right = game.pot ? pacardyButton(game, state, seat) : nothing;
  return { left: wonButton(game, state, seat), right };
}

/**
 * @param {Pacardy} game
 * @param {State} state
 * @param {number} seat
 * @param {boolean} own it is this player's phone
 * @returns {Row}
 */
export function seatRow(game, state, seat, own) {
  const { name, hands_won: hands, out } = game.players[seat];
  const role = seat === game.dealer ? "deals" : seat === game.starter ? "starts" : "";
  const asked = game.could_save.includes(seat) && calledSeven(game, state);
  return {
    score: game.pot ? `${centsOf(game, seat)}¢` : counted(hands, "hand"),
    line: line(game, state, seat, own),
    badge: game.phase === "dealing" && !mendFor(game, state, seat) ? role : "",
    lit: isDecided(game, state) && game.winners.includes(seat),
    out: out && !asked,
    ...buttons(game, state, seat),
    open: { label: `Open ${name}`, run: () => openPlayer(game, seat) },
  };
}
