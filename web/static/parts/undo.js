/** Draws Undo and Redo, each saying what it will do. */
import { act } from "../core/actions.js";
import { html, nothing } from "../core/dom.js";
import { icon } from "./icons.js";

/** @import {State} from "../core/types.js" */

/**
 * @param {"undo" | "redo"} type
 * @param {State} state as the player saw it
 */
export function step(type, state) {
  return act({ type }, { seen: state.game ?? undefined });
}

/**
 * Draws Undo, and Redo while there is something to restore. Redo comes first, so Undo never moves.
 * @param {State} state
 */
export function undoButtons(state) {
  return html`<div class="undo-pair">
    ${
      state.redo
        ? html`<button
            class="button redo"
            aria-label="Redo ${state.redo}"
            title="Redo ${state.redo}"
            @click=${() => step("redo", state)}
          >
            ${icon("redo")}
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
      <span class="fit">Undo <small>${state.undo ?? "nothing yet"}</small></span>
    </button>
  </div>`;
}
