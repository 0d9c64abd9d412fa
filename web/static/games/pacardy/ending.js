/** The prompts at the end of a game: a last chance for a card, a count, and the podium. */
import { act } from "../../core/actions.js";
import { closeAfter, openGameDialog } from "../../core/dialog.js";
import { html, nothing } from "../../core/dom.js";
import { may } from "../../core/permissions.js";
import { observable } from "../../core/store.js";
import { named, rich, t } from "../../core/words.js";
import { button } from "../../parts/buttons.js";
import { champion } from "../../parts/champion.js";
import { winsOf } from "../../parts/evening.js";
import { pawn, who } from "../../parts/icons.js";
import { words } from "../../parts/prompt.js";
import { countMoney } from "./players.js";
import { centsOf, coinsAreOut, contenders } from "./selectors.js";
import { cardOrBroke } from "./seven.js";
import { declareWinner } from "./taps.js";

/** @import {Pacardy, Prompter} from "./types.js" */

const PODIUM_STEPS = 3;

/**
 * A player's phone answers for its own seat alone.
 * @type {Prompter}
 */
export function lastChancePrompt(shown) {
  const { game, mine } = shown;
  const player = may("no_card") ? undefined : mine;
  /** @param {Pacardy} now */
  const asks = (now) => now.could_save.some((seat) => seat === (player ?? seat));
  const still = (/** @type {Pacardy} */ now) =>
    asks(now) && now.seven?.roll_id === game.seven?.roll_id;
  const noCard = () =>
    act({ type: "no_card", player }, { seen: game, still, overtaken: (now) => !asks(now) });
  return {
    name: "last-chance",
    tone: "asks",
    body: words(
      asks(game) ? t("seven-any-card") : t("seven-wait"),
      html`${t("seven-costs", { cents: game.seven?.price })}
        <strong>${cardOrBroke(shown)}</strong>`,
    ),
    answers: [may("no_card", mine) && asks(game) && button(t("seven-no-card"), noCard, "green")],
  };
}

/** @param {Pacardy} opened */
function askWhoHasMost(opened) {
  const chosen = observable({ seats: /** @type {number[]} */ ([]) });
  /** @param {number} seat */
  const choose = (seat) => {
    const others = chosen.seats.filter((other) => other !== seat);
    chosen.seats = chosen.seats.includes(seat) ? others : [...others, seat];
  };
  openGameDialog(opened, t("end-who-has-most"), (game) => {
    if (game.phase !== "over") return null;
    const { seats } = chosen;
    const declare = () => closeAfter(declareWinner(game, seats));
    return html`<p class="hint">${t("end-tie-how")}</p>
      <div class="seat-list">
        ${contenders(game).map((seat) => button(who(seat, game.players[seat].name), () => choose(seat), "", { pressed: seats.includes(seat) }))}
      </div>
      ${button(t("end-declare", { count: seats.length }), declare, "primary", { disabled: !seats.length })}`;
  });
}

/**
 * Asks who won a game of Tally only. The shared screen also has a button for that at each seat.
 * @type {Prompter}
 */
export function whoHasMostPrompt({ game, mine }) {
  const label = mine === undefined ? t("end-tie") : t("end-choose");
  return {
    name: "most",
    tone: "asks",
    body: words(t("end-who-has-most"), t("end-count-coins")),
    answers: [may("declare_winner") && button(label, () => askWhoHasMost(game))],
  };
}

/** @type {Prompter} */
export function countPrompt({ game }) {
  return {
    name: "count",
    tone: "asks",
    body: words(t("end-count-first"), t("end-count-why", { here: may("adjust") })),
    answers: [may("adjust") && button(t("end-count"), () => countMoney(game), "green")],
  };
}

/** @param {Pacardy} game */
function podium(game) {
  const { players, winners, ranking } = game;
  const present = ranking?.filter((seat) => !players[seat].left) ?? [];
  // Where there is no room for all who are level, none of them is put above the others.
  const leftOff = present.slice(PODIUM_STEPS).map((seat) => centsOf(game, seat));
  const top = present
    .slice(0, PODIUM_STEPS)
    .filter((seat) => !leftOff.includes(centsOf(game, seat)));
  const steps = top.map((seat) => {
    const above = top.filter((other) => centsOf(game, other) > centsOf(game, seat)).length;
    return html`<li class=${winners.includes(seat) ? "first" : ""}>
      ${pawn(seat)} ${named(players[seat].name)}
      <strong .style=${`--height:${PODIUM_STEPS - 1 - above}`}>${centsOf(game, seat)}¢</strong>
    </li>`;
  });
  return html`<ol class="podium" aria-label=${t("end-podium")}>
    ${steps}
  </ol>`;
}

/** @param {Pacardy} game */
function causeOf({ ended_by: cause, players, winners, pot, declared }) {
  if (declared !== null || cause === "recount") return "counted";
  if (cause === "left") return cause;
  if (!pot) return "tally";
  return cause === "seven" && winners.every((seat) => players[seat].out) ? "everyone" : cause;
}

/** @param {Pacardy} game */
function recap(game) {
  const { biggest_pot: pot, most_sevens: sevens } = game.recap ?? {};
  const [winner] = game.winners;
  const facts = [
    pot && t("end-biggest-pot", { cents: pot.cents }),
    sevens && t("end-most-sevens", { count: sevens.count }),
    game.winners.length === 1 &&
      rich("end-wins-today", {
        name: named(game.players[winner].name),
        count: winsOf(game, winner),
      }),
  ];
  return html`<ul class="tiles recap">
    ${facts.map((fact) => (fact ? html`<li><span>${fact}</span></li>` : nothing))}
  </ul>`;
}

/** @type {Prompter} */
export function endPrompt(shown) {
  const { game } = shown;
  const more = html`${game.pot ? podium(game) : nothing}
    <p><small>${t("end-why", { cause: causeOf(game) })}</small></p>
    ${recap(game)}`;
  const counts = coinsAreOut(shown) && may("adjust");
  const declares = game.declared !== null && may("declare_winner");
  return {
    name: "end",
    body: champion(shown, more),
    answers: [
      counts && button(t("end-count"), () => countMoney(game), "calm"),
      declares && button(t("end-count-again"), () => askWhoHasMost(game), "calm"),
    ],
  };
}
