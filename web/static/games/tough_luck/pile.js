/** Draws the referee's view of the pile: whose turn it is, what they must play, and the last play. */
import { html, keyed, nothing } from "../../core/dom.js";
import { counted, named } from "../../core/words.js";
import { who } from "../../parts/icons.js";
import { VARIATION } from "./guide.js";
import { demand, whatHappened } from "./words.js";

/** @import {ToughLuck} from "./types.js" */

const FROM = { hand: "plays", face_up: "plays a face-up card", face_down: "turns a card, blind" };

/** @param {ToughLuck} game */
function latest(game) {
  const { last, players, dealer, pile: cards, discarded, printed_deal: printed } = game;
  const deals = html`${named(players[dealer].name)} deals ${printed ? nothing : VARIATION}`;
  const words = whatHappened(game) ?? (cards || discarded ? nothing : deals);
  return keyed(game.revision, html`<p class="latest ${last?.outcome}">${words}</p>`);
}

/** @param {ToughLuck} game */
export function pile(game) {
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
    ${latest(game)}
  </div>`;
}
