/** Draws what unfolds under a line of the score sheet. Each button there is a whole mend. */
import { html, nothing } from "../../../core/dom.js";
import { named } from "../../../core/words.js";
import { dice } from "../../../parts/dice.js";
import { TOTALS } from "../../../parts/dice-pad.js";
import { icon, who } from "../../../parts/icons.js";
import { button } from "../../../parts/prompt.js";
import { offerReport } from "../../../parts/report.js";
import { rollKey, rollsOf } from "./lines.js";

/** @import {Action, View} from "../../../core/types.js" */
/** @import {Gap, Line, Part, RollRow, SevenLine, Sheet, WinLine} from "./types.js" */

/**
 * @typedef {object} Desk
 * @property {Sheet} sheet
 * @property {(key: string, action: Action) => Promise<boolean>} mend the key is of what it mends
 */

/** @type {(title: View, content: View) => View} */
const group = (title, content) =>
  html`<fieldset>
    <legend>${title}</legend>
    <div class="choices">${content}</div>
  </fieldset>`;

/**
 * @param {Sheet} sheet
 * @param {number[]} seats
 * @param {(seat: number) => unknown} choose
 */
function seatKeys({ players }, seats, choose) {
  return seats.map((seat) => button(who(seat, players[seat].name), () => choose(seat)));
}

/**
 * Returns those who could have won after a 7, or everyone if the hand had had none.
 * @param {Sheet} sheet
 * @param {RollRow | null} roll
 */
function dealtIn({ players }, roll) {
  return roll?.seven?.seats ?? [...players.keys()];
}

/**
 * Shows what is known of a roll: the camera's picture, the dice, and what was first read.
 * @param {Sheet} sheet
 * @param {RollRow} roll
 */
function proof({ game }, { roll_id, picture, dice: faces, read_as: read }) {
  const source = `/api/games/${game}/rolls/${roll_id}/picture`;
  if (!picture && !faces && !read) return nothing;
  return html`<div class="proof">
    ${picture ? html`<img src=${source} alt="The dice, as the camera saw them" />` : nothing}
    ${faces ? dice(faces) : nothing}
    ${read ? html`<small>It was read as ${read.join(" and ")}.</small>` : nothing}
  </div>`;
}

/**
 * @param {Desk} desk
 * @param {RollRow} roll
 */
function rollMends({ sheet, mend }, roll) {
  /** @param {object} to */
  const correct = async (to) => {
    const done = await mend(rollKey(roll), { type: "correct", roll_id: roll.roll_id, ...to });
    if (done && roll.source === "camera") offerReport();
  };
  return html`<fieldset class="roll-mends" data-roll=${roll.roll_id}>
    <legend>
      Not ${[8, 11].includes(roll.total) ? "an" : "a"} ${roll.total}? Tap what it was.
    </legend>
    ${proof(sheet, roll)}
    <div class="totals-line">
      ${TOTALS.filter((total) => total !== roll.total).map((total) =>
        button(total, () => correct({ total }), total === 7 ? "primary" : ""),
      )}
      ${button("Remove it", () => correct({ strike: true }), "remove")}
    </div>
  </fieldset>`;
}

/**
 * @param {Desk} desk
 * @param {Gap} gap
 */
function endMends({ sheet, mend }, { key, hand: { hand, win }, end, above }) {
  const wins = (/** @type {object} */ how) => (/** @type {number} */ player) =>
    mend(key, { type: "win_hand", player, ...how });
  const onCard = wins({ by_pacardy: true, after_roll_id: above?.roll_id });
  const carded = sheet.money ? (above?.seven?.pacardy ?? []) : [];
  const move = () => mend(key, { type: "correct_win", hand, after_roll_id: end.after_roll_id });
  const everyone = seatKeys(sheet, dealtIn(sheet, above), wins(end));
  return html`${win && win.player !== null ? button(html`<span>Move ${named(sheet.players[win.player].name)}’s win up to here</span>`, move) : nothing}
  ${group(`Did ${win ? "another" : "the"} hand end here? Tap who won.`, everyone)}
  ${carded.length ? group("Or won with their card on the 7 above:", seatKeys(sheet, carded, onCard)) : nothing}`;
}

/**
 * @param {Desk} desk
 * @param {Gap} gap
 */
function gapMends(desk, gap) {
  const { key, end, first, atWin } = gap;
  const add = () => desk.mend(key, { type: "insert_roll", total: 7, ...end });
  const begin = () => desk.mend(key, { type: "start_at", roll_id: first?.roll_id });
  return html`<div class="choices">
      ${button(html`${icon("plus")} Add a 7 here`, add, "primary")}
      ${first ? button("The hand began here", begin) : nothing}
    </div>
    ${atWin ? nothing : endMends(desk, gap)} `;
}

/**
 * @param {Desk} desk
 * @param {WinLine} line
 */
function winMends({ sheet, mend }, { key, hand: { hand }, win, last }) {
  const correct = (/** @type {object} */ to) => mend(key, { type: "correct_win", hand, ...to });
  const others = dealtIn(sheet, last).filter((seat) => seat !== win.player);
  const card = `The last card was a ${win.by_pacardy ? "number" : "Pacardy"} card`;
  return html`${group(
      "Did someone else win? Tap them.",
      seatKeys(sheet, others, (player) => correct({ player })),
    )}
    <div class="choices">
      ${sheet.money && last ? button(card, () => correct({ by_pacardy: !win.by_pacardy })) : nothing}
      ${button("Nobody won: the hand went on", () => correct({ strike: true }))}
    </div>`;
}

/**
 * @param {Desk} desk
 * @param {SevenLine} line
 * @param {number} player
 */
function cardMends({ sheet, mend }, { key, roll: { roll_id } }, player) {
  const takeBack = () => mend(key, { type: "pacardy", player, roll_id, played: false });
  return group(
    html`${named(sheet.players[player].name)} has a Pacardy card on this 7.`,
    button("Take the card back", takeBack),
  );
}

/**
 * @param {Desk} desk
 * @param {Line} line
 * @param {Part} [part]
 * @returns {View} null if there is nothing to mend
 */
export function mendsOf(desk, line, part) {
  if (line.kind === "win") return winMends(desk, line);
  if (line.kind === "gap" && part !== "rolls") return gapMends(desk, line);
  if (line.kind === "seven" && typeof part === "number") {
    return line.roll.seven?.pacardy.includes(part) ? cardMends(desk, line, part) : null;
  }
  const rolls = rollsOf(line);
  return rolls.length ? rolls.map((roll) => rollMends(desk, roll)) : null;
}
