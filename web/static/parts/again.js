/** Offers the next game, once one is over. */
import { rematch, stayers } from "../core/actions.js";
import { html, nothing } from "../core/dom.js";
import { isPlayersPhone } from "../core/seat.js";
import { viewOf } from "../games/registry.js";
import { button } from "./prompt.js";

/** @import {Game} from "../core/types.js" */

/** This stands where a player's phone has no button. */
export function startsElsewhere() {
  return html`<p class="hint">The table’s screen starts the next game.</p>`;
}

/**
 * @param {Game} game
 * @param {() => void} newGame opens the form
 */
export function endButtons(game, newGame) {
  if (isPlayersPhone()) return startsElsewhere();
  const again = button("Rematch", () => rematch(game, viewOf(game.kind)?.defaults), "gold large");
  return html`${stayers(game).length > 1 ? again : nothing} ${button("New game", newGame)}`;
}
