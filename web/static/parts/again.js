/** Offers the next game, once one is over. */
import { rematch, reopenGame } from "../core/actions.js";
import { html, nothing } from "../core/dom.js";
import { live } from "../core/live.js";
import { may } from "../core/permissions.js";
import { t } from "../core/words.js";
import { button } from "./buttons.js";

/** This stands where a player's phone has no button. */
export function startsElsewhere() {
  return html`<p class="hint">${t("again-elsewhere")}</p>`;
}

/**
 * After a past game has been fixed, the one way on is back to the game that was in play.
 * @param {Game} game
 * @param {() => void} newGame opens the form
 */
export function endButtons(game, newGame) {
  const back = live.state?.return_to;
  if (!may("manage")) return back ? nothing : startsElsewhere();
  if (back) return button(t("again-return"), () => reopenGame(back.id, game.id), "gold large");
  const again = button(t("again-rematch"), () => rematch(game), "gold large");
  return html`${game.rematch?.players.length > 1 ? again : nothing}
  ${button(t("new-game"), newGame)}`;
}
