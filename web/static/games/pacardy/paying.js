/**
 * Decides how long a 7 stays on the screen. The table says which 7 is due, until the next roll.
 * With no sensor it never hears of that roll, so the page stops saying "pay" by the clock.
 */
import { hasSensor, live } from "../../core/live.js";
import { observable, watch } from "../../core/store.js";

/** @import {Pacardy} from "./types.js" */

/** For this long, a 7 comes before a question or a debt that is also waiting. */
const NEWS_MS = 8000;
const PAYING_MS = 20000;

/** Each field names a 7, as `dueSeven` does. */
const sevens = observable({ news: "", recent: "", finished: "" });

/** These seats' Pacardy cards were taken back by one version of the state. */
const takenBack = observable({ seats: /** @type {number[]} */ ([]), version: 0 });

function dueSeven() {
  const { game, due } = live.state ?? {};
  return game && due ? `${game.id} ${due}` : "";
}

/** Starts the clock for the 7 that has just been called. */
export function startPaying() {
  const seven = dueSeven();
  Object.assign(sevens, { news: seven, recent: seven });
  setTimeout(() => sevens.news === seven && (sevens.news = ""), NEWS_MS);
  setTimeout(() => sevens.recent === seven && (sevens.recent = ""), PAYING_MS);
}

function isDue() {
  const seven = dueSeven();
  return seven !== "" && seven !== sevens.finished && (hasSensor() || seven === sevens.recent);
}

// A sensor that comes back must not bring an old 7 back with it.
watch(
  () => !isDue() && dueSeven(),
  (seven) => seven && (sevens.finished = seven),
);

/**
 * Returns the 7 that people should be paying for now, if there is one.
 * @param {Pacardy} game
 */
export function payingFor({ seven }) {
  return isDue() && seven?.roll_id === live.state?.due ? seven : null;
}

/**
 * A card that is taken back leaves its 7 to be paid, though the others may long have paid theirs.
 * @param {Pacardy} game
 * @param {Pacardy} was
 */
export function noteCardsTakenBack({ seven }, was) {
  if (!seven || seven.roll_id !== was.seven?.roll_id) return;
  const seats = was.seven.pacardy.filter((seat) => !seven.pacardy.includes(seat));
  Object.assign(takenBack, { seats, version: live.state?.version });
}

/** @param {number} seat */
export function paysLate(seat) {
  return takenBack.version === live.state?.version && takenBack.seats.includes(seat);
}

export function sevenIsNews() {
  return dueSeven() === sevens.news;
}

/**
 * Returns the seats whom a Pacardy card would save from the 7 that has ended the game.
 * @param {Pacardy} game
 */
export function lastChance(game) {
  return game.phase === "over" ? game.could_save : [];
}
