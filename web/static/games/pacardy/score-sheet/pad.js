/** Draws the score sheet as the pencil kept it: a row for each 7, and a column for each player. */
import { html, keyed, nothing } from "../../../core/dom.js";
import { allNamed, counted, named } from "../../../core/words.js";
import { icon, pawn, seatColours } from "../../../parts/icons.js";
import { linesBetween, linesOfHand } from "./lines.js";

/** @import {View} from "../../../core/types.js" */
/** @import {Gap, Hand, Line, NoteLine, Part, SevenLine, Sheet, WinLine} from "./types.js" */

/**
 * A pencil makes the sheet mendable. Without one it is only read.
 * @typedef {object} Pencil
 * @property {(line: Line, part?: Part) => boolean} isUnfolded
 * @property {(line: Line, part?: Part) => void} unfold or folds it again
 * @property {(line: SevenLine, seat: number) => void} mark
 * @property {(line: Line) => View} mends what stands under a line, if it is unfolded
 */

/** @typedef {{sheet: Sheet, pencil?: Pencil}} Pad */

/** A gap lists the totals of this many rolls at most. */
const MOST_LISTED = 8;

/** @type {(pad: Pad, content: View, style?: string) => View} */
const across = ({ sheet }, content, style = "") =>
  html`<tr class=${style}>
    <td colspan=${sheet.players.length + 1}><div class="across">${content}</div></td>
  </tr>`;

/** @param {string | undefined} reason */
function whyVoid(reason) {
  return reason ? html`<small class="why-void">Does not count. ${reason}</small>` : nothing;
}

/**
 * @param {Pad} pad
 * @param {Line} line
 * @param {View} content
 * @param {string} label
 * @param {Part} [part]
 */
function unfolding({ pencil }, line, content, label, part) {
  if (!pencil) return html`<span class="entry">${content}</span>`;
  return html`<button
    class="entry"
    aria-expanded=${pencil.isUnfolded(line, part)}
    @click=${() => pencil.unfold(line, part)}
  >
    ${content} <span class="visually-hidden">${label}</span>
  </button>`;
}

/**
 * @param {Pad} pad
 * @param {SevenLine} line
 * @param {number} seat
 */
function cell({ sheet, pencil }, line, seat) {
  const { seven } = line.roll;
  if (!sheet.money || !seven) return nothing;
  const played = seven.pacardy.includes(seat);
  if (!played && !seven.seats.includes(seat)) return nothing;
  const broke = !seven.cancelled && seven.broke.includes(seat);
  const content = played
    ? html`${icon("cards")} <small>card</small>`
    : html`${seven.paid?.[seat] ?? 0}¢ ${broke ? html`<small>broke</small>` : nothing}`;
  const style = `entry cell ${played ? "played" : ""}`;
  if (!pencil) return html`<span class=${style}>${content}</span>`;
  const { name } = sheet.players[seat];
  return html`<button
    class=${style}
    aria-expanded=${played ? pencil.isUnfolded(line, seat) : nothing}
    @click=${() => (played ? pencil.unfold(line, seat) : pencil.mark(line, seat))}
  >
    ${content}
    <span class="visually-hidden">
      ${played ? `Take back ${name}’s card` : `Mark a Pacardy card for ${name}`}
    </span>
  </button>`;
}

/**
 * @param {Pad} pad
 * @param {SevenLine} line
 */
function sevenRow(pad, line) {
  const { seven, read_as: read, void: reason } = line.roll;
  const price = seven?.price ? html`<span>${seven.price}¢</span>` : nothing;
  const head = html`<b class="seven-stamp">7</b> ${price}`;
  const remarks = [
    reason && whyVoid(reason),
    seven?.cancelled && html`<small>Nobody pays for this 7.</small>`,
    read && html`<small>It was read as ${read.join(" and ")}.</small>`,
  ].filter(Boolean);
  return html`<tr class="seven-line ${reason ? "void" : ""}">
      <th scope="row">${unfolding(pad, line, head, "Change or remove it")}</th>
      ${pad.sheet.players.map((_, seat) => html`<td>${cell(pad, line, seat)}</td>`)}
    </tr>
    ${remarks.length ? across(pad, remarks, "remark") : nothing}`;
}

/**
 * @param {Pad} pad
 * @param {Gap} gap
 */
function gapRow(pad, gap) {
  const { rolls, atWin } = gap;
  const count = counted(rolls.length, "other roll");
  if (!pad.pencil) {
    const totals = rolls.map(({ total, read_as: read }) =>
      read ? `${total} (read as ${read.join(" and ")})` : total,
    );
    const list = html`<details>
      <summary>${count}</summary>
      ${totals.join(", ")}
    </details>`;
    return rolls.length ? across(pad, list, "gap-line") : nothing;
  }
  const listed =
    rolls.length > MOST_LISTED ? count : `Rolled ${rolls.map(({ total }) => total).join(", ")}`;
  const add = html`${icon("plus")} <span>Add a 7${atWin ? "" : ", or end the hand"}</span>`;
  const rolled = html`${icon("dice")} <span>${listed}</span>`;
  const folded = rolls.length
    ? unfolding(pad, gap, rolled, "Change another roll", "rolls")
    : nothing;
  return across(
    pad,
    html`<div class="halves">${unfolding(pad, gap, add, "")} ${folded}</div>`,
    "gap-line",
  );
}

/**
 * @param {Pad} pad
 * @param {WinLine} line
 */
function winRow(pad, line) {
  const { player, cents, by_pacardy: card, void: reason } = line.win;
  const name = player === null ? "Somebody" : named(pad.sheet.players[player].name);
  const prize = pad.sheet.money && cents !== null && !reason ? `${cents}¢` : "the hand";
  const content = html`${icon("crown")}
    <span>${name} won ${prize}${card ? " with a Pacardy card" : ""} ${whyVoid(reason)}</span>
    ${pad.pencil ? icon("pencil") : nothing}`;
  const style = `win-line ${reason ? "void" : ""}`;
  return across(pad, unfolding(pad, line, content, "Change the winner"), style);
}

/**
 * @param {Pad} pad
 * @param {string} title
 * @param {(number | null)[]} cents
 */
function centsRow({ sheet }, title, cents) {
  return html`<tr class="cents-line">
    <th scope="row">${title}</th>
    ${sheet.players.map((_, seat) => html`<td>${typeof cents[seat] === "number" ? `${cents[seat]}¢` : ""}</td>`)}
  </tr>`;
}

/** @param {number} cents a later fix would have given this much more to someone who went home */
function madeUp(cents) {
  if (!cents) return nothing;
  return cents > 0 ? `The other ${cents}¢ stayed in the game.` : `The others made up ${-cents}¢.`;
}

/**
 * @param {Pad} pad
 * @param {NoteLine} line
 */
function noteRow(pad, { note }) {
  const { kind, player, level = [], cents, left_behind: rest = 0, void: reason } = note;
  const name = allNamed([player ?? [], level].flat().map((seat) => pad.sheet.players[seat].name));
  const purse = pad.sheet.money && typeof cents === "number" ? ` with ${cents}¢` : "";
  const words = {
    question: "A roll that nobody has named yet.",
    count: "The money was counted.",
    leave: html`${name} went home${purse}. ${madeUp(rest)}`,
    join: html`${name} joined${purse}.`,
    rejoin: html`${name} came back.`,
    broke: html`${name} went broke.`,
    declared: html`${name} had the most money.`,
    stop: "The game was stopped.",
  }[kind];
  if (Array.isArray(cents) && !reason) return centsRow(pad, "Counted", cents);
  return across(pad, html`<span>${words} ${whyVoid(reason)}</span>`, "note-line");
}

/**
 * @param {Pad} pad
 * @param {Line} line
 */
function lineRows(pad, line) {
  const mends = pad.pencil?.mends(line);
  const row =
    line.kind === "seven"
      ? sevenRow(pad, line)
      : line.kind === "gap"
        ? gapRow(pad, line)
        : line.kind === "win"
          ? winRow(pad, line)
          : noteRow(pad, line);
  return keyed(line.key, html`${row} ${mends ? across(pad, mends, "unfolded") : nothing}`);
}

/**
 * @param {Pad} pad
 * @param {Hand} hand
 */
function lastPotRow(pad, { hand }) {
  const { last_pot: pot, players, money } = pad.sheet;
  if (!money || pot?.hand !== hand) return nothing;
  const who =
    pot.player === null ? "The winners shared" : html`${named(players[pot.player].name)} took`;
  return across(pad, html`<span>${who} the last pot, ${pot.cents}¢.</span>`, "note-line");
}

/**
 * @param {Pad} pad
 * @param {Hand} hand
 */
function handRows(pad, hand) {
  const { money, players } = pad.sheet;
  const pot = money && !hand.win && hand.pot ? html`<span>Pot: ${hand.pot}¢</span>` : nothing;
  return html`<tbody class=${hand.void ? "void" : ""} data-hand=${hand.hand}>
    <tr class="hand-line">
      <th scope="rowgroup" colspan=${players.length + 1}>
        <div class="across"><b>Hand ${hand.hand}</b> ${pot} ${whyVoid(hand.void)}</div>
      </th>
    </tr>
    ${linesOfHand(hand).map((line) => lineRows(pad, line))} ${lastPotRow(pad, hand)}
    ${money && hand.cents && !hand.void ? centsRow(pad, "Money", hand.cents) : nothing}
    ${linesBetween(hand.after).map((line) => lineRows(pad, line))}
  </tbody>`;
}

/**
 * @param {Sheet} sheet
 * @param {Pencil} [pencil]
 */
export function scorePad(sheet, pencil) {
  const pad = { sheet, pencil };
  const colours = seatColours(sheet.players.map(({ colour }) => colour));
  return html`<div class="score-pad" tabindex="0" role="group" aria-label="The hands">
    <table .style=${colours}>
      <thead>
        <tr>
          <th scope="col">Price</th>
          ${sheet.players.map(
            ({ name }, seat) => html`<th scope="col">${pawn(seat)} ${named(name)}</th>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${linesBetween(sheet.before).map((line) => lineRows(pad, line))}
      </tbody>
      ${sheet.hands.map((hand) => handRows(pad, hand))}
    </table>
  </div>`;
}
