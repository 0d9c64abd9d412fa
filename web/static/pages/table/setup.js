/** Draws the new-game screen: which game, who sits where, and the game's own options. */
import { startGame, stayers } from "../../core/actions.js";
import { get } from "../../core/api.js";
import { field, html, nothing, submitted } from "../../core/dom.js";
import { fetched } from "../../core/fetched.js";
import { hasSensor, live } from "../../core/live.js";
import { observable, watch } from "../../core/store.js";
import { isWatching } from "../../core/watching.js";
import { named } from "../../core/words.js";
import { canShow, loadWhenNeeded, viewOf } from "../../games/registry.js";
import { dice } from "../../parts/dice.js";
import { segments } from "../../parts/fields.js";
import { icon, pawn } from "../../parts/icons.js";
import { usePhoneButton } from "../phone/invite.js";
import { callerChoice } from "./caller-switch.js";

/** @import {Kind, Options, State} from "../../core/types.js" */

const FEWEST = 2;
const MOST = 8;
/** This many earlier players are offered for one tap. */
const MOST_REGULARS = 10;

const form = observable({
  /** @type {string | null} */
  kind: null,
  names: ["", "", ""],
  dealer: 0,
  /** @type {Record<string, Options>} for each kind of game */
  options: {},
  /** @type {number | null} the game that was on the table when the form was opened */
  after: null,
  /** Someone is filling it in, so it stays whatever happens elsewhere. */
  open: false,
});

/** @typedef {typeof form} Form */

/** Says whether the form is on this screen: by choice, or because there is no game to show. */
export function isSettingUp() {
  return !isWatching() && (form.open || live.state?.game === null);
}

const kinds = fetched(async () => {
  /** @type {{kinds: Kind[]}} */
  const answer = await get("/api/kinds");
  return answer.kinds.filter(({ kind }) => canShow(kind));
}, isSettingUp);
const regulars = fetched(async () => {
  /** @type {{players: {name: string, games: number}[]}} */
  const { players } = await get("/api/wins");
  return players.sort((a, b) => b.games - a.games).map(({ name }) => name);
}, isSettingUp);

loadWhenNeeded(() => (isSettingUp() ? (form.kind ?? kinds.value?.[0].kind) : null));

/** Opens the form, filled in from the game on the table. */
export function openSetup() {
  const last = live.state?.game;
  if (!last) return change({});
  const names = stayers(last).map((seat) => last.players[seat].name);
  change({
    kind: last.kind,
    names: names.length < FEWEST ? [...names, ""] : names,
    dealer: 0,
    options: { [last.kind]: { ...last.options, ...viewOf(last.kind)?.resets } },
    after: last.id,
  });
}

function closeSetup() {
  form.open = false;
}

/** @param {Partial<Form>} changes */
function change(changes) {
  Object.assign(form, changes, { open: true });
}

// Some options suit only the number of players for which they were chosen.
watch(
  () => form.names.filter((name) => name.trim()).length,
  () => {
    const reset = Object.entries(form.options).map(([kind, chosen]) => [
      kind,
      { ...chosen, ...viewOf(kind)?.resets },
    ]);
    form.options = Object.fromEntries(reset);
  },
);

/**
 * @param {Form} draft
 * @param {string} name
 */
function addPlayer({ names }, name) {
  const free = name ? names.findIndex((other) => !other.trim()) : -1;
  const seat = free < 0 ? names.length : free;
  change({ names: Object.assign([...names], { [seat]: name }) });
  if (!name) setTimeout(() => document.getElementById(`name-${seat}`)?.focus());
}

/**
 * @param {Form} draft
 * @param {number[]} order the seats as they were, in their new order
 */
function reseat({ names, dealer }, order) {
  change({ names: order.map((seat) => names[seat]), dealer: Math.max(0, order.indexOf(dealer)) });
}

/**
 * @param {Form} draft
 * @param {number} seat
 */
function seatRow(draft, seat) {
  const { names, dealer } = draft;
  const seats = [...names.keys()];
  const who = names[seat].trim() || `player ${seat + 1}`;
  const swapped = Object.assign([...seats], { [seat - 1]: seat, [seat]: seat - 1 });
  const others = seats.filter((other) => other !== seat);
  const rename = (/** @type {Event} */ event) =>
    change({ names: Object.assign([...names], { [seat]: field(event).value }) });
  return html`<li>
    ${pawn(seat)}
    <input
      id="name-${seat}"
      aria-label="Player ${seat + 1}"
      placeholder="Name"
      dir="auto"
      autocomplete="off"
      autocapitalize="words"
      enterkeyhint="next"
      .value=${names[seat]}
      @input=${rename}
      @keydown=${nextOnEnter}
    />
    <button
      type="button"
      class="button deals"
      aria-label="${who} deals first"
      aria-pressed=${seat === dealer}
      @click=${() => change({ dealer: seat })}
    >
      ${icon("cards")}<span class="wide-only">Deals</span>
    </button>
    <button
      type="button"
      class="icon-button"
      aria-label="Move ${who} up"
      ?disabled=${seat === 0}
      @click=${() => reseat(draft, swapped)}
    >
      ${icon("up")}
    </button>
    <button
      type="button"
      class="icon-button"
      aria-label="Remove ${who}"
      ?disabled=${names.length <= FEWEST}
      @click=${() => reseat(draft, others)}
    >
      ${icon("close")}
    </button>
  </li>`;
}

/**
 * Enter goes on to the next name, so that it can't start a game with half the table.
 * @param {KeyboardEvent} event
 */
function nextOnEnter(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const next = field(event).closest("li")?.nextElementSibling?.querySelector("input");
  (next ?? document.getElementById("add-player"))?.focus();
}

/** @param {Form} draft */
function playersPanel(draft) {
  const taken = draft.names.map((name) => name.trim().toLowerCase());
  const full = taken.filter(Boolean).length >= MOST;
  const offered = (regulars.value ?? []).filter((name) => !taken.includes(name.toLowerCase()));
  return html`<section class="panel stack">
    <h2>Who is playing?</h2>
    <p class="hint">In playing order, each to the left of the one before.</p>
    <ol class="seat-rows">
      ${draft.names.map((_, seat) => seatRow(draft, seat))}
    </ol>
    <div class="row">
      <button
        type="button"
        id="add-player"
        class="button"
        ?disabled=${draft.names.length >= MOST}
        @click=${() => addPlayer(draft, "")}
      >
        ${icon("plus")} Add a player
      </button>
      ${offered
        .slice(0, full ? 0 : MOST_REGULARS)
        .map(
          (name) =>
            html`<button type="button" class="chip" @click=${() => addPlayer(draft, name)}>
              ${icon("plus")}${named(name)}
            </button>`,
        )}
    </div>
  </section>`;
}

/**
 * @param {Form} draft
 * @param {Kind[]} all
 */
function gameForm(draft, all) {
  const { kind, guide } = all.find((each) => each.kind === draft.kind) ?? all[0];
  const view = viewOf(kind);
  const options = draft.options[kind] ?? {};
  const seats = [...draft.names.keys()].filter((seat) => draft.names[seat].trim());
  const start = async () => {
    const names = seats.map((seat) => draft.names[seat].trim());
    const dealer = Math.max(0, seats.indexOf(draft.dealer));
    if (
      await startGame(
        { kind, players: names, options: { ...options, ...view?.defaults, dealer } },
        live.state?.game?.id ?? 0,
      )
    )
      closeSetup();
  };
  /** @param {Options} changes */
  const set = (changes) =>
    change({ options: { ...draft.options, [kind]: { ...options, ...changes } } });
  /** @type {[string, string][]} */
  const choices = all.map((each) => [each.kind, each.title]);
  return html`<form class="setup" @submit=${submitted(start)}>
    ${playersPanel(draft)}
    <section class="panel stack">
      <h2>How shall we play?</h2>
      ${all.length > 1 ? segments("Game", choices, kind, (to) => change({ kind: to })) : nothing}
      <p class="hint">${view?.tagline}</p>
      ${view?.options({ players: Math.max(FEWEST, seats.length), options, guide, set, more: (rest) => rest })}
      ${callerChoice(view?.usesDice)}
      ${
        view?.usesDice && !hasSensor() && !live.state?.simulated
          ? html`<div class="offer">
              <p class="hint">Tap each 7 yourselves, or let a spare phone watch the dice.</p>
              ${usePhoneButton()}
            </div>`
          : nothing
      }
    </section>
    <button class="button primary large">Start the game</button>
  </form>`;
}

/** @param {State} state */
export function setupView({ game }) {
  const elsewhere = game && game.id !== form.after;
  return html`<div class="felt lid">
      ${dice([3, 4])}
      <div>
        <h1>New game</h1>
        <p>
          ${
            elsewhere
              ? "Another screen has just started a game."
              : game && game.phase !== "over"
                ? "The unfinished game will stay in the history."
                : "Put the pencil away."
          }
        </p>
      </div>
      ${
        game
          ? html`<button class="button" @click=${closeSetup}>
              ${elsewhere ? "Go to that game" : "Back to the game"}
            </button>`
          : html`<a class="button" href="/rules">${icon("book")} Rules</a>`
      }
    </div>
    ${kinds.view((all) => gameForm(form, all))}`;
}
