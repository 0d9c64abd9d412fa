/** Enters a roll by hand. A 7 that the app may have already is checked against its last throws. */
import { act, actOr } from "../../core/actions.js";
import { closeAfter, closeDialog, openGameDialog } from "../../core/dialog.js";
import { html, nothing } from "../../core/dom.js";
import { hasSensor, live } from "../../core/live.js";
import { SCREEN } from "../../core/permissions.js";
import { t } from "../../core/words.js";
import { button } from "../../parts/buttons.js";
import { dice } from "../../parts/dice.js";

/** @import {EnteredRoll} from "../../parts/dice-pad.js" */
/** @import {Pacardy, Throw} from "./types.js" */

/** @type {(thrown: Throw, place: number, all: Throw[]) => unknown} */
const throwView = ({ total, dice: faces, this_hand: thisHand }, place, all) =>
  html`<li class=${total === 7 ? "is-seven" : ""}>
    <b>${total ?? "?"}</b> ${total && faces ? dice(faces) : nothing}
    <small>
      ${!thisHand ? t("throws-last-hand") : place === all.length - 1 ? t("throws-newest") : ""}
    </small>
  </li>`;

/**
 * The dialog follows the game, and closes once a 7 is counted behind it: that is the tapped one.
 * @param {Pacardy} tapped the game as it was at the tap
 * @param {EnteredRoll} roll
 */
function showLastThrows(tapped, roll) {
  const known = tapped.throws.filter(({ total }) => total === 7).map(({ id }) => id);
  /** @param {Pacardy} game */
  const arrived = (game) =>
    game.throws.some(({ id, total }) => total === 7 && !known.includes(id)) &&
    (game.sevens > tapped.sevens || game.hand !== tapped.hand);
  openGameDialog(tapped, t("throws-title"), (game) => {
    if (game.phase === "over" || arrived(game)) return null;
    /** @param {Action} action */
    const send = (action) => () => closeAfter(act(action, { seen: game, overtaken: arrived }));
    const unread = [...(live.state?.questions ?? [])]
      .reverse()
      .find(({ id, again }) => !again && game.throws.some((thrown) => thrown.id === id));
    const answer = send({ type: "answer", question: unread?.id, ...roll });
    const shown = game.throws.some(({ total }) => total === 7);
    return html`<p>${hasSensor() || unread ? t("throws-last") : t("seven-may-be-counted")}</p>
      <ol class="last-throws" aria-live="polite">
        ${game.throws.map(throwView)}
      </ol>
      <div class="choices">
        ${unread ? button(t("throws-unread-was"), answer, "gold") : nothing}
        ${shown ? button(t("throws-there"), closeDialog, unread ? "" : "gold") : nothing}
        ${button(t("throws-add"), send({ type: "roll", ...roll, another: true }))}
      </div>`;
  });
}

/**
 * @param {Pacardy} game
 * @param {EnteredRoll} roll
 */
export async function enterRoll(game, roll) {
  const action = { type: "roll", ...roll, game: game.id };
  const total = "total" in roll ? roll.total : roll.dice[0] + roll.dice[1];
  if (total !== 7) return act(action);
  const ask = () => showLastThrows(game, roll);
  if ((live.state?.moment?.tapped_on ?? SCREEN) !== SCREEN) {
    ask();
    return false;
  }
  return actOr({ ...action, guard: true }, ask);
}
