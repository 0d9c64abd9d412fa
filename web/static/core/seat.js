/** Knows whose screen this is: one player's, or the whole table's. */
import { live, onState } from "./live.js";
import { getPreference, setPreference } from "./preferences.js";

/** @import {Game} from "./types.js" */

/** No player's name is empty, so that can stand for the table. */
export const THE_TABLE = "";
/** This matches a phone, either way up. Anything larger is taken for the table's screen. */
const HANDHELD = matchMedia(
  "(max-width: 599px), (max-height: 499px) and (pointer: coarse)",
).matches;

/**
 * The name is what is remembered, so a phone finds its player in any later game.
 * @param {Game} game
 * @returns {number | "table" | null} null if it has to be asked
 */
export function mySeat(game) {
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

/** Such a phone may be a small child's, so nothing on it ends or replaces a game. */
export function isPlayersPhone() {
  const game = live.state?.game;
  return Boolean(game && typeof mySeat(game) === "number");
}
