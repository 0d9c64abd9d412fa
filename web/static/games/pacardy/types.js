/** Describes Pacardy's state, as docs/http.md does. Only the type checker reads this file. */

/** @typedef {"quarters" | "dimes" | "nickels" | "pennies"} Coin */
/** @typedef {Record<Coin, number>} Coins */
/** @typedef {{roll_id: number, dice: number[] | null, total: number, source: string}} Roll */
/** @typedef {{from: number | "pot", to: number | "pot", coins: Coins}} Move */
/** @typedef {{give: Coins, take: Coins}} Share One seat's coins into the pot, and out of it. */
/** @typedef {{id: number, total: number | null, dice: number[] | null, this_hand: boolean}} Throw A question has no total. */
/** @typedef {{message: Message, undone: boolean, hidden_by: number | null, reached_others: boolean}} Fix */
/** @typedef {{hand: number, player: number | null, cents: number | null, by_pacardy: boolean}} Won */
/** @typedef {{hands: number, biggest_pot: {player: number, cents: number} | null, most_sevens: {count: number} | null}} Recap */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} cents
 * @property {Coins | null} coins
 * @property {boolean} out they take no part in this hand, for one of the next four reasons
 * @property {boolean} absent
 * @property {boolean} left
 * @property {boolean} broke
 * @property {boolean} waiting
 * @property {boolean} nearly_broke
 * @property {number} hands_won
 */

/**
 * @typedef {object} Seven
 * @property {number} roll_id
 * @property {number} price
 * @property {number[]} seats
 * @property {number[]} pacardy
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
 * @property {Roll | null} last_roll
 * @property {Roll[]} recent
 * @property {Throw[]} throws the last three, oldest first
 * @property {number[]} order
 * @property {boolean} early a sensor started this hand, and people may still be dealing
 * @property {boolean} too_soon it has had too few rolls for anyone to have won it
 * @property {number} sevens
 * @property {number} next_price
 * @property {{cents: number, coins: Coins | null} | null} pot
 * @property {Player[]} players
 * @property {Seven | null} seven
 * @property {Won | null} won
 * @property {number[] | null} was each seat's money before its latest change
 * @property {"seven" | "win" | "pot" | "fix" | null} was_cause
 * @property {{cents: number[]} | null} owed
 * @property {(Share | null)[] | null} errands each seat's coins for that change
 * @property {Fix | null} last_fix
 * @property {boolean} ask_count the money is to be counted before anyone is crowned
 * @property {{players: number[], pot: number} | null} should_hold
 * @property {number[]} could_save
 * @property {number[] | null} ranking the seats in the order in which they finished
 * @property {Recap | null} recap
 * @property {string | null} ended_by
 * @property {number | null} declared who had the most money, in Tally only
 */

/** @typedef {Omit<Game, "players"> & Details} Pacardy */
/** @typedef {ShownGame<Pacardy>} Shown */
/** @typedef {(shown: Shown) => Prompt} Prompter */

export {};
