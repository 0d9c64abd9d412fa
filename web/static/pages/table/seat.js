/** Knows whose screen this is: one player's, the whole table's, or a TV that only watches. */
import { access } from "../../core/access.js";
import { html, nothing } from "../../core/dom.js";
import { onState } from "../../core/live.js";
import { getPreference, setPreference } from "../../core/preferences.js";
import { observable } from "../../core/store.js";
import { setWatching } from "../../core/watching.js";
import { button } from "../../parts/prompt.js";
import { seatButtons } from "../../parts/seats.js";

/** @import {Game} from "../../core/types.js" */

/** No player's name is empty, so that can stand for the table. */
const THE_TABLE = "";
/** This matches a phone, either way up. Anything larger is taken for the table's screen. */
const HANDHELD = matchMedia(
  "(max-width: 599px), (max-height: 499px) and (pointer: coarse)",
).matches;

const picker = observable({ open: false });

/**
 * The name is what is remembered, so a phone finds its player in any later game.
 * @param {Game} game
 * @returns {number | "table" | null} null if it has to be asked
 */
export function mySeat(game) {
  if (picker.open) return null;
  /** @type {string | null} */
  const me = getPreference("me", HANDHELD ? null : THE_TABLE);
  if (me === THE_TABLE) return "table";
  const seat = game.players.findIndex(({ name }) => name.toLowerCase() === me?.toLowerCase());
  return seat < 0 ? null : seat;
}

// A phone stays with its player when that player is renamed.
onState(({ game }, before) => {
  const seat = before?.game && before.game.id === game?.id ? mySeat(before.game) : null;
  if (game && typeof seat === "number" && mySeat(game) !== seat) {
    setPreference("me", game.players[seat].name);
  }
});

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
