/** Draws Undo and Redo, each saying what it will do. */
import { act, gameInPlay, reopenGame } from "../core/actions.js";
import { html, nothing } from "../core/dom.js";
import { allNamed } from "../core/words.js";
import { icon } from "./icons.js";

/** @import {LastGame, State} from "../core/types.js" */

/**
 * @param {"undo" | "redo"} type
 * @param {State} state as the player saw it
 */
export function step(type, state) {
  return act({ type }, { seen: state.game ?? undefined });
}

/** @param {LastGame} last */
function lastGameButton({ id, title, players }) {
  return html`<div class="undo-pair">
    <button class="button undo" @click=${() => reopenGame(id, gameInPlay())}>
      ${icon("undo")}
      <span>Last game <small>${title}: ${allNamed(players)}</small></span>
    </button>
  </div>`;
}

/**
 * Draws Undo, and Redo while there is something to restore. Redo comes first, so Undo never moves.
 * Until something happens in a new game, any slip is in the last one, so that is offered instead.
 * @param {State} state
 */
export function undoButtons(state) {
  if (state.last_game) return lastGameButton(state.last_game);
  return html`<div class="undo-pair">
    ${
      state.redo
        ? html`<button
            class="button redo"
            aria-label="Redo ${state.redo}"
            title="Redo ${state.redo}"
            @click=${() => step("redo", state)}
          >
            ${icon("redo")} Redo
          </button>`
        : nothing
    }
    <button
      class="button undo"
      aria-label="Undo ${state.undo ?? "nothing yet"}"
      ?disabled=${!state.undo}
      @click=${() => step("undo", state)}
    >
      ${icon("undo")}
      <span>Undo <small>${state.undo ?? "nothing yet"}</small></span>
    </button>
  </div>`;
}
