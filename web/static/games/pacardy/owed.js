/** Shows who owes what after a fix, until someone says that it is done. */
import { act } from "../../core/actions.js";
import { html } from "../../core/dom.js";
import { latest, live } from "../../core/live.js";
import { openSheet } from "../../core/sheet.js";
import { allNamed } from "../../core/words.js";
import { button, words } from "../../parts/prompt.js";

/** @import {Prompt} from "../../parts/prompt.js" */
/** @import {Owed, Pacardy} from "./types.js" */

/** The felt has room for this many. */
const MOST_SENTENCES = 3;

/**
 * Returns one sentence for each amount, in two parts, such as Ann and Bo, and "add 3¢".
 * @param {Pacardy} game
 * @param {Owed} owed
 */
export function owedByAmount({ players }, { cents }) {
  const groups = [...new Set(cents)]
    .filter(Boolean)
    .map((amount) => ({ amount, seats: [...cents.keys()].filter((s) => cents[s] === amount) }))
    .sort((a, b) => a.seats.length - b.seats.length);
  const allOwe = players.every(({ left }, seat) => left || cents[seat]);
  return groups.map(({ amount, seats }, n) => {
    const rest = allOwe && n === groups.length - 1 && (n === 0 || seats.length > 2);
    const who = rest ? [n ? "Everyone else" : "Everyone"] : seats.map((seat) => players[seat].name);
    const s = who.length === 1 ? "s" : "";
    return { who, does: amount > 0 ? `add${s} ${amount}¢` : `take${s} back ${-amount}¢` };
  });
}

/**
 * @param {Pacardy} game
 * @param {Owed} owed
 */
function owedSentences(game, owed) {
  return owedByAmount(game, owed).map(({ who, does }) => html`${allNamed(who)} ${does}`);
}

/** @param {Pacardy} game */
function settle(game) {
  const still = (/** @type {Pacardy} */ now) =>
    String(now.owed?.cents) === String(game.owed?.cents);
  return act({ type: "settled" }, { seen: game, still, overtaken: (now) => !now.owed });
}

/**
 * @param {Pacardy} game
 * @param {Owed} owed
 * @returns {Prompt}
 */
export function owedPrompt(game, owed) {
  const sentences = owedSentences(game, owed);
  const lines = sentences.length > MOST_SENTENCES ? ["Each seat shows its share."] : sentences;
  const potWaits =
    game.phase !== "playing" && (owed.first || live.state?.change?.type === "win_hand");
  const then = potWaits && "Then the winner takes the pot.";
  return {
    name: "owed",
    key: owed.cents,
    tone: "owed",
    body:
      sentences.length === 1
        ? words(sentences[0], then || "That puts the coins right.")
        : words("Put the coins right", ...lines.map((s) => html`<strong>${s}</strong>`), then),
    answers: button("Done", () => settle(game), "green"),
  };
}

/**
 * A count, or going home, is taken as coming after what is owed. So that is asked for first.
 * @param {Pacardy} opened
 * @param {(game: Pacardy) => void} next
 */
export function afterSettling(opened, next) {
  const current = latest(opened) ?? opened;
  if (!current.owed) return next(current);
  openSheet("Put the coins right first", () => {
    const game = latest(opened);
    const done = async () =>
      game && (!game.owed || (await settle(game))) && afterSettling(game, next);
    return (
      game &&
      html`${game.owed && owedSentences(game, game.owed).map((s) => html`<p><strong>${s}</strong></p>`)}
      ${button("Done", done, "green")}`
    );
  });
}
