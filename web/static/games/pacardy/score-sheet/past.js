/** Draws the score sheet of a game in the history, to be read only. */
import { html, loadStyles, nothing } from "../../../core/dom.js";
import { scorePad } from "./pad.js";

loadStyles("/static/games/pacardy/score-sheet/style.css");

/** @param {import("./types.js").Sheet} sheet */
export default function pastSheet(sheet) {
  if (!sheet.hands.length) return nothing;
  return html`<section class="stack">
    <h2>Score sheet</h2>
    ${scorePad(sheet)}
  </section>`;
}
