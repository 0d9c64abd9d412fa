/** Tells the table, on the screen and aloud, when a camera or tray has stopped counting. */
import { cue, say } from "../../core/caller.js";
import { html } from "../../core/dom.js";
import { sourceName } from "../../core/shell.js";
import { icon } from "../../parts/icons.js";

/** @import {Source, State} from "../../core/types.js" */

/** @param {Source} source */
function trouble(source) {
  return source.kind === "gpio"
    ? "The buttons are not working."
    : `The ${sourceName(source)} is not counting.`;
}

/** @param {State} state */
export function lostSources({ sources }) {
  return sources
    .filter(({ status }) => status === "lost")
    .map(
      (source) =>
        html`<p class="notice lost">
          ${icon("warn")}
          <span
            ><strong>${trouble(source)}</strong> <span class="detail">${source.detail}</span></span
          >
        </p>`,
    );
}

/**
 * @param {State} state
 * @param {State} before
 */
export function announceSources(state, before) {
  for (const source of state.sources) {
    const was = before.sources.find(({ kind }) => kind === source.kind)?.status;
    if (source.status === "lost" && was && was !== "lost") {
      cue("sad");
      say(`${trouble(source)} Use the screen for now.`);
    } else if (source.status === "ready" && was === "lost") {
      say(`Found the ${sourceName(source)} again.`);
    }
  }
}
