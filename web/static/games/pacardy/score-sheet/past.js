/** Draws the score sheet of a game in the history, to be read only. */
import { html } from "../../../core/dom.js";

/** @param {{hands: unknown[]}} sheet the answer of /api/games/ID/sheet */
export default function pastSheet({ hands }) {
  return html`<p>Hands: ${hands.length}</p>`;
}
