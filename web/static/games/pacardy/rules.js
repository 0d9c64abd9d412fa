/** Draws Pacardy's rules page. */
import { html } from "../../core/dom.js";

/** @param {{deals: Record<string, {each: number, aside: number}>}} guide */
export default function rules({ deals }) {
  const rows = Object.entries(deals);
  return html`<section class="panel stack prose">
      <h2>How to play</h2>
      <p>
        Get rid of your cards first to win the pot. Whoever has the most money at the end wins the
        game.
      </p>
      <ul>
        <li>
          Everyone begins with 125¢: 2 quarters, 4 dimes, 5 nickels and 10 pennies. For a quick
          game, begin with 50¢.
        </li>
        <li>
          Share the cards out evenly, and put the odd ones aside. The player on the dealer’s left
          rolls first, and turns pass to the left.
        </li>
        <li>
          <strong>Not a 7?</strong> If you hold the card for that total, play one and roll again. If
          you don’t, your turn ends, and everyone else may play one such card.
        </li>
        <li>
          <strong>A 7?</strong> Your turn ends, and everyone pays into the pot: 1¢ for the hand’s
          first 7, 2¢ for its second, and so on. No 7 costs more than 7¢. Make change from the pot
          or with a neighbour.
        </li>
        <li>
          <strong>A Pacardy card</strong> can be played instead of paying, if you like. If it is
          your last card, you have won the hand and nobody pays.
        </li>
        <li>
          The winner of a hand takes the pot. You keep your money for the next hand, where 7s start
          at 1¢ again.
        </li>
        <li>
          <strong>Broke?</strong> Throw your cards in. The others finish the hand, and then the game
          ends. With two players it ends at once.
        </li>
        <li>For a shorter or longer evening, agree on a number of hands.</li>
      </ul>
      <div class="scrolls" tabindex="0" role="group" aria-label="The deal">
        <table>
          <tr>
            <th scope="row">Players</th>
            ${rows.map(([players]) => html`<th scope="col">${players}</th>`)}
          </tr>
          <tr>
            <th scope="row">Cards each</th>
            ${rows.map(([, { each }]) => html`<td>${each}</td>`)}
          </tr>
          <tr>
            <th scope="row">Aside</th>
            ${rows.map(([, { aside }]) => html`<td>${aside}</td>`)}
          </tr>
        </table>
      </div>
    </section>
    <section class="panel stack prose">
      <h2>The companion’s rulings</h2>
      <p class="hint">The printed rules leave these open. They are ours, not the publisher’s.</p>
      <ol>
        <li>If you are short for a 7, pay what you have. You are broke.</li>
        <li>
          Paying your very last cent also makes you broke. You can switch that off for a game.
        </li>
        <li>A Pacardy card saves you however little you have.</li>
        <li>
          Winning a hand with a Pacardy card wipes out that 7, in any hand: the money goes back, and
          whoever it broke is in again.
        </li>
        <li>If a 7 breaks all but one, that player takes the pot and the game.</li>
        <li>
          If it breaks everyone, the richest just before it wins. Equals split the pot, with odd
          cents going leftwards from the dealer.
        </li>
        <li>A tie for the most money is a shared win.</li>
        <li>In a game of so many hands, a broke player watches the rest of them.</li>
        <li>The deal passes left, skipping anyone who is broke or has gone home.</li>
        <li>If two play their last card on one roll, the table says whose card was down first.</li>
        <li>Stopping early cancels the unfinished hand. The richest at its start wins.</li>
        <li>
          If you go home, you take your money and can’t win. The rest play on, unless only one is
          left, who takes the pot and wins. No later fix changes what you took. If you come back,
          you bring it along.
        </li>
        <li>
          Counting the money settles everything before it, so a fix to an earlier roll moves no
          coins. A count that agrees with the screen changes nothing. Stopping early gives back what
          was paid in the unfinished hand, on top of the count.
        </li>
        <li>
          A latecomer brings what the others began with, sits left of the last seat, and is dealt in
          at the next hand.
        </li>
      </ol>
    </section>`;
}
