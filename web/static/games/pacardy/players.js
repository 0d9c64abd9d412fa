/** Opens the sheets about the players and their money, each fetched when it is first needed. */
import { didNotArrive } from "../../core/toast.js";

/** @import {Pacardy} from "./types.js" */

/** @type {(game: Pacardy, seat: number) => unknown} */
export const openPlayer = (game, seat) =>
  import("./player-sheets.js").then((sheets) => sheets.openPlayer(game, seat), didNotArrive);

/** @type {(game: Pacardy) => unknown} */
export const openPlayers = (game) =>
  import("./player-sheets.js").then((sheets) => sheets.openPlayers(game), didNotArrive);

/** @type {(game: Pacardy) => unknown} */
export const countMoney = (game) =>
  import("./counting.js").then((sheet) => sheet.countMoney(game), didNotArrive);
