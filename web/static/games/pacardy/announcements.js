/** Decides which sounds play and what the voice says: to everyone, or to a phone's own player. */
import { cue } from "../../core/sound.js";
import { say, voiceChoice } from "../../core/voice.js";
import { t } from "../../core/words.js";
import { callWinners } from "../../parts/champion.js";
import { ask } from "../../parts/questions.js";
import { namesOf } from "../../parts/seats.js";
import { errandInWords } from "./coins.js";
import { gains } from "./flying-coins.js";
import { fixInWords } from "./notes.js";
import * as select from "./selectors.js";
import { swapInWords } from "./seven.js";

/** @import {Shown} from "./types.js" */

/** @typedef {(shown: Shown, before: Shown) => void} Announcer */

/** Coins clink this many seconds after a 7's sting, as they land in the pot. */
const LANDING = 0.6;

/** @type {Announcer} */
function announceRoll({ game }, { game: earlier }) {
  const roll = game.recent.at(-1);
  if (!roll || roll.total === 7 || roll.roll_id <= (earlier.last_roll?.roll_id ?? 0)) return;
  const { total, dice } = roll;
  cue("roll");
  if (voiceChoice() !== "totals") return;
  say(dice && dice[0] === dice[1] ? t("call-double", { face: dice[0], total }) : `${total}.`);
}

/** @type {Announcer} */
function announceSeven({ game, state, mine }, before) {
  const { seven, could_save: broke } = game;
  if (!seven || !state.due || state.due === before.state.due) return;
  cue("seven", { price: seven.price });
  if (game.pot) cue("coins", { after: LANDING });
  if (mine === undefined || !seven.seats.includes(mine)) {
    say(t("call-seven", { turn: game.sevens % 3, cents: seven.price }));
    if (broke.length) say(t("seven-card-or-broke", { names: namesOf(game, broke) }));
    return;
  }
  say(t("call-seven-own", { cents: seven.paid?.[mine] ?? seven.price }));
  const share = game.errands?.[mine];
  if (broke.includes(mine)) say(t("seven-you-card-or-broke"));
  else if (share) say([...swapInWords(game, seven, mine), errandInWords(share)].join(" "));
}

/** @type {Announcer} */
function announceCards({ game: { seven, players }, mine }, { game: earlier }) {
  if (!seven || seven.roll_id !== earlier.seven?.roll_id) return;
  const played = seven.pacardy.filter((seat) => !earlier.seven?.pacardy.includes(seat));
  if (played.length) cue("pacardy");
  for (const seat of played) {
    say(seat === mine ? t("call-card-own") : t("call-card", { name: players[seat].name }));
  }
}

/** @type {Announcer} */
function announceHand({ game, mine }, { game: earlier }) {
  if (game.won?.hand !== earlier.hand || earlier.won?.hand === earlier.hand) return;
  const { player, cents } = game.won;
  if (player === null) return say(t("call-hand-over"));
  const { name } = game.players[player];
  cue(cents ? "sweep" : "win");
  if (player === mine) say(cents ? t("call-hand-won-own", { cents }) : t("deal-you-won"));
  else say(cents ? t("call-hand-won", { name, cents }) : t("deal-won", { name }));
  if (game.phase !== "dealing") return;
  const dealer = game.players[game.dealer].name;
  say(game.dealer === mine ? t("deal-you-deal") : t("deal-deals", { name: dealer }));
}

/** @type {Announcer} */
function announceFix(shown, { game: earlier }) {
  const { game, mine } = shown;
  const moved = gains(game, earlier);
  if (moved.some(Boolean) && game.was_cause === "pot") cue("sweep");
  if (!game.last_fix) return;
  if (moved.some(Boolean)) cue("coins");
  else if (JSON.stringify(game.last_fix) === JSON.stringify(earlier.last_fix)) return;
  say(fixInWords(shown).join(" "));
  if (mine !== undefined && moved[mine] && !shown.state.return_to)
    say(t("call-you-have", { cents: select.centsOf(game, mine) }));
}

/** @type {Announcer} */
function announcePeople(shown, before) {
  const { game, mine } = shown;
  for (const [seat, { name, left, absent }] of game.players.entries()) {
    const wasHere = before.game.players[seat]?.left === false;
    if (absent || left !== wasHere) continue;
    say(left ? t("call-leaves", { name }) : t("call-arrives", { name }));
  }
  /** @type {(at: Shown, seat: number) => boolean} */
  const isBroke = (at, seat) => at.game.players[seat]?.broke && !select.atRisk(at).includes(seat);
  const broke = [...game.players.keys()].filter((n) => isBroke(shown, n) && !isBroke(before, n));
  if (!broke.length) return;
  if (game.phase !== "over") cue("sad");
  if (mine !== undefined && broke.includes(mine)) say(t("call-broke-own"));
  else say(t("call-broke", { names: namesOf(game, broke), count: broke.length }));
}

/** @type {Announcer} */
function announceEnd(shown, before) {
  /** @param {Shown} at */
  const winners = (at) => select.isDecided(at) && String(at.game.winners);
  /** @param {Shown} at */
  const counts = (at) => select.awaitsCount(at) && !select.isLastChance(at.game);
  if (winners(shown) && winners(shown) !== winners(before)) callWinners(shown);
  if (select.awaitsWinner(shown.game) && !select.awaitsWinner(before.game))
    ask(t("end-who-has-most"));
  if (counts(shown) && !counts(before)) ask(t("end-count-first"));
}

/**
 * Each sound follows from what is true now and was not before, so a slow screen that skips a state
 * misses none.
 * @type {Announcer}
 */
export function announce(shown, before) {
  announceRoll(shown, before);
  announceSeven(shown, before);
  announceCards(shown, before);
  announceHand(shown, before);
  announceFix(shown, before);
  announcePeople(shown, before);
  announceEnd(shown, before);
}
