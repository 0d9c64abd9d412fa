/** Draws the referee's view of the pile, and the pad on which plays are entered. */
import { html, nothing } from "../../core/dom.js";
import { counted, named } from "../../core/words.js";
import { who } from "../../parts/icons.js";
import {
  cardsText,
  mostInLastPlay,
  mostInNextPlay,
  tapCard,
  tapCount,
  waitingCount,
} from "./entry.js";
import { NUMBERS, SPECIALS, VARIATION } from "./guide.js";

/** @import {Card, ToughLuck} from "./types.js" */

/** Each further tap on the last of these adds a card, as two decks have more than four. */
const COUNTS = [2, 3, 4];
const FROM = { hand: "plays", face_up: "plays a face-up card", face_down: "turns a card, blind" };

/** @param {ToughLuck} game */
export function demand({ to_beat: least }) {
  return least === null ? "Any card" : `${least} or higher`;
}

/**
 * Says what was entered last, so that a slip shows at once. Before the first play it says who deals.
 * @param {ToughLuck} game
 */
function latest({ last, players, dealer, pile: cards, discarded, printed_deal: printed }) {
  const deals = html`${named(players[dealer].name)} deals ${printed ? nothing : VARIATION}`;
  if (!last) return cards || discarded ? nothing : deals;
  const did = last.card ? `played ${cardsText(last.card, last.count)}` : "picked up";
  return html`${named(players[last.player].name)} ${did}`;
}

/** @param {ToughLuck} game */
export function pile(game) {
  const count = waitingCount(game);
  return html`<div class="pile fit fill">
    <p class="turn">
      ${who(game.turn, game.players[game.turn].name)} <span>${FROM[game.place]}</span>
    </p>
    <p class="demand">${demand(game)}</p>
    <p class="pile-facts">
      <span class="run" role="img" aria-label="${game.run} of four in a row">
        ${[0, 1, 2, 3].map((n) => html`<i class=${n < game.run ? "down" : ""}>${n < game.run ? game.to_beat : ""}</i>`)}
      </span>
      <span>${counted(game.pile, "card")} in the pile</span>
    </p>
    <p class="latest">${count > 1 ? `${count} cards of which number?` : latest(game)}</p>
  </div>`;
}

/**
 * @param {ToughLuck} game
 * @param {number | null} mine the seat whose phone this is, or null on the table's screen
 */
export function pad(game, mine) {
  const [mostNext, mostLast] = [mostInNextPlay(game, mine), mostInLastPlay(game, mine)];
  const onTurn = mostNext > 0;
  // Out of turn, a phone's counts are about the play that it has just made.
  const count = !onTurn && mostLast ? (game.last?.count ?? 1) : waitingCount(game);
  /** @type {(kind: string, label: string, face: unknown, usable: boolean, card: Card | null) => unknown} */
  const button = (kind, label, face, usable, card) =>
    html`<button
      class="button ${kind} ${onTurn && usable ? "" : "dim"}"
      data-slow
      aria-label="${label}${onTurn && usable ? "" : ": not now"}"
      @click=${() => tapCard(game, mine, card)}
    >
      ${face}
    </button>`;
  const countButton = (/** @type {number} */ least) => {
    const grows = least === COUNTS.at(-1);
    const on = grows ? count >= least : count === least;
    const most = Math.max(mostNext, mostLast);
    const next = !on ? least : grows && count < most ? count + 1 : 1;
    return html`<button
      class="button count ${least > most ? "dim" : ""}"
      aria-pressed=${on}
      @click=${() => tapCount(game, mine, next)}
    >
      × ${on ? count : least}
    </button>`;
  };
  return html`<div class="card-pad">
    ${NUMBERS.map((n) => button("number", `Play ${n}`, n, !game.too_low.includes(n), n))}
    ${button("primary pick-up", "Pick up", "Pick up", game.can_pick_up, null)}
    ${COUNTS.map(countButton)}
    ${SPECIALS.map(([card]) => button("special", `Play ${card}`, card, true, card))}
  </div>`;
}
