/** Describes Pacardy's state, as docs/http.md does. Only the type checker reads this file. */

/** @typedef {"quarters" | "dimes" | "nickels" | "pennies"} Coin */
/** @typedef {Record<Coin, number>} Coins */
/** @typedef {{roll_id: number, dice: number[] | null, total: number, source: string}} Roll */
/** @typedef {{from: number | "pot", to: number | "pot", coins: Coins}} Move */
/** @typedef {{give: Coins, take: Coins, swap?: boolean}} Share One seat's coins into the pot, and out of it. */
/** @typedef {{cents: number[], shares: (Share | null)[] | null, first: boolean}} Owed */
/** @typedef {{hand: number, player: number | null, cents: number | null, by_pacardy: boolean, after_seven: boolean}} Won */
/** @typedef {{hands: number, biggest_pot: {player: number, cents: number} | null, most_sevens: {count: number} | null}} Recap */
/** @typedef {{name: string, cents: number, coins: Coins | null, out: boolean, left: boolean, nearly_broke: boolean, hands_won: number}} Player */
/** @typedef {{roll_id: number, price: number, seats: number[], pacardy: number[]}} PastSeven */

/**
 * @typedef {object} SevenDetails
 * @property {number[] | null} paid
 * @property {number[]} broke
 * @property {Move[] | null} moves
 * @property {(Share | null)[] | null} shares
 * @property {Partial<Coins>} pot_change what the pot can give back for one coin of each kind
 */

/**
 * @typedef {object} Details
 * @property {number} hand
 * @property {number} starter
 * @property {{each: number, aside: number}} deal
 * @property {boolean} last_hand
 * @property {number} rolls
 * @property {Roll | null} last_roll
 * @property {Roll[]} recent
 * @property {Roll[]} uncounted
 * @property {number} unlisted_sevens
 * @property {{after_roll_id: number} | null} lull
 * @property {number} sevens
 * @property {number} next_price
 * @property {{cents: number, coins: Coins | null} | null} pot
 * @property {Player[]} players
 * @property {(PastSeven & SevenDetails) | null} seven
 * @property {PastSeven[]} hand_sevens
 * @property {boolean} mendable
 * @property {Won | null} won
 * @property {boolean} win_mendable
 * @property {Owed | null} owed
 * @property {number[]} could_save
 * @property {Recap | null} recap
 * @property {string | null} ended_by
 */

/** @typedef {Omit<import("../../core/types.js").Game, "players"> & Details} Pacardy */

export {};
