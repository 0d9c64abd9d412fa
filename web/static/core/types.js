/** Only the type checker reads this file. It exports nothing, which makes its types global. */

/**
 * Every game's state has these fields. A game's own folder adds the rest.
 * @typedef {object} Game
 * @property {number} id
 * @property {number} revision
 * @property {string} kind
 * @property {string} phase "over" once it has ended
 * @property {number} dealer
 * @property {{name: string, left?: boolean, absent?: boolean, waiting?: boolean}[]} players
 * @property {number[]} colours each seat's, which its player keeps from game to game
 * @property {number[]} winners
 * @property {Options} options
 * @property {{kind: string, players: string[], options: Options}} rematch
 */

/**
 * @typedef {object} State
 * @property {number} epoch
 * @property {number} version
 * @property {Source[]} sources
 * @property {Question[]} questions
 * @property {Game | null} game
 * @property {Record<"undo" | "redo", {message: Message, screen: string | null} | null>} steps
 * @property {{event: string, player: string | null, cents: number | null, game: number}[]} events what this version brought about
 * @property {LastGame | null} return_to the game that was in play before this past one was reopened
 * @property {LastGame | null} last_game the one before, while nothing has happened in this one
 * @property {{version: number, type: string, message: Message | null} | null} change
 * @property {{code: string, message: Message}[]} notices
 * @property {boolean} simulated
 * @property {boolean} idle
 * @property {number | null} due the roll that people are to pay for now
 * @property {number} code_version
 * @property {Moment | null} moment
 */

/**
 * The moment holds what depends on the time, in a game with dice. A new state comes when it ends.
 * @typedef {object} Moment
 * @property {boolean} paying the latest 7 is being paid now
 * @property {boolean} fresh it was called only seconds ago
 * @property {number[]} ask_card seats whose win may have been with a Pacardy card
 * @property {string | null} tapped_on the screen that entered the 7 that is being paid
 * @property {boolean} ask_which_seven a card may be for a 7 that nobody has entered yet
 */

/** @typedef {{id: string, args?: Record<string, unknown>}} Message */
/** @typedef {{id: number, kind: string, title: string, players: string[], phase: string}} LastGame */
/** @typedef {{kind: string, status: "ready" | "unsure" | "paused" | "lost", message: Message | null, waiting?: boolean}} Source */
/** @typedef {Record<string, number | boolean | null | undefined>} Options */
/** @typedef {{type: string} & Record<string, unknown>} Action */
/** @typedef {{kind: string, title: string, guide: any}} Kind */
/** @typedef {unknown} View Anything that html`` can draw. */
/** @typedef {keyof typeof import("../parts/icons.js").ICONS} IconName */

/**
 * This is all that a board is drawn from.
 * @template {Game} G
 * @typedef {{game: G, state: State, mine?: number}} ShownGame `mine` is the seat whose phone this is.
 */

/**
 * A prompt is the one thing that the board says at a time: large words, and up to three answers.
 * @typedef {object} Prompt
 * @property {string} name the kind of moment, which is also its class
 * @property {unknown} [key] tells one moment of that kind from the next
 * @property {"asks" | "pay"} [tone] its colours
 * @property {View} body a box of class "fit fill"
 * @property {View[]} [answers] those that are falsy are left out
 */

/**
 * A question is a sensor's doubt about a roll.
 * @typedef {object} Question
 * @property {number} id
 * @property {number[] | null} guess
 * @property {Message} message why it asks
 * @property {string | null} picture
 * @property {number} throws_ago
 * @property {{total: number} | null} after the roll before it
 * @property {boolean} again it may be the roll that was just tapped
 * @property {number} skipped how many older doubts it stands for
 */

/**
 * A summary is a row of the history.
 * @typedef {object} Summary
 * @property {number} id
 * @property {string} kind
 * @property {string} title
 * @property {string} started
 * @property {string} phase
 * @property {string[]} players
 * @property {number[]} winners
 * @property {(number | null)[]} points
 * @property {"cents" | "hands" | "cards"} unit
 * @property {number[]} seats
 * @property {number[]} went_home
 * @property {number[]} [came_late]
 * @property {number[]} [colours]
 * @property {boolean} [damaged]
 */

/**
 * A draft is a game that is being set up.
 * @typedef {object} Draft
 * @property {number} players how many
 * @property {Options} options only those that were chosen
 * @property {any} guide from /api/kinds
 * @property {(changes: Options) => void} set
 * @property {(rest: View) => View} more ends the game's options, with the rest of them behind "More"
 */

/**
 * A game's folder gives the pages this, as the default export of its index.js.
 * @template {Game} [G=any]
 * @typedef {object} GameView
 * @property {() => string} tagline a few words for the new-game screen
 * @property {boolean} [usesDice] whether a camera or tray has anything to count
 * @property {Options} [defaults] options that a new game has unless others are chosen
 * @property {(draft: Draft) => View} options the game's part of the new-game screen
 * @property {(game: G) => View} headline the line in the top bar
 * @property {(shown: ShownGame<G>, newGame: () => void) => View} board
 * @property {(shown: ShownGame<G>, before: ShownGame<G>) => void} react calls out a change seen live
 * @property {(game: G) => Key[]} [keys]
 * @property {(game: G) => MenuItem[]} [menu] at most three
 * @property {Options} [resets] options that go back to these values in a new set-up, and when the number of players changes
 * @property {boolean} [takesLatecomers] whether it has the actions `join` and `rejoin`
 * @property {(past: Summary) => View} [corrections] buttons on a past game's page
 * @property {() => Promise<Rules>} rules
 * @property {() => Promise<{default: (sheet: any) => View}>} [sheet] draws /api/games/ID/sheet
 * @property {() => Promise<{default: (past: Summary & {game: G, story: any, rolls: unknown[]}) => View}>} [charts]
 */

/** @typedef {{keys: string[], label?: string, does: string, run: (key: string) => void, needs?: string}} Key */
/** @typedef {{label: string, icon: IconName, run: () => unknown, needs?: string}} MenuItem `needs` is for `may`: "manage" if left out */
/** @typedef {{picture: View, title: string, text: View}} Lesson One of How to play's five pictures. */
/** @typedef {{default: (guide: any) => View, lessons: (guide: any) => Lesson[]}} Rules `default` draws the rulings. */
