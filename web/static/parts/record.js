/** Draws how well this table's own camera or tray has read, over all its games. */
import { get } from "../core/api.js";
import { html, nothing } from "../core/dom.js";
import { fetched } from "../core/fetched.js";
import { live } from "../core/live.js";

/** @typedef {{read: number, asked: number, corrected: number, added: number}} Tally */

/** @type {[keyof Tally, string][]} */
const ROWS = [
  ["read", "Rolls read"],
  ["asked", "Asked about"],
  ["corrected", "Corrected"],
  ["added", "Added by hand"],
];

/** Returns a view of the record, which follows the game. It is empty until a sensor has read. */
export function tableRecord() {
  const record = fetched(
    async () => /** @type {Tally} */ (await get("/api/record")),
    () => live.state && JSON.stringify([live.state.change, live.state.game]),
  );
  return () => (record.value?.read || record.value?.asked ? panel(record.value) : nothing);
}

/** @param {Tally} tally */
function panel(tally) {
  return html`<section class="panel stack">
    <h2>This table’s record</h2>
    <dl class="keys">
      ${ROWS.map(
        ([name, label]) =>
          html`<dt>${label}</dt>
            <dd>${tally[name]}</dd>`,
      )}
    </dl>
    <p class="hint">
      These are the camera’s and the tray’s rolls, in all games. A misread that nobody noticed is
      not among the corrected ones.
    </p>
  </section>`;
}
