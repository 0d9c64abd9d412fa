/** Tells the table about the players: what they really hold, a new name, and who has gone home. */
import { act } from "../../core/actions.js";
import { html, nothing, submitted } from "../../core/dom.js";
import { latest } from "../../core/live.js";
import { closeAfter, confirmFirst, openSheet } from "../../core/sheet.js";
import { observable } from "../../core/store.js";
import { capitalised, named } from "../../core/words.js";
import { stepper } from "../../parts/fields.js";
import { who } from "../../parts/icons.js";
import { seatButtons } from "../../parts/seats.js";
import { COINS, disc } from "./coins.js";
import { afterSettling } from "./owed.js";
import { choice } from "./fixes.js";

/** @import {Pacardy} from "./types.js" */

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + (number || 0), 0);
}

/**
 * Between hands and at the end the pot should be empty, so money that is left over is missing.
 * @param {Pacardy} game
 * @param {number[]} cents
 * @param {number} rest
 */
function saveCount({ id, phase }, cents, rest) {
  const run = () =>
    act({ type: "adjust", cents, game: id, ...(phase === "over" && { short: true }) });
  if (phase === "playing" || rest <= 0) return closeAfter(run());
  confirmFirst({
    title: `${rest}¢ is missing`,
    text: `Look under the cards. ${phase === "over" ? "Or end the game without it." : "Or count it as being in the next pot."}`,
    no: "We will look",
    yes: phase === "over" ? "Go on without it" : "Leave it in the pot",
    run,
  });
}

/** @param {Pacardy} opened */
function openCount(opened) {
  /** @type {Record<number, number>} Only what was typed, so that the rest follows the game. */
  const typed = observable({});
  openSheet("Count the money", () => {
    const game = latest(opened);
    if (!game?.pot) return null;
    const cents = game.players.map((player, seat) => typed[seat] ?? player.cents);
    const rest = game.pot.cents + sum(game.players.map((player) => player.cents)) - sum(cents);
    const verdict =
      rest < 0
        ? `That is ${-rest}¢ more than the game has.`
        : game.phase === "playing"
          ? `That leaves ${rest}¢ in the pot.`
          : rest
            ? `${rest}¢ is missing.`
            : "That adds up.";
    return html`<form class="stack" @submit=${submitted(() => saveCount(game, cents, rest))}>
      <p class="hint">Enter the cents that each player really holds.</p>
      ${game.players.map(({ name, left }, seat) =>
        left
          ? nothing
          : html`<div class="spread">
              ${who(seat, name)} ${stepper(name, cents[seat], (value) => (typed[seat] = value))}
            </div>`,
      )}
      <p role="status"><strong>${verdict}</strong></p>
      <button class="button primary">Use this count</button>
    </form>`;
  });
}

/** @param {Pacardy} game */
export function countMoney(game) {
  afterSettling(game, openCount);
}

/**
 * @param {Pacardy} opened
 * @param {number} player
 */
function countCoins(opened, player) {
  const none = { quarters: 0, dimes: 0, nickels: 0, pennies: 0 };
  const held = observable({ ...none, ...opened.players[player].coins });
  const save = () => closeAfter(act({ type: "coins", player, coins: held, game: opened.id }));
  openSheet("Count the coins", () => {
    const now = latest(opened)?.players[player];
    if (!now) return null;
    return html`<form class="stack" @submit=${submitted(save)}>
      ${COINS.map(
        (coin) =>
          html`<div class="spread">
            <span class="who">${disc(coin)} ${capitalised(coin.kind)}</span>
            ${stepper(capitalised(coin.kind), held[coin.kind], (count) => (held[coin.kind] = count))}
          </div>`,
      )}
      <p role="status">
        These make <strong>${sum(COINS.map(({ kind, worth }) => held[kind] * worth))}¢</strong>.
        ${named(now.name)} has <strong>${now.cents}¢</strong>.
      </p>
      <button class="button primary">These are the coins</button>
    </form>`;
  });
}

/**
 * @param {Pacardy} game
 * @param {number} player
 */
function goHome(game, player) {
  const { name, cents } = game.players[player];
  confirmFirst({
    title: "Going home?",
    text: html`${named(name)} leaves${game.pot ? ` with ${cents}¢` : ""}, and can’t win. The others
    play on.`,
    yes: "Go home",
    run: () => act({ type: "leave", player, game: game.id }),
  });
}

/**
 * @param {Pacardy} opened
 * @param {number} player
 */
export function openPlayer(opened, player) {
  const { name } = opened.players[player];
  const rename = submitted((entered) =>
    closeAfter(act({ type: "rename", player, name: entered("name"), game: opened.id })),
  );
  /** @type {(next: typeof goHome) => () => void} */
  const settled = (next) => () => afterSettling(opened, (now) => next(now, player));
  openSheet(name, () => {
    const game = latest(opened);
    if (!game) return null;
    const playing = game.phase !== "over" && !game.players[player].out;
    return html`<form class="rename" @submit=${rename}>
        <input name="name" aria-label="Name" required dir="auto" autocomplete="off" value=${name} />
        <button class="button">Rename</button>
      </form>
      <div class="menu">
        ${game.pot ? choice("coins", "Count the money", () => countMoney(game)) : nothing}
        ${playing && game.pot?.coins ? choice("coins", "Count the coins", settled(countCoins)) : nothing}
        ${playing ? choice("door", "Going home", settled(goHome)) : nothing}
      </div>`;
  });
}

/** @param {Pacardy} game */
function dropToTally({ id }) {
  confirmFirst({
    title: "Keep the tally only?",
    text: "The table will call each 7 and count the hands won. You keep track of the money.",
    yes: "Tally only",
    run: () => act({ type: "tally_only", game: id }),
  });
}

/** @param {Pacardy} opened */
export function openPlayers(opened) {
  openSheet("Players and money", () => {
    const game = latest(opened);
    return (
      game &&
      html`${seatButtons(game, (seat) => openPlayer(game, seat))}
        <div class="menu">
          ${game.pot ? choice("coins", "Count the money", () => countMoney(game)) : nothing}
          ${game.pot && game.phase !== "over" ? choice("pencil", "Tally only", () => dropToTally(game)) : nothing}
        </div>`
    );
  });
}
