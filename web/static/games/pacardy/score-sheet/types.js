/** Describes the answer of /api/games/ID/sheet. Only the type checker reads this file. */

/**
 * @typedef {object} Seven
 * @property {number | null} price null if the 7 is void
 * @property {number[]} seats those who were in the hand
 * @property {number[]} pacardy
 * @property {number[] | null} paid
 * @property {number[]} broke
 * @property {boolean} cancelled the hand was won with a card on it
 */

/**
 * @typedef {object} RollRow
 * @property {"roll"} kind
 * @property {number} roll_id
 * @property {number} total
 * @property {number[] | null} dice
 * @property {string} source
 * @property {number[] | null} read_as
 * @property {boolean} picture
 * @property {string} void why it has no effect for now, or ""
 * @property {Seven | null} seven
 */

/**
 * @typedef {object} NoteRow
 * @property {"question" | "count" | "leave" | "join" | "rejoin" | "broke" | "declared" | "stop"} kind
 * @property {number} [player]
 * @property {number[]} [level] others who had as much money
 * @property {number | number[] | null} [cents]
 * @property {number} [left_behind] what a later mend would have added to a leaver's cents
 * @property {string} [void]
 */

/** @typedef {RollRow | NoteRow} Row */
/** @typedef {{player: number | null, cents: number | null, by_pacardy: boolean, void: string}} Win */

/**
 * @typedef {object} Hand
 * @property {number} hand
 * @property {string} void
 * @property {Row[]} rows
 * @property {Win | null} win
 * @property {Row[]} after what happened before the next hand began
 * @property {number | null} pot
 * @property {(number | null)[] | null} cents
 */

/**
 * @typedef {object} Sheet
 * @property {number} game
 * @property {number} revision
 * @property {boolean} money
 * @property {string} phase
 * @property {number[]} winners
 * @property {{name: string, colour: number}[]} players
 * @property {{hand: number, player: number | null, cents: number} | null} last_pot
 * @property {Row[]} before
 * @property {Hand[]} hands
 */

/** @typedef {{key: string}} Place The key changes with what the line says, so a mend can tell that another screen came first. */

/**
 * A gap lies between two rows, and holds the other rolls.
 * @typedef {object} GapDetails
 * @property {"gap"} kind
 * @property {Hand} hand
 * @property {RollRow[]} rolls
 * @property {boolean} atWin no roll lies between it and the hand’s win
 * @property {{hand?: number, after_roll_id: number, past: number}} end where it ends, as an action says it
 * @property {RollRow | null} above the 7 before it
 * @property {RollRow | null} first the first roll in it or after it, unless the hand began with that
 */

/** @typedef {Place & GapDetails} Gap */
/** @typedef {Place & {kind: "seven", roll: RollRow}} SevenLine */
/** @typedef {Place & {kind: "win", hand: Hand, win: Win, last: RollRow | null}} WinLine */
/** @typedef {Place & {kind: "note", note: NoteRow}} NoteLine */
/** @typedef {number | "rolls"} Part A seat’s card on a 7, or a gap’s rolls, unfolds by itself. */
/** @typedef {Gap | SevenLine | WinLine | NoteLine} Line */

export {};
