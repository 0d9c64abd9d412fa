/** Knows whose screen this is: one player's, the whole table's, or a TV that only watches. */
import { access } from "../../core/access.js";
import { html, nothing } from "../../core/dom.js";
import { setPreference } from "../../core/preferences.js";
import { THE_TABLE } from "../../core/seat.js";
import { observable } from "../../core/store.js";
import { setWatching } from "../../core/watching.js";
import { button } from "../../parts/prompt.js";
import { seatButtons } from "../../parts/seats.js";

/** @import {Game} from "../../core/types.js" */

const picker = observable({ open: false });

export function chooseSeat() {
  picker.open = true;
}

/** Says whether "Whose screen is this?" was chosen in the menu, and is still to be answered. */
export function isChoosingSeat() {
  return picker.open;
}

/**
 * @param {string} name
 * @param {boolean} [watching]
 */
function sit(name, watching = false) {
  setPreference("me", name);
  setWatching(watching);
  picker.open = false;
}

/** @param {Game | null} game */
export function seatPicker(game) {
  return html`<div class="narrow stack">
    <h1>Who are you?</h1>
    ${game ? seatButtons(game, (seat) => sit(game.players[seat].name)) : nothing}
    <div class="choices">
      ${button("The whole table", () => sit(THE_TABLE), "gold")}
      ${access.allowed ? button("A TV that only watches", () => sit(THE_TABLE, true)) : nothing}
    </div>
  </div>`;
}
