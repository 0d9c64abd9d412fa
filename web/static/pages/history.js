/** Runs the history page, with the wins and the list of games. A game opens in a sheet over it. */
import { access } from "../core/access.js";
import { attempt } from "../core/actions.js";
import { asRefusal, get, request } from "../core/api.js";
import { html, nothing } from "../core/dom.js";
import { fetched } from "../core/fetched.js";
import { live } from "../core/live.js";
import { confirmFirst, openSheet } from "../core/sheet.js";
import { startPage } from "../core/shell.js";
import { observable } from "../core/store.js";
import { allNamed, named } from "../core/words.js";
import { loadGame } from "../games/registry.js";
import { icon, who } from "../parts/icons.js";

/** @import {GameView, Summary} from "../core/types.js" */

/** @typedef {{name: string, games: number, wins: number}} Player */

const GAMES_A_PAGE = 50;
const FIRST_NAMES = 12;
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const page = observable({ pages: 1, everyName: false, deleted: 0 });

/** Returns a key that changes whenever a game begins, ends, gets another winner, or is deleted. */
function results() {
  if (!live.state) return null;
  const { game, change } = live.state;
  const fixes = change?.type === "correct_winner" ? change.version : 0;
  return [game?.id, game?.phase, game?.winners, fixes, page.deleted].join(" ");
}

const wins = fetched(async () => {
  /** @type {{players: Player[]}} */
  const { players } = await get("/api/wins");
  return players.filter(({ games }) => games);
}, results);

const listed = fetched(
  async () => {
    /** @type {Summary[]} */
    const games = [];
    let more = true;
    for (let pages = 0; more && pages < page.pages; pages++) {
      const before = games.at(-1)?.id ?? "";
      const next = (await get(`/api/games?limit=${GAMES_A_PAGE + 1}&before=${before}`)).games;
      games.push(...next.slice(0, GAMES_A_PAGE));
      more = next.length > GAMES_A_PAGE;
    }
    return { games, more };
  },
  () => results() && `${results()} ${page.pages}`,
);

/** @param {Summary} game */
function isOnTheTable({ id }) {
  return id === live.state?.game?.id;
}

/** @param {Summary} game */
function status(game) {
  if (game.damaged) return "Damaged";
  if (game.phase !== "over") return isOnTheTable(game) ? "Being played now" : "Unfinished";
  return game.winners.length ? "" : "Nobody won";
}

/** @param {Summary} game */
function summary(game) {
  const { title, started, players, winners, scores, went_home: wentHome } = game;
  const [label, now] = [status(game), isOnTheTable(game) && game.phase !== "over"];
  return html`<span class="spread">
      <span class="row">
        <strong>${title}</strong>
        ${label ? html`<span class="status ${now ? "now" : ""}">${label}</span>` : nothing}
      </span>
      <span class="hint">${started && dates.format(new Date(started))}</span>
    </span>
    <span class="results">
      ${players.map(
        (name, seat) =>
          html`<span class="result">
            ${who(seat, name)} ${scores[seat]}
            ${wentHome.includes(seat) ? html`<em>went home</em>` : nothing}
            ${winners.includes(seat) ? html`<strong class="won">${icon("crown")} won</strong>` : nothing}
          </span>`,
      )}
    </span>`;
}

/** @type {(path: string, label: string, name?: string) => unknown} */
const download = (path, label, name = "") =>
  html`<a class="button" href=${path} download=${name}>${icon("download")} ${label}</a>`;

/** @param {Summary} game */
function askToDelete(game) {
  const run = () =>
    attempt(async () => {
      await request("DELETE", `/api/games/${game.id}`).catch(unlessDeleted);
      page.deleted++;
    });
  const inPlay = isOnTheTable(game) && live.state?.game?.phase !== "over";
  const ends = inPlay
    ? html`${allNamed(game.players)} are playing it now. Deleting it ends it on every screen.`
    : isOnTheTable(game)
      ? "Its result is still on the table, and will leave every screen. Its win will not count."
      : "It will no longer count towards anyone’s wins.";
  confirmFirst({
    title: inPlay ? "End and delete the game in play?" : "Delete this game?",
    text: html`${ends} This can’t be undone.`,
    yes: inPlay ? "End and delete it" : "Delete it",
    run,
  });
}

/**
 * Passes any error on, except that the game is gone: another screen may have deleted it.
 * @param {unknown} error
 */
function unlessDeleted(error) {
  if (asRefusal(error).code !== "not_found") throw error;
  page.deleted++;
  return null;
}

/** @param {Summary} game */
function deleteButton(game) {
  if (!access.allowed) return nothing;
  return html`<button class="button" @click=${() => askToDelete(game)}>
    ${icon("trash")} Delete
  </button>`;
}

/**
 * @param {any} past a game's whole record
 * @param {GameView} view
 * @param {((past: any) => unknown) | undefined} charts
 */
function details(past, view, charts) {
  const path = `/api/games/${past.id}`;
  return html`${charts?.(past)}
    <div class="choices">
      ${access.allowed ? view.corrections?.(past) : nothing}
      ${past.rolls.length ? download(`${path}/rolls.csv`, "Rolls as CSV") : nothing}
      ${download(path, "This game as JSON", `pacardy-game-${past.id}.json`)} ${deleteButton(past)}
    </div>`;
}

/** @param {number} id */
function openGame(id) {
  const record = fetched(async () => {
    const past = await get(`/api/games/${id}`).catch(unlessDeleted);
    if (past?.damaged) listed.refresh(); // Opening a game may be what finds the damage.
    const view = past && !past.damaged ? await loadGame(past.kind) : null;
    return { past, view, charts: (await view?.charts?.())?.default };
  });
  openSheet(`Game ${id}`, () =>
    record.view(({ past, view, charts }) => {
      if (!past) return html`<p>That game has been deleted.</p>`;
      const damage = html`<p>Its record can’t be read, so this is all that is known of it.</p>
        ${deleteButton(past)}`;
      return html`<section class="panel stack">${summary(past)}</section>
        ${view ? details(past, view, charts) : damage}`;
    }),
  );
}

/** @param {Player[]} players */
function winsChart(players) {
  if (!players.length) return nothing;
  const shown = page.everyName ? players : players.slice(0, FIRST_NAMES);
  const most = players[0].wins || 1;
  return html`<section class="felt stack">
    <h2>Wins</h2>
    <ol class="wins">
      ${shown.map(
        ({ name, games, wins: won }) =>
          html`<li>
            <strong>${named(name)}</strong><i .style=${`width:${(100 * won) / most}%`}></i
            ><span>${won} of ${games}</span>
          </li>`,
      )}
    </ol>
    ${
      shown.length < players.length
        ? html`<button class="button" @click=${() => (page.everyName = true)}>
            Show all ${players.length} names
          </button>`
        : nothing
    }
  </section>`;
}

/** @param {{games: Summary[], more: boolean}} all */
function gameList({ games, more }) {
  if (!games.length) {
    return html`<p class="panel">No games yet. Each one that you play is kept here.</p>`;
  }
  const older = () => {
    page.pages++;
  };
  return html`${wins.view(winsChart)}
    <ul class="past">
      ${games.map((game) => html`<li><button class="panel" @click=${() => openGame(game.id)}>${summary(game)}</button></li>`)}
    </ul>
    ${more ? html`<button class="button" @click=${older}>Older games</button>` : nothing}
    <div class="choices">
      ${download("/api/export.csv", "Results as CSV")}
      ${download("/api/export.json", "Everything as JSON")}
    </div>`;
}

startPage({
  main: () =>
    html`<h1>History</h1>
      ${listed.view(gameList)}`,
});

const linked = /^#game-(\d+)$/.exec(location.hash)?.[1];
if (linked) {
  history.replaceState(null, "", location.pathname);
  openGame(Number(linked));
}
