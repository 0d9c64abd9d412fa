/** Draws Tough Luck's rules page. */
import { html } from "../../core/dom.js";

/** @type {[keyof import("./types.js").Deal, string][]} */
const ROWS = [
  ["decks", "Decks"],
  ["each", "Cards each"],
  ["aside", "Left out"],
  ["face_down", "Face down"],
  ["face_up", "Face up"],
  ["hand", "In hand"],
];

/** @param {import("./types.js").Guide} guide */
export default function rules({ deals }) {
  return html`<section class="panel stack prose">
      <h2>How to play</h2>
      <p>
        Be the first with no cards. Without looking, lay a row of yours face down, and put one face
        up on each. Hold the rest.
      </p>
      <div class="scrolls" tabindex="0" role="group" aria-label="The deal">
        <table>
          <tr>
            <th scope="row">Players</th>
            ${Object.keys(deals).map((players) => html`<th scope="col">${players}</th>`)}
          </tr>
          ${ROWS.map(
            ([name, label]) =>
              html`<tr>
                <th scope="row">${label}</th>
                ${Object.values(deals).map((deal) => html`<td>${deal[name]}</td>`)}
              </tr>`,
          )}
        </table>
      </div>
      <ul>
        <li>
          On your turn, play one or more cards of one number that matches or tops the last. An empty
          pile takes anything.
        </li>
        <li>
          Use up your hand, then your face-up cards, and last your face-down cards, which you turn
          over blind, one a turn.
        </li>
        <li><strong>Can’t play?</strong> Tough Luck: the pile goes into your hand.</li>
        <li>
          <strong>Four of a number in a row,</strong> whoever plays them, take the pile out of the
          game.
        </li>
        <li>
          <strong>REVERSE</strong> turns play round, and leaves the number as it was. With two
          players, you go again.
        </li>
        <li><strong>RESET</strong> takes the pile out of the game, and ends your turn.</li>
        <li><strong>RESTART</strong> lets you go again, with any card.</li>
        <li>You can win with any of these three as your last card.</li>
      </ul>
    </section>
    <section class="panel stack prose">
      <h2>The companion’s rulings</h2>
      <p class="hint">The printed rules leave these open. They are ours, not the publisher’s.</p>
      <ol>
        <li>The player on the dealer’s left goes first.</li>
        <li>
          Special cards go on anything, singly. They lie in the pile, and interrupt a row of four.
        </li>
        <li>
          Five or more in a row clear the pile as four do. The next player then leads, unless you
          agree that the same one does.
        </li>
        <li>Picking up ends your turn.</li>
        <li>
          If your blind card is too low, you take it with the pile, even if it was your last. A
          match is good enough.
        </li>
        <li>Cards from your hand and from the table can’t be played together.</li>
        <li>If you go again and your hand is empty, carry on from the table.</li>
        <li>
          The companion believes you when you say that you must pick up. But you can’t pick up
          nothing, or pick up instead of turning a blind card.
        </li>
      </ol>
    </section>`;
}
