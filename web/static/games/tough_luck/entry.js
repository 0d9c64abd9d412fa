/**
 * Turns taps on the pad into plays, so that each real card counts once and for its own player.
 *
 * People tap "× 2" before the card or after it, so a count goes with whichever card was tapped
 * nearer to it in time. Where that is unclear, or a card may be one that another screen has just
 * entered, the pad asks.
 */
import { act } from "../../core/actions.js";
import { html } from "../../core/dom.js";
import { live } from "../../core/live.js";
import { closeSheet, openSheet } from "../../core/sheet.js";
import { observable } from "../../core/store.js";
import { restButton } from "../../core/tap-guard.js";
import { toast } from "../../core/toast.js";
import { named } from "../../core/words.js";

/** @import {Action, View} from "../../core/types.js" */
/** @import {Card, ToughLuck} from "./types.js" */

/** A count that is tapped this soon after a card is that card's, whatever follows. */
const STRAIGHT_AFTER_MS = 1000;
/** A count waits at most this long for a card to follow it, and then the pad asks whose it is. */
const LONGEST_WAIT_MS = 3000;
/** For this long after another screen entered a card, the same card here may be a repeat. */
const REPEAT_MS = 10000;

const NO_COUNT = { count: 1, moment: "", unclear: false };

const pad = observable({
  /** The count that waits for a card. It is `unclear` if it could be the latest play's. */
  waiting: NO_COUNT,
  /** The latest play that was entered here, and when its card was tapped if it has no count yet. */
  entered: { moment: "", tappedAt: -Infinity },
  /** The latest play that arrived from any screen. */
  arrived: { moment: "", at: -Infinity },
  /** @type {Promise<boolean> | null} */
  sending: null,
});

/** @param {{id: number, revision: number}} game */
function momentOf({ id, revision }) {
  return `${id} ${revision}`;
}

/**
 * Writes a play as the pad and the pile show it.
 * @param {Card} card
 * @param {number} count
 */
export function cardsText(card, count) {
  return count > 1 ? `${count} × ${card}` : String(card).toUpperCase();
}

/** @param {ToughLuck} game that has just had a play */
export function noteArrival(game) {
  pad.arrived = { moment: momentOf(game), at: performance.now() };
}

/** @param {ToughLuck} game */
export function waitingCount(game) {
  return pad.waiting.moment === momentOf(game) ? pad.waiting.count : 1;
}

/**
 * Returns the highest count that this pad can give to the latest play, or 0 for none.
 * @param {ToughLuck} game
 * @param {number | null} mine the seat whose phone this is, or null on the table's screen
 */
export function mostInLastPlay(game, mine) {
  return mine === null || mine === game.last?.player ? game.most_in_last_play : 0;
}

/**
 * Returns the highest count that this pad can give to the next play, or 0 out of turn.
 * @param {ToughLuck} game
 * @param {number | null} mine
 */
export function mostInNextPlay(game, mine) {
  return mine === null || mine === game.turn ? game.most_in_next_play : 0;
}

/**
 * Holds a tap back until the table has answered this pad's previous one, as fingers are faster.
 * @param {ToughLuck} game
 * @param {(game: ToughLuck) => void} tap
 */
function inOrder(game, tap) {
  if (!pad.sending) return tap(game);
  const held = pad.sending.then((applied) => {
    const now = /** @type {ToughLuck} */ (live.state?.game);
    if (applied && now?.id === game.id) inOrder(now, tap);
  });
  restButton(held);
}

/**
 * @param {ToughLuck} game
 * @param {Action} action
 * @param {{tappedAt?: number, overtaken?: (now: ToughLuck) => boolean}} [details]
 */
function send(game, action, { tappedAt = -Infinity, overtaken } = {}) {
  pad.waiting = NO_COUNT;
  pad.sending = act(action, { seen: game, overtaken }).then((applied) => {
    const moment = momentOf({ id: game.id, revision: game.revision + 1 });
    if (applied) pad.entered = { moment, tappedAt };
    pad.sending = null;
    return applied;
  });
}

/**
 * Asks a question about one moment of the game, and withdraws it when the game moves on.
 * @param {ToughLuck} game
 * @param {string} title
 * @param {[View, () => void][]} answers
 */
function ask(game, title, answers) {
  const buttons = answers.map(([label, run]) => {
    const answer = () => {
      closeSheet();
      run();
    };
    return html`<button class="button" @click=${answer}><span>${label}</span></button>`;
  });
  openSheet(title, () =>
    live.state?.game && momentOf(live.state.game) === momentOf(game)
      ? html`<div class="stack answers">${buttons}</div>`
      : null,
  );
}

/**
 * @param {ToughLuck} game
 * @param {number} count
 */
function correctCount(game, count) {
  pad.waiting = NO_COUNT;
  pad.entered = { moment: momentOf(game), tappedAt: -Infinity };
  if (count !== game.last?.count) send(game, { type: "correct_count", count });
}

/**
 * @param {ToughLuck} game
 * @param {number} count
 */
function askWhoseCount(game, count) {
  const { last, players, turn } = game;
  if (!last?.card) return;
  pad.waiting = NO_COUNT;
  ask(game, `Whose ${count} cards?`, [
    [
      html`${named(players[last.player].name)} played ${cardsText(last.card, count)}`,
      () => correctCount(game, count),
    ],
    [
      html`${named(players[turn].name)} will play ${count} cards`,
      () => (pad.waiting = { count, moment: momentOf(game), unclear: false }),
    ],
  ]);
}

/**
 * Takes a tap on a count, where 1 takes a count back.
 * @param {ToughLuck} seen
 * @param {number | null} mine
 * @param {number} count
 */
export function tapCount(seen, mine, count) {
  const now = performance.now();
  inOrder(seen, (game) => {
    const moment = momentOf(game);
    const fitsLast = count <= mostInLastPlay(game, mine);
    if (count > mostInNextPlay(game, mine)) {
      return fitsLast ? correctCount(game, count) : toast(`No play can have ${count} cards now.`);
    }
    const gap = pad.entered.moment === moment ? now - pad.entered.tappedAt : Infinity;
    const wait = gap - STRAIGHT_AFTER_MS;
    const soonAfter = wait <= LONGEST_WAIT_MS;
    const unclear = fitsLast && count > 1 && (soonAfter || count !== game.last?.count);
    if (unclear && wait <= 0) return correctCount(game, count);
    const waiting = (pad.waiting = { count, moment, unclear });
    if (!unclear) return;
    setTimeout(
      () => {
        const latest = live.state?.game;
        if (pad.waiting !== waiting || !latest || momentOf(latest) !== moment) return;
        (soonAfter ? correctCount : askWhoseCount)(game, count);
      },
      Math.min(wait, LONGEST_WAIT_MS),
    );
  });
}

/**
 * Takes a tap on a card, or with null on Pick up.
 * @param {ToughLuck} seen
 * @param {number | null} mine
 * @param {Card | null} card
 */
export function tapCard(seen, mine, card) {
  const now = performance.now();
  inOrder(seen, (game) => {
    const [count, player, { last }] = [waitingCount(game), mine ?? game.turn, game];
    if (count > 1 && pad.waiting.unclear && typeof card !== "number") {
      return askWhoseCount(game, count);
    }
    const tappedAt = count > 1 ? -Infinity : now;
    const takeAsEntered = (/** @type {ToughLuck} */ latest) => {
      pad.waiting = NO_COUNT;
      pad.entered = { moment: momentOf(latest), tappedAt };
    };
    const wasEntered = (/** @type {ToughLuck} */ latest) => {
      const repeat = latest.last?.card === card && latest.last.player === player;
      if (!repeat) return false;
      takeAsEntered(latest);
      toast(`That ${card ? "card" : "pick-up"} is in already. It counts once.`);
      return true;
    };
    const action = card ? { type: "play", card, count, player } : { type: "pick_up", player };
    const enter = () => send(game, action, { tappedAt, overtaken: wasEntered });
    if (player !== game.turn && wasEntered(game)) return;
    if (!(card && last && mayRepeat(game, mine, card, now))) return enter();
    const name = (/** @type {number} */ seat) => named(game.players[seat].name);
    ask(game, `The same ${cardsText(card, 1)}?`, [
      [
        html`Yes: ${name(last.player)}’s ${cardsText(card, last.count)} is in already`,
        () => takeAsEntered(game),
      ],
      [html`No: ${name(player)} now plays ${cardsText(card, count)}`, enter],
    ]);
  });
}

/**
 * Says whether another screen has just entered this card, for a player whom this pad also serves.
 * @param {ToughLuck} game
 * @param {number | null} mine
 * @param {Card} card
 * @param {number} now
 */
function mayRepeat(game, mine, card, now) {
  const moment = momentOf(game);
  const recent = pad.arrived.moment === moment && now - pad.arrived.at < REPEAT_MS;
  const shared = mine === null || mine === game.last?.player;
  return recent && shared && pad.entered.moment !== moment && game.last?.card === card;
}
