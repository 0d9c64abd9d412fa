/** Chooses the large thing that the felt says. Each moment of play has one such prompt. */
import { html, nothing } from "../../core/dom.js";
import { isWatching } from "../../core/watching.js";
import { counted } from "../../core/words.js";
import { dice } from "../../parts/dice.js";
import { words } from "../../parts/prompt.js";
import { questionPrompt } from "../../parts/questions.js";
import { dealingPrompt } from "./dealing.js";
import { countPrompt, endPrompt, lastChancePrompt } from "./ending.js";
import { potFigure, tally } from "./figures.js";
import { awaitsCount, lastChance, payingFor } from "./moment.js";
import { openScoreSheet } from "./score-sheet/index.js";
import { sevenPrompt } from "./seven.js";

/** @import {State} from "../../core/types.js" */
/** @import {Prompt} from "../../parts/prompt.js" */
/** @import {Pacardy, Roll} from "./types.js" */

/**
 * @param {Pacardy} game
 * @param {Roll} roll
 * @returns {Prompt}
 */
function rollPrompt(game, roll) {
  const cover = html`<button
    class="cover"
    aria-label="This ${roll.total} on the score sheet"
    @click=${() => openScoreSheet(game, { roll: roll.roll_id })}
  ></button>`;
  return {
    name: "rolled",
    key: roll.roll_id,
    body: html`<div class="fit fill arrives">
      <strong>${roll.total}</strong> ${roll.dice ? dice(roll.dice) : nothing}
      ${isWatching() ? nothing : cover}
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
  return pot
    ? { name: "pot-only", body: potFigure(game, "fit fill") }
    : { name: "tally-only", body: words(counted(sevens, "seven"), tally(sevens)) };
}

/**
 * @param {Pacardy} game
 * @param {State} state
 * @param {number} [mine] the seat whose phone this is
 * @returns {Prompt}
 */
export function currentPrompt(game, state, mine) {
  const { questions, moment } = state;
  const seven = payingFor(game, state);
  if (seven && (moment?.fresh || !questions.length)) return sevenPrompt(game, seven, mine);
  if (questions.length) return questionPrompt(game, questions, 7);
  if (lastChance(game).length) return lastChancePrompt(game);
  if (awaitsCount(game)) return countPrompt(game);
  if (game.phase === "over") return endPrompt(game);
  if (game.phase === "dealing") return dealingPrompt(game, mine);
  const roll = game.recent.at(-1);
  return roll && roll.total !== 7 ? rollPrompt(game, roll) : quietPrompt(game);
}
