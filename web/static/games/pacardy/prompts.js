/** Chooses what the felt says. Each moment of play has one prompt, and only one shows at a time. */
import { act } from "../../core/actions.js";
import { callerStatus, setCaller } from "../../core/caller.js";
import { html, nothing } from "../../core/dom.js";
import { hasSensor } from "../../core/live.js";
import { isWatching } from "../../core/watching.js";
import { counted, named } from "../../core/words.js";
import { dice } from "../../parts/dice.js";
import { icon } from "../../parts/icons.js";
import { button, words } from "../../parts/prompt.js";
import { questionPrompt } from "../../parts/questions.js";
import { changeList, heap } from "./coins.js";
import { endPrompt, lastChancePrompt, some } from "./ending.js";
import { potButton, tally } from "./figures.js";
import { owedPrompt } from "./owed.js";
import { lastChance, payingFor, sevenIsNews } from "./paying.js";
import { countMoney } from "./players.js";
import { fixRoll, fixWinner, nameForgottenWinner } from "./fixes.js";

/** @import {State} from "../../core/types.js" */
/** @import {Prompt} from "../../parts/prompt.js" */
/** @import {Pacardy, Roll} from "./types.js" */

/**
 * @param {Pacardy} game
 * @param {Roll} roll
 * @returns {Prompt}
 */
function rollPrompt(game, roll) {
  const face = html`<strong>${roll.total}</strong> ${roll.dice ? dice(roll.dice) : nothing}`;
  return {
    name: "rolled",
    key: roll.roll_id,
    body: isWatching()
      ? html`<div class="fit fill arrives">${face}</div>`
      : html`<div class="fit fill arrives">
          ${face}
          <button
            class="cover"
            aria-label="Fix the last roll"
            @click=${() => fixRoll(game, roll)}
          ></button>
        </div>`,
  };
}

/**
 * With no roll to show, the pot takes its place. Tally only has no pot, and shows the tally.
 * @param {Pacardy} game
 * @returns {Prompt}
 */
function quietPrompt(game) {
  const { pot, sevens } = game;
  if (!pot) {
    return { name: "tally-only", body: words(counted(sevens, "seven"), tally(sevens)) };
  }
  const content = html`${heap(pot.cents)}
    <span><span class="caption">The pot</span> <strong>${pot.cents}¢</strong></span>`;
  return { name: "pot-only", body: potButton(game, "fill", content) };
}

/**
 * @param {Pacardy} game
 * @param {NonNullable<Pacardy["seven"]>} seven
 * @returns {Prompt}
 */
function sevenPrompt(game, seven) {
  const { could_save: atRisk, last_roll: last } = game;
  return {
    name: "seven",
    key: seven.roll_id,
    tone: "pay",
    body: html`<div class="fit fill arrives">
      <p class="called">
        ${last?.roll_id === seven.roll_id && last.dice ? dice(last.dice) : nothing} Seven!
      </p>
      <h2>Everyone pays <strong>${seven.price}¢</strong></h2>
      ${
        atRisk.length
          ? html`<p><strong>${some(game, atRisk)}</strong>: a Pacardy card, or you are broke.</p>`
          : changeList(game.owed ? {} : seven.pot_change)
      }
    </div>`,
  };
}

/**
 * Counts the 7s that the sensors have seen since the last hand.
 * @param {Pacardy} game
 */
export function uncountedSevens({ uncounted, unlisted_sevens: unlisted }) {
  return unlisted + uncounted.filter(({ total }) => total === 7).length;
}

/**
 * @param {Pacardy} game
 * @returns {Prompt}
 */
function startPrompt(game) {
  const sevens = uncountedSevens(game);
  const still = (/** @type {Pacardy} */ now) => now.phase === "dealing" && now.hand === game.hand;
  const overtaken = (/** @type {Pacardy} */ now) => now.phase === "playing";
  /** @param {{type: string}} action */
  const answer = (action) => () => act(action, { seen: game, still, overtaken });
  const start = { type: "start_hand", all: true, call: true };
  return {
    name: "start",
    tone: "asks",
    body: words(
      "Has the hand started?",
      sevens > 1 ? `${sevens} sevens were rolled.` : "A 7 was rolled.",
    ),
    answers: html`${button(`Yes, count ${sevens > 1 ? "them" : "it"}`, answer(start), "green")}
    ${button("Not yet", answer({ type: "not_started" }))}`,
  };
}

/**
 * @param {Pacardy} game
 * @returns {Prompt}
 */
function dealingPrompt(game) {
  const { won, players, pot } = game;
  const { each, aside } = game.deal;
  const deals = html`${named(players[game.dealer].name)} deals`;
  const cards = `${each} cards each${aside ? `, ${aside} aside` : ""}.`;
  const starts = html`<strong>${named(players[game.starter].name)} starts.</strong>`;
  if (!won || won.player === null) {
    const hint = hasSensor() ? "Just roll. The table counts." : "Just roll, and tap 7 for each 7.";
    const caller = html`${icon("sound")} Turn the caller on`;
    return {
      name: "first-deal",
      body: words(deals, cards, starts, isWatching() ? "" : html`<small>${hint}</small>`),
      answers: callerStatus() === "off" && button(caller, () => setCaller(true), "calm"),
    };
  }
  const fix =
    pot && won.after_seven && !won.by_pacardy ? "Won with a Pacardy card?" : "Fix the winner";
  return {
    name: "between",
    key: won.hand,
    body: words(
      html`${named(players[won.player].name)} wins ${won.cents ? `${won.cents}¢` : "the hand"}`,
      html`<strong>${deals}</strong> ${cards}`,
      starts,
      pot && html`<small>Does everyone’s money match?</small>`,
    ),
    answers: html`${pot ? button("Count the money", () => countMoney(game), "calm") : nothing}
    ${game.win_mendable ? button(fix, () => fixWinner(game), "calm") : nothing}`,
  };
}

/**
 * @param {Pacardy} game
 * @param {number} afterRoll
 * @returns {Prompt}
 */
function lullPrompt(game, afterRoll) {
  return {
    name: "lull",
    tone: "asks",
    body: words("Did someone win the hand?", "The dice lay still for a while."),
    answers: html`${button("Yes", () => nameForgottenWinner(game, afterRoll))}
    ${button("No, play on", () => act({ type: "play_on", game: game.id }))}`,
  };
}

/**
 * Returns the most urgent prompt that waits for an answer.
 * @param {Pacardy} game
 * @param {State} state
 */
function waitingPrompt(game, { questions }) {
  if (questions.length) return questionPrompt(game, questions, 7);
  if (lastChance(game).length) return lastChancePrompt(game);
  if (game.phase === "dealing" && uncountedSevens(game)) return startPrompt(game);
  if (game.owed) return owedPrompt(game, game.owed);
  return game.lull && lullPrompt(game, game.lull.after_roll_id);
}

/**
 * @param {Pacardy} game
 * @param {State} state
 * @returns {Prompt}
 */
export function currentPrompt(game, state) {
  const waiting = waitingPrompt(game, state);
  const seven = game.phase === "playing" && payingFor(game);
  if (seven && (!waiting || sevenIsNews())) return sevenPrompt(game, seven);
  if (waiting) return waiting;
  if (game.phase === "over") return endPrompt(game);
  if (game.phase === "dealing") return dealingPrompt(game);
  if (state.change?.covered && state.change.version === state.version) {
    return { name: "covered", body: words("No coins move", "The count covers it.") };
  }
  const roll = game.recent.at(-1);
  return roll && roll.total !== 7 ? rollPrompt(game, roll) : quietPrompt(game);
}
