/** Lays a game's events out as the lines of the pad, with the other rolls folded between the 7s. */

/** @import {Hand, Line, RollRow, Row, Sheet} from "./types.js" */

/** @type {(row: Row) => row is RollRow} */
const isRoll = (row) => row.kind === "roll";

/**
 * @param {Hand} hand
 * @returns {Line[]}
 */
export function linesOfHand(hand) {
  /** @type {Line[]} */
  const lines = [];
  const all = hand.rows.filter(isRoll);
  let [seen, past, opens] = [0, 0, "start"];
  /** @type {RollRow[]} */
  let rolls = [];
  /** @type {RollRow | null} */
  let above = null;

  /** @param {string} closes */
  const fold = (closes) => {
    const first = seen - rolls.length;
    const after = seen
      ? { after_roll_id: all[seen - 1].roll_id }
      : { after_roll_id: 0, hand: hand.hand };
    lines.push({
      kind: "gap",
      key: `hand ${hand.hand} from ${opens} to ${closes}`,
      hand,
      rolls,
      end: { ...after, past },
      atWin: Boolean(hand.win && !hand.win.void) && seen === all.length,
      above,
      first: (first && all[first]) || null,
    });
    [rolls, opens] = [[], closes];
  };

  for (const row of hand.rows) {
    if (!isRoll(row)) {
      const key = `${row.kind} ${hand.hand} ${lines.length}`;
      fold(key);
      lines.push({ kind: "note", key, note: row });
      past++;
      continue;
    }
    if (row.total === 7) {
      fold(rollKey(row));
      lines.push({ kind: "seven", key: rollKey(row), roll: row });
      above = row;
    } else rolls.push(row);
    [seen, past] = [seen + 1, 0];
  }
  const { win } = hand;
  if (hand.rows.at(-1)?.kind !== "stop") fold(win ? "win" : "now");
  if (win) {
    const key = `win ${hand.hand} ${win.player} ${win.by_pacardy}`;
    lines.push({ kind: "win", key, hand, win, last: above });
  }
  return lines;
}

/**
 * @param {Row[]} rows from between two hands, where no roll counts
 * @returns {Line[]}
 */
export function linesBetween(rows) {
  return rows.flatMap((note) => (isRoll(note) ? [] : [{ kind: "note", key: note.kind, note }]));
}

/** @param {RollRow} roll */
export function rollKey({ roll_id, total }) {
  return `roll ${roll_id} of ${total}`;
}

/** @param {Sheet} sheet */
export function allLines({ hands }) {
  return hands.flatMap(linesOfHand);
}

/**
 * Returns the rolls that a line holds.
 * @param {Line} line
 */
export function rollsOf(line) {
  return line.kind === "gap" ? line.rolls : line.kind === "seven" ? [line.roll] : [];
}
