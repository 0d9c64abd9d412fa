openapi: 3.1.0
info:
  title: Pacardy Companion
  version: "2"
  description: http.md says what the actions and the state mean, and which fields a script may rely on. Answers may gain fields.
security: [{ code: [] }]

paths:
  /api/state:
    get:
      summary: The state
      security: []
      responses: &state
        "200": { $ref: "#/components/responses/State" }
        default: &refusal { $ref: "#/components/responses/Refusal" }
  /api/events:
    get:
      summary: The state at once, and after each change
      security: []
      parameters:
        - { name: ping, in: query, schema: { type: string }, description: "Heartbeats as `ping` events, which a page can see" }
      responses:
        "200": { description: One `data:` line for each state, content: { text/event-stream: {} } }
        default: *refusal
  /api/actions:
    post:
      summary: Apply one action
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Action" } } } }
      responses: *state
  /api/preview:
    get:
      summary: For the pages. The game as one player's action, such as `leave`, would leave it. Nothing changes.
      parameters: [{ name: type, in: query, schema: { type: string } }, { name: player, in: query, schema: { type: integer } }]
      responses:
        "200": { description: "The game, without `id` and `revision`", content: { application/json: {} } }
        default: *refusal
  /api/games:
    post:
      summary: Start a game. A repeated `id` answers 200.
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/NewGame" } } } }
      responses:
        "200": { $ref: "#/components/responses/State" }
        "201": { $ref: "#/components/responses/State" }
        default: *refusal
    get:
      summary: Games, newest first
      security: []
      parameters: &paging
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 200, default: 50 } }
        - { name: before, in: query, schema: { type: integer }, description: The last id of the page before }
      responses:
        "200":
          description: A page of games
          content:
            application/json:
              schema: { required: [games], properties: { games: { type: array, items: { $ref: "#/components/schemas/Summary" } } } }
        default: *refusal
  /api/games/{game}:
    parameters: &game [{ name: game, in: path, required: true, schema: { type: integer } }]
    get:
      summary: One game, whole
      security: []
      responses:
        "200": { description: The game, content: { application/json: { schema: { $ref: "#/components/schemas/Record" } } } }
        default: *refusal
    delete: { summary: Delete a game, responses: *state }
  /api/games/{game}/reopen:
    parameters: *game
    post:
      summary: Make any game the game in play again, with its undo
      requestBody:
        content: { application/json: { schema: { properties: { id: { type: string }, replaces: { type: integer } }, description: As for a new game } } }
      responses: *state
  /api/games/{game}/sheet:
    parameters: *game
    get:
      summary: The score sheet of any game of Pacardy
      security: []
      parameters: [{ name: since, in: query, schema: { type: string }, description: "The `since` of an earlier answer. Only the hands from `from_hand` on are then sent." }]
      responses:
        "200": { description: The sheet, content: { application/json: { schema: { $ref: "#/components/schemas/Sheet" } } } }
        default: *refusal
  /api/games/{game}/winner:
    parameters: *game
    post:
      summary: Name the winner of any game of Tough Luck, or of Pacardy without money
      requestBody:
        required: true
        content: { application/json: { schema: { required: [player], properties: { player: { type: integer, minimum: 0, maximum: 7 } } } } }
      responses: *state
  /api/games/{game}/rolls:
    parameters: *game
    get:
      summary: A game's rolls, latest in play first
      security: []
      parameters: *paging
      responses:
        "200":
          description: A page of rolls
          content:
            application/json:
              schema: { required: [rolls], properties: { rolls: &rolls { type: array, items: { $ref: "#/components/schemas/Roll" } } } }
        default: *refusal
  /api/games/{game}/rolls.csv:
    parameters: *game
    get:
      summary: A game's rolls, in the order of play
      security: []
      responses: &csv
        "200": { description: For a spreadsheet, content: { text/csv: {} } }
        default: *refusal
  /api/export.csv:
    get: { summary: A row for each player of each game, security: [], responses: *csv }
  /api/export.json:
    get:
      summary: Every game, whole
      security: []
      responses:
        "200":
          description: The games
          content:
            application/json:
              schema: { required: [games], properties: { games: { type: array, items: { $ref: "#/components/schemas/Record" } } } }
        default: *refusal
  /api/wins:
    get:
      summary: Each player's finished games and wins
      security: []
      responses: &wins
        "200":
          description: Most wins first
          content: { application/json: { schema: { required: [players], properties: { players: { type: array, items: { required: [name, games, wins, merged] } } } } } }
        default: *refusal
  /api/wins/merge:
    post:
      summary: Count a misspelt name's wins under another, or with null, under its own again
      requestBody:
        required: true
        content: { application/json: { schema: { required: [name, into], properties: { name: { type: string }, into: { type: [string, "null"] } } } } }
      responses: *wins
  /api/webhooks:
    get:
      summary: How each --webhook is doing, without its address
      security: []
      responses:
        "200":
          description: One entry for each flag, in their order
          content: { application/json: { schema: { required: [webhooks], properties: { webhooks: { type: array, items: { required: [sent, lost, waiting, trouble] } } } } } }
        default: *refusal
  /api/kinds:
    get:
      summary: The games that the app knows
      security: []
      responses:
        "200":
          description: Each with what a page needs to explain it
          content: { application/json: { schema: { required: [kinds], properties: { kinds: { type: array, items: { required: [kind, title, guide] } } } } } }
        default: *refusal
  /api/questions/{question}/picture:
    parameters: [{ name: question, in: path, required: true, schema: { type: integer } }]
    get:
      summary: The dice of an open question
      responses: &jpeg
        "200": { description: The picture, content: { image/jpeg: {} } }
        default: *refusal
  /api/games/{game}/rolls/{roll}/picture:
    parameters: [{ name: game, in: path, required: true, schema: { type: integer } }, { name: roll, in: path, required: true, schema: { type: integer } }]
    get: { summary: "The dice of a camera's roll in one of the last three games in play, or 404", responses: *jpeg }
  /api/record:
    get:
      summary: How the camera and the tray have read, over all games
      security: []
      responses:
        "200": { description: Numbers of rolls, content: { application/json: { schema: &record { required: [read, asked, corrected, added] } } } }
        default: *refusal
  /api/access:
    get:
      summary: Whether this sender may make changes, and the `address` at which other screens find the app
      security: []
      responses: &access
        "200": { description: The answer, content: { application/json: { schema: { required: [allowed], properties: { allowed: &flag { type: boolean } } } } } }
        default: *refusal
    post:
      summary: Let this browser in, by a cookie
      security: []
      requestBody: { required: true, content: { application/json: { schema: { required: [code], properties: { code: &text { type: string } } } } } }
      responses: *access
  /api/link:
    get:
      summary: "The app's link. `others` has its addresses on the computer's other networks, likeliest first."
      responses:
        "200": { description: With and without the code, content: { application/json: { schema: { required: [address, others, code, link] } } } }
        default: *refusal
  /api/link.svg:
    get:
      summary: The link as a QR code
      parameters: &address [{ name: address, in: query, schema: { type: string }, description: "One of the link's `others`. Any other is 404." }]
      responses:
        "200": { description: The drawing, content: { image/svg+xml: {} } }
        default: *refusal
  /api/settings:
    get:
      summary: The app's settings
      responses: &settings
        "200": { description: The settings, content: { application/json: { schema: { required: [code, code_fixed, hosts, can_shut_down, version] } } } }
        default: *refusal
    post:
      summary: Change the code, which turns all other browsers out, or the added host names
      requestBody:
        required: true
        content: { application/json: { schema: { properties: { code: *text, hosts: { type: array, maxItems: 20, items: *text } } } } }
      responses: *settings
  /api/notices/damage:
    delete: { summary: Dismiss the notice about a damaged database, responses: *state }
  /api/shutdown:
    post:
      summary: Shut the computer down, where that was allowed
      responses:
        "200": { description: It is shutting down, content: { application/json: {} } }
        default: *refusal
  /api/camera:
    get:
      summary: The camera's settings, and what it thinks
      responses: &camera
        "200":
          description: The camera
          content:
            application/json:
              schema:
                required: [source, thought, area, paused, set_up, trial]
                properties:
                  address: { type: [string, "null"], description: "A stream's URL without anything that may hold a password. It ends in … if a part of its path is hidden. Posting it back as `source` keeps the stream as it is." }
                  blind: { type: [string, "null"], description: "Why it can't count, though frames come: too dark, covered, frozen, too slow or moved" }
                  phone_connected: *flag
                  record: *flag
                  kept_throws: { type: array, description: "The throws that a report would hold now, by the `throw` of a sheet's row" }
                  kept_seconds: { type: number, description: How much a report would hold now }
                  verdict: { type: [object, "null"], required: [outcome, dice, reason], properties: { outcome: { enum: [count, ask, ignore] } } }
                  fault: { type: [string, "null"], description: "Too dark, dice too small, or out of focus" }
                  marks: { type: array, items: { required: [x, y, size, value, sure] }, description: "The dice at rest, as shares of the frame" }
        default: *refusal
    post:
      summary: Change any of the camera's settings
      requestBody:
        required: true
        content:
          application/json:
            schema:
              properties:
                source: { type: [string, "null"], description: "As for --camera, but no file. Another camera clears area, paused and set_up." }
                area: { type: [array, "null"], items: { type: number }, description: "Left, top, right and bottom, from 0 to 1" }
                paused: *flag
                set_up: { type: boolean, description: "False begins the three trial throws again." }
                record: { type: boolean, description: "Keeps the last minute of frames, in memory. Off by default." }
                invite_phone: { type: boolean, description: "For 15 minutes, the first frame that a phone sends makes it the camera. Nothing changes until then." }
                reset: *flag
      responses: *camera
  /api/camera/choices:
    get:
      summary: The cameras that are plugged in
      responses:
        "200":
          description: The cameras
          content: { application/json: { schema: { required: [choices], properties: { choices: { type: array, items: { required: [source, label] } } } } } }
        default: *refusal
  /api/camera/picture:
    get:
      summary: The newest frame, with the reading drawn on it
      parameters: [{ name: plain, in: query, schema: { type: string }, description: "With any value, the whole frame, unmarked" }]
      responses: *jpeg
  /api/camera/report:
    get:
      summary: The last minute's frames and verdicts, for `companion watch`. 404 unless `record` is on.
      responses:
        "200": { description: The report, content: { application/zip: {} } }
        default: *refusal
  /api/camera/link.svg:
    get:
      summary: The QR code that leads a spare phone to become the camera
      parameters: *address
      responses:
        "200": { description: The drawing, content: { image/svg+xml: {} } }
        default: *refusal
  /api/camera/frames:
    post:
      summary: One frame from the phone that is the camera.
      parameters:
        - { name: X-Frame-Time, in: header, required: true, schema: { type: number }, description: "Milliseconds on the sender's clock. Going back by over a second starts a new view." }
        - { name: X-Phone, in: header, schema: { type: string }, description: "A name that the sender keeps. By default, its address." }
        - { name: X-Take-Over, in: header, schema: { type: string }, description: "With any value, the sender replaces another phone." }
      requestBody: { required: true, content: { image/jpeg: {} }, description: "At most 1 MiB, and as many pixels as 1920 × 1440" }
      responses:
        "204": { description: "Taken, once the app has taken the frame before it" }
        default: *refusal

components:
  securitySchemes:
    code: { type: http, scheme: bearer, description: The code }
  responses:
    State:
      description: The state, with any change safely on disk
      content: { application/json: { schema: { $ref: "#/components/schemas/State" } } }
    Refusal:
      description: Nothing was changed
      content:
        application/json:
          schema:
            required: [error, code, message]
            properties:
              error: *text
              message: &message { type: [object, "null"], required: [id, args] }
              code: { enum: [malformed, no_access, foreign, not_found, illegal, stale, questions_open, other_phone, too_large, slow_down, fault, disk, busy] }
  schemas:
    NewGame:
      required: [kind, players]
      additionalProperties: false
      properties:
        kind: &kind { enum: [pacardy, tough_luck] }
        players: { type: array, minItems: 2, maxItems: 8, items: *text }
        id: &id { type: string, minLength: 1, maxLength: 128 }
        replaces: { type: integer, description: "The game that the sender saw in play, or 0 for none. If another is, the answer is `stale`." }
        options:
          properties:
            dealer: &seat { type: integer, minimum: 0, maximum: 7 }
            hands: { type: [integer, "null"], minimum: 1, maximum: 99, default: null }
            out_at_zero: { type: boolean, default: true }
            money: { type: boolean, default: true }
            start_on_seven: { type: boolean, default: false }
            stake: { type: integer, minimum: 25, maximum: 500, default: 125 }
            bank: { type: boolean, default: false }
            referee: { type: boolean, default: false }
            phones: { type: boolean, default: false }
            table_cards: &maybe { type: [integer, "null"] }
            clear_plays_again: { type: boolean, default: false }
    Action:
      required: [type]
      unevaluatedProperties: false
      properties: { id: *id, game: &whole { type: integer }, revision: *whole, screen: *id }
      oneOf:
        - properties: { type: { enum: [undo, redo, resume, end_game, start_hand, settled, tally_only, use_bank, still_dealing] } }
        - required: [player, name]
          properties: { type: { enum: [rename] }, player: *seat, name: *text }
        - properties: { type: { enum: [no_card] }, player: *seat }
        - properties:
            type: { enum: [roll] }
            dice: &dice { type: [array, "null"], minItems: 2, maxItems: 2, items: { type: integer, minimum: 1, maximum: 6 } }
            total: &total { type: integer, minimum: 2, maximum: 12 }
            another: *flag
            guard: *flag
        - required: [player]
          properties: { type: { enum: [pacardy] }, player: *seat, played: *flag, roll_id: *whole }
        - properties: { type: { enum: [win_hand] }, player: *seat, by_pacardy: *flag, after_roll_id: *whole, hand: *whole, past: *whole }
        - properties: { type: { enum: [correct_win] }, player: *seat, by_pacardy: *flag, after_roll_id: *whole, hand: *whole, strike: *flag }
        - required: [roll_id]
          properties: { type: { enum: [start_at] }, roll_id: *whole }
        - required: [name]
          properties: { type: { enum: [join] }, name: *text, cents: { type: integer, minimum: 1, maximum: 1000 }, after: *seat }
        - properties: { type: { enum: [dismiss_questions] }, up_to: *whole }
        - required: [roll_id]
          properties: { type: { enum: [correct] }, roll_id: *whole, dice: *dice, total: *total, strike: *flag }
        - required: [after_roll_id]
          properties: { type: { enum: [insert_roll] }, after_roll_id: *whole, hand: *whole, past: *whole, dice: *dice, total: *total }
        - required: [question]
          properties: { type: { enum: [answer] }, question: *whole, dice: *dice, total: *total, dismiss: *flag }
        - required: [player, coins]
          properties:
            type: { enum: [coins] }
            player: *seat
            coins: &coins { type: [object, "null"], properties: { quarters: *whole, dimes: *whole, nickels: *whole, pennies: *whole } }
        - required: [cents]
          properties: { type: { enum: [adjust] }, cents: &wholes { type: array, items: *whole }, short: *flag }
        - required: [player, cents]
          properties: { type: { enum: [count_player] }, player: *seat, cents: *whole, before_roll_id: *whole }
        - required: [row]
          properties: { type: { enum: [remove_row] }, row: *whole }
        - required: [order]
          properties: { type: { enum: [reorder] }, order: *wholes }
        - required: [player]
          properties: { type: { enum: [leave, rejoin, broke, absent, set_dealer] }, player: *seat }
        - required: [player]
          properties: { type: { enum: [declare_winner] }, player: *seat, level: *wholes }
        - required: [card]
          properties:
            type: { enum: [play] }
            card: { oneOf: [*total, { enum: [reverse, reset, restart] }] }
            count: *whole
            player: *seat
        - required: [count]
          properties: { type: { enum: [correct_count] }, count: *whole, player: *seat }
        - properties: { type: { enum: [pick_up] }, player: *seat }
        - required: [phones]
          properties: { type: { enum: [move_pad] }, phones: *flag }
        - properties:
            type: { enum: [mend] }
            turn: *seat
            direction: &direction { enum: [1, -1] }
            to_beat: *maybe
            run: *whole
            pile: *whole
            players: &cards
              type: array
              items: { required: [hand, face_up, face_down], properties: { hand: *whole, face_up: *whole, face_down: *whole } }
    State:
      required: [epoch, version, sources, questions, game, due, moment, undo, redo, last_game, change, notices, simulated, idle]
      properties:
        epoch: *whole
        version: *whole
        code_version: *whole
        sources:
          type: array
          items:
            required: [kind, status, detail]
            properties: { kind: { enum: [camera, tray, gpio] }, status: { enum: [ready, unsure, paused, lost] }, detail: *text, message: *message, waiting: *flag }
        questions:
          type: array
          items:
            required: [id, guess, reason, source, picture, throws_ago, after, again, skipped]
            properties:
              id: *whole
              guess: *dice
              reason: *text
              source: *text
              picture: &words { type: [string, "null"] }
              throws_ago: *whole
              after: { oneOf: [{ type: "null" }, { $ref: "#/components/schemas/Roll" }] }
              again: *flag
              skipped: *whole
        due: *maybe
        moment:
          type: [object, "null"]
          required: [paying, fresh, seconds, ask_card]
          properties:
            paying: *flag
            fresh: *flag
            seconds: { type: number }
            ask_card: *wholes
            ask_which_seven: *flag
            tapped_on: *words
        last_game: &offer { type: [object, "null"], required: [id, kind, title, players, phase] }
        return_to: *offer
        steps: { required: [undo, redo] }
        events: { type: array, items: { required: [event, player, cents, game] } }
        game: { oneOf: [{ type: "null" }, { $ref: "#/components/schemas/Game" }] }
        undo: *words
        redo: *words
        change: { type: [object, "null"], required: [version, type, text, message] }
        notices: { type: array, items: { required: [code, text, message] } }
        simulated: *flag
        idle: *flag
    Game:
      type: object
      required: [id, revision, kind, options, phase, dealer, deal, players, winners]
      properties:
        id: *whole
        revision: *whole
        phase: &phase { enum: [dealing, playing, over] }
        dealer: *seat
        winners: *wholes
        colours: *wholes
        rematch: { $ref: "#/components/schemas/NewGame" }
      oneOf: [{ $ref: "#/components/schemas/Pacardy" }, { $ref: "#/components/schemas/ToughLuck" }]
    Pacardy:
      required: [hand, starter, rolls, last_roll, recent, order, sevens, next_price, pot, seven, was, should_hold, owed]
      properties:
        kind: { const: pacardy }
        hand: *whole
        starter: *seat
        deal: { required: [each, aside] }
        rolls: *whole
        last_roll: { oneOf: [{ type: "null" }, { $ref: "#/components/schemas/Roll" }] }
        recent: *rolls
        order: *wholes
        throws: { type: array, items: { required: [id, total, dice, source, this_hand] } }
        early: *flag
        too_soon: *flag
        was: { type: [array, "null"], items: *whole }
        was_cause: { enum: [null, seven, win, pot, fix] }
        last_fix: { type: [object, "null"], required: [message, undone, hidden_by] }
        errands: { type: [array, "null"], items: { type: [object, "null"], required: [give, take] } }
        ranking: { type: [array, "null"], items: *whole }
        ask_count: *flag
        could_save: *wholes
        should_hold: { type: [object, "null"], required: [players, pot] }
        ended_by: { enum: [null, seven, hand, stopped, left, recount, broke, declared] }
        declared: *maybe
        won: { type: [object, "null"], required: [hand, player, cents, by_pacardy, late] }
        recap: { type: [object, "null"], required: [hands, biggest_pot, most_sevens] }
        sevens: *whole
        next_price: { type: integer, minimum: 1, maximum: 7 }
        pot: { type: [object, "null"], required: [cents, coins], properties: { cents: *whole, coins: *coins } }
        players:
          type: array
          items:
            required: [name, cents, coins, out, left, broke, waiting, absent, hands_won, nearly_broke]
            properties: { name: *text, cents: *maybe, coins: *coins, out: *flag, left: *flag, broke: *flag, waiting: *flag, absent: *flag, hands_won: *whole, nearly_broke: *flag }
        seven:
          type: [object, "null"]
          required: [roll_id, price, paid, pacardy, moves, shares, change, pot_change]
          properties:
            roll_id: *whole
            price: *whole
            paid: { type: [array, "null"], items: *whole }
            pacardy: *wholes
            moves:
              type: [array, "null"]
              items:
                required: [from, to, coins]
                properties: { from: &holder { oneOf: [*seat, { const: pot }] }, to: *holder, coins: *coins }
            shares:
              type: [array, "null"]
              items: { type: [object, "null"], required: [give, take, swap], properties: { give: *coins, take: *coins, swap: *flag } }
        owed:
          type: [object, "null"]
          required: [cents]
          properties: { cents: *wholes }
    ToughLuck:
      required: [referee, turn, direction, to_beat, run, pile, discarded]
      properties:
        kind: { const: tough_luck }
        referee: *flag
        turn: *seat
        direction: *direction
        deal: { required: [decks, each, aside, face_down, face_up, hand] }
        to_beat: *maybe
        run: *whole
        pile: *whole
        discarded: *whole
        printed_deal: *flag
        can_pick_up: *flag
        most_in_last_play: *whole
        most_in_next_play: *whole
        players: *cards
    Roll:
      type: object
      required: [roll_id, dice, total, source]
      properties:
        roll_id: *whole
        hand: { type: integer, description: In a game's list of rolls }
        dice: *dice
        total: *total
        read_as: *dice
        source: { enum: [manual, camera, tray, gpio] }
    Sheet:
      required: [game, revision, money, phase, players, winners, last_pot, order, before, hands, since, from_hand]
      properties:
        last_pot: { type: [object, "null"], required: [hand, player, cents], description: "The pot of a hand that the game's end cut short. With no player, it was shared." }
        players: { type: array, items: { required: [name, colour] } }
        before: &rows
          type: array
          items:
            required: [id, kind, void, message]
            properties:
              kind: { enum: [roll, question, count, coins, leave, join, rejoin, broke, absent, order, dealer, way, declared, stop] }
              void: { type: string, description: "Why it does not count for now, or empty" }
              picture: *flag
              pause: { type: [integer, "null"], description: "The seconds for which the dice lay still before this throw, if that was as long as a shuffle" }
              seven: { type: [object, "null"], required: [price, seats, pacardy, paid, broke, cancelled] }
        hands:
          type: array
          items:
            required: [hand, void, rows, win, after, pot, cents]
            properties:
              rows: *rows
              win: { type: [object, "null"], required: [id, player, cents, by_pacardy, void] }
              after: *rows
    Summary:
      required: [id, kind, title, started, phase, players, winners, scores]
      properties:
        id: *whole
        kind: *kind
        started: { type: string, format: date-time }
        phase: *phase
        players: { type: array, items: *text }
        winners: *wholes
        seats: *wholes
        scores: { type: array, items: *text }
        points: { type: array, items: *maybe }
        unit: *text
        went_home: *wholes
        came_late: *wholes
        colours: *wholes
        record: { oneOf: [{ type: "null" }, { allOf: [*record, { type: object }] }] }
        damaged: *flag
    Record:
      allOf: [{ $ref: "#/components/schemas/Summary" }]
      required: [game, story, rolls]
      properties:
        game: { oneOf: [{ type: "null", description: The game is damaged }, { $ref: "#/components/schemas/Game" }] }
        story: { type: object }
        rolls: *rolls
