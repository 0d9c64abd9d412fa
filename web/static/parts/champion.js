/** Shows and calls out the end of any game. */
import { act } from "../core/actions.js";
import { confirmFirst } from "../core/dialog.js";
import { html, nothing } from "../core/dom.js";
import { cue } from "../core/sound.js";
import { say } from "../core/voice.js";
import { allNamed, rich, t } from "../core/words.js";
import { colourOf, icon } from "./icons.js";
import { namesOf } from "./seats.js";

const CONFETTI_PIECES = 28;

/** The confetti falls once through the nearest positioned ancestor. */
function confetti() {
  return html`<div class="confetti" aria-hidden="true">
    ${Array.from(
      { length: CONFETTI_PIECES },
      (_, n) =>
        html`<i
          .style=${`${colourOf(n % 8)};left:${(n * 37) % 100}%;animation-delay:${(n * 173) % 1500}ms`}
        ></i>`,
    )}
  </div>`;
}

/** @param {ShownGame<Game>} shown */
function withoutNames({ game: { players, winners }, mine }) {
  if (winners.length === 1 && winners[0] === mine) return t("end-you-win");
  return winners.length > 2 && winners.length === players.length ? t("end-all-win") : "";
}

/**
 * Shows who won, as large as there is room for, under confetti.
 * @param {ShownGame<Game>} shown
 * @param {View} [more]
 */
export function champion(shown, more = nothing) {
  const { game } = shown;
  const count = game.winners.length;
  const names = allNamed(namesOf(game, game.winners));
  return html`<div class="champion fit fill">
      ${icon(count ? "crown" : "flag")}
      <h2>${withoutNames(shown) || rich("end-wins", { names, count })}</h2>
      ${more}
    </div>
    ${count && !shown.state.return_to ? confetti() : nothing}`;
}

/** @param {ShownGame<Game>} shown */
export function callWinners(shown) {
  const names = namesOf(shown.game, shown.game.winners);
  cue("win", { after: 0.5 });
  say(withoutNames(shown) || t("end-wins", { names, count: names.length }));
}

/**
 * @param {Game} game
 * @param {string} text what stopping will mean
 * @returns {MenuItem}
 */
export function endGameItem(game, text) {
  const run = () => act({ type: "end_game", game: game.id });
  const ask = () => confirmFirst({ title: t("end-stop-title"), text, yes: t("end-stop"), run });
  return { label: t("end-stop"), icon: "flag", run: ask, needs: "end_game" };
}
