### Every word that a page shows or speaks. To add a language, see docs/screens.md.

## The language, and a browser that can't run the pages. Each of these must stay on one line.

language-name = English
browser-no-script = This page needs JavaScript. Turn it on, and reload.
browser-too-old = This browser is too old for Pacardy Companion
browser-needed = It needs Safari 15.4, Chrome 108, Firefox 121 or later. On an iPad or iPhone, update under Settings › General › Software Update. Or use another screen: the game itself is fine.

## Words that every page may use

ok = OK
cancel = Cancel
close = Close
more = More
try-again = Try again
new-game = New game
how-to-play = How to play
field-less = { $label }: one less
field-more = { $label }: one more

## Reaching the app

app-loading = One moment…
app-catching-up = Catching up…
app-lost = <strong>Not connected to the app.</strong> What you see may be old. Trying again…
app-not-found = <strong>Not connected to the app.</strong> Is its computer on, and on this Wi-Fi? Trying again…
app-no-answer = The app did not answer. Check the Wi-Fi.
app-refused = That did not work. Check what you typed.
app-part-missing = A part of this page did not arrive.
app-demo = This is a demo, with pretend dice.
app-no-game = No game is on
tap-only-watching = That tap did not count: this screen is only watching.
tap-too-late = That tap did not count: the game had just moved on. Look again.

## Joining

join-button = Join
join-watching = Watching
join-submit = Join the game
join-code = The code
join-code-where = On a screen that has joined, tap Menu, then “{ menu-add-phone }”. On the Pi, <code>companion link</code> prints it.
join-code-changed = The code was changed. This screen only watches until it joins again.
join-link-wrong = The code in that link did not work. It may have been changed.
join-link-wait = Too many wrong codes were tried, so that link was not checked. Wait a minute, and open it again.
join-first = Type the code to see this page.
join-not-this-screen = This page opens on everyone’s screen, or on the phone that started the game. To make this one everyone’s, go to the game, tap Menu, then “{ menu-whose }”
join-scan = Scan to use your phone
join-open = To use your phone, open
join-qr = A QR code that lets a phone join
join-qr-for = A QR code for { $address }
join-does-not-open = Doesn’t open?
join-other-addresses =
    The phone must be on the same Wi-Fi as the app. If it is, pause any VPN on both, or try { $count ->
        [one] this other address.
       *[other] one of these other addresses.
    }

## Whose screen it is

seat-who = Who are you?
seat-everyone = Everyone’s screen
seat-tv = A TV that only watches
seat-is-back = { $who } is back
seat-new = I’m new
seat-your-name = Your name
seat-next-hand = If a hand is being played, you start with the next one.
seat-deal-me-in = Deal me in

## The menu

menu = Menu
menu-game = The game
menu-whose = Whose screen is this?
menu-add-phone = Add a phone
menu-history = History
menu-camera = Camera
menu-settings = Settings
menu-code = Code and computer
menu-language = Language
menu-full-screen = Full screen
keys = Keyboard
keys-sound = Sound on or off
keys-these = These keys
awake = Keep the screen on
awake-how = During a game, this page asks the device to stay awake, from your first tap. That can pause its music. If it still dims, change its own setting for the evening:
awake-apple = Settings › Display & Brightness › Auto-Lock › Never
awake-android = Settings › Display › Screen timeout › the longest
save-in-safari = Save it from Safari
save-in-safari-how = An app on the home screen can’t save files. Open Safari, go to <strong>{ $address }</strong>, and tap the same button there.
save-in-safari-code = If it asks for the code, type <strong>{ $code }</strong>.

## Sound and the voice

sound-button =
    { $status ->
        [on] Mute
       *[off] Play sound
    }
voice = Should this screen talk?
voice-off = No
voice-on = Say 7s and wins
voice-totals = Say every roll
voice-hello = Hello! Let’s play.
voice-cents =
    { $cents ->
        [one] { $cents } cent
       *[other] { $cents } cents
    }

## The camera, the tray and the buttons

source-name =
    { $kind ->
        [camera] Camera
        [tray] Tray
       *[gpio] Buttons
    }
source-status =
    { $status ->
        [ready] ready
        [unsure] not sure
        [paused] paused
       *[lost]
            { $kind ->
                [gpio] not working
               *[other] not counting
            }
    }
source-trouble =
    { $kind ->
        [camera]
            { $status ->
                [unsure] The camera may miss a roll. Tap 7 if it misses one.
                [paused] The camera is paused. Tap each 7 yourselves.
               *[lost] The camera is not counting. Tap each 7 until it is back.
            }
        [tray]
            { $status ->
                [unsure] The tray may miss a roll. Tap 7 if it misses one.
               *[lost] The tray is not counting. Tap each 7 until it is back.
            }
       *[gpio] The buttons are not working. Use the screen for now.
    }
source-back =
    { $kind ->
        [camera] The camera is counting again.
        [tray] The tray is counting again.
       *[gpio] The buttons work again.
    }

## A new game

setup-who = Who is playing?
setup-order = Go round the table to the left.
setup-player = Player { $number }
setup-name = Name
setup-up = Up
setup-up-whom = Move { $who } up
setup-remove = Remove
setup-remove-whom = Remove { $who }
setup-add = Add a player
setup-too-few = A game needs at least { $fewest } names.
setup-how = How shall we play?
setup-which = Which game?
setup-dice = Who counts the 7s?
setup-dice-read =
    { $kind ->
        [camera] The camera does. Just roll.
       *[tray] The tray does. Just roll.
    }
setup-dice-tapped = You do: tap each 7. Or a spare phone can watch the dice.
setup-use-phone = Use a phone
setup-dealer = Who deals first?
setup-start = Start the game
setup-start-new = Start the new game
setup-still-playing = <strong>{ $names } are still playing { $title }.</strong> That game would stay in History, unfinished.
setup-keep-playing = Keep playing it
setup-elsewhere = Another screen has started a game.
setup-go-there = Go to that game
setup-back = Back to the game
options-way = How do we pay?
options-coins = Real coins
options-coins-note = the app says which
options-bank = The app is the bank
options-bank-note = no coins needed
options-tally = Tally only
options-tally-note = the app just counts 7s
options-length = How long?
options-minutes = About { $minutes } minutes
options-so-many-hands =
    { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }
options-each = { $cents }¢ each
options-stake = Cents each
options-set-hands = Play a set number of hands
options-hands = Hands
options-last-cent = Paying your last cent makes you broke
options-wait = Wait for Start
options-wait-note = The camera or tray counts nothing until you tap Start. Good if someone plays with the dice during the deal.

## How to play

how-back = Back
how-next = Next
how-done = Let’s play!
how-all-rules = All the rules
how-publishers = The games belong to their publishers. This app is not their product.

## Between games

resume-title = This game is not finished
resume-continue = Continue this game
resume-new = Start a new game
again-rematch = Play again
again-elsewhere = Wait here for the next game.
again-earlier-game = This is an earlier game. Move no coins.
again-play-on = Play on in this one
again-return = Back to our game
again-returned = Play has gone on, so our game is back. To finish fixing the earlier one, open it in History.

## Undo. $what is a few words, such as “a 7”.

undo = Undo
undo-what = Undo { $what }
undo-none-yet = nothing yet
undo-only-yours = only your own tap
undo-redo = Redo
undo-redo-what = Redo { $what }
undo-game = Go back
undo-game-which = to the { $title } game before
undo-one-more = One more step?
undo-just-done =
    { $step ->
        [undo] Another screen has just undone { $what }.
        [redo] Another screen has just redone { $what }.
       *[reopen] Another screen has just gone back to this game.
    }
undo-no-more = No, that was it
undo-yes =
    { $step ->
       *[undo] Yes, undo { $what }
        [redo] Yes, redo { $what }
    }
undo-yes-game = Yes, back to the game before

## Pacardy: around the board

pacardy-tagline = Roll the dice, play your cards, and pay for every 7.
board-game-over = Game over
board-hand = Hand { $hand }
board-hand-of = Hand { $hand } of { $hands }
board-last-hand = Last hand
board-players = The players
board-players-and-money = Players and money
board-score-sheet = Score sheet
board-other-rolls = Other rolls
board-add-roll = Add a roll
board-open-roll = Fix this { $total }
board-key-seven = A 7 was rolled
board-key-cards = A Pacardy card, for each player in turn
board-pot = Pot
board-sevens =
    { $count ->
        [0] No 7s yet
        [one] One 7 so far
       *[other] { $count } sevens so far
    }
board-next-price = Next 7 costs

## Dice

dice-first = First die: { $face }
dice-second = Second die: { $face }
dice-total = Total { $total }
dice-how = Tap the total, or tap each die.

## Coins

coin-name =
    { $kind ->
        [quarters] Quarters
        [dimes] Dimes
        [nickels] Nickels
       *[pennies] Pennies
    }
coin-quarters =
    { $count ->
        [one] 1 quarter
       *[other] { $count } quarters
    }
coin-dimes =
    { $count ->
        [one] 1 dime
       *[other] { $count } dimes
    }
coin-nickels =
    { $count ->
        [one] 1 nickel
       *[other] { $count } nickels
    }
coin-pennies =
    { $count ->
        [one] 1 penny
       *[other] { $count } pennies
    }
coin-put-in = Put in { $give }.
coin-take-out = Take out { $take }.
coin-put-in-and-take = Put in { $give }, and take back { $take }.
coin-change = The change for other coins
coin-back = { $coin } gets { $cents }¢ back
coin-swap = { $names }: first get change from { $partners }.
coin-swap-many = If you need change, get it from { $partners } first.
coin-swap-own = First give { $name } { $give }, for { $take }.

## Pacardy: a seat

seat-open = Open { $name }
seat-pay = Pay
seat-pay-cents = Pay { $cents }¢
seat-take = Take
seat-after-fix =
    { $pays ->
        [true] Have { $cents }¢? Pay
       *[false] Have { $cents }¢? Take
    }
seat-take-pot = Take the pot
seat-pays-nothing = Pays nothing
seat-card-or-broke = A card, or broke!
seat-nearly-broke = Nearly broke
seat-broke = Broke
seat-went-home = Went home
seat-waiting =
    { $until ->
        [game] Plays in the next game
       *[hand] Plays in the next hand
    }
seat-deals = Deals
seat-starts = Starts
seat-hands =
    { $count ->
        [one] 1 hand
       *[other] { $count } hands
    }
seat-card = Pacardy
seat-card-for = Pacardy card for { $name }
seat-won = Won?
seat-won-me = Won?
seat-won-by-me = { $name } won the hand
seat-won-by = { $name } won the hand
seat-most = Most money
seat-most-for = Most money: { $name }
seat-still-money = I still have money
seat-still-money-for = I still have money: { $name }

## Pacardy: the deal

deal-deals = { $name } deals
deal-you-deal = You deal
deal-cards =
    { $aside ->
        [0] { $each } cards each.
       *[other] { $each } cards each, and { $aside } left over.
    }
deal-starts = { $name } rolls first.
deal-you-start = You roll first.
deal-each-gets = Each player gets { $cents }¢
deal-you-get = You get { $cents }¢
deal-how =
    { $way ->
        [start] Tap Start when the cards are dealt.
        [sensor] Just roll. The app reads the dice.
       *[taps] Roll, and tap 7 for every 7.
    }
deal-start = Start
deal-won = { $name } wins the hand!
deal-you-won = You win the hand!
deal-won-cents = { $name } wins { $cents }¢!
deal-you-won-cents = You win { $cents }¢!
deal-won-on-card = Nobody pays for that last 7. If you paid, take it back too.
deal-reminder = { $dealer } deals. { $starter } rolls first.
deal-not-yet = Not playing yet?
deal-still-dealing = Still dealing

## Pacardy: a 7

seven-called = Seven!
seven-everyone-pays = Everyone pays { $price }
seven-you-pay = You pay { $price }
seven-you-pay-nothing = You pay nothing
seven-card-or-broke = { $names }: play a Pacardy card, or you are broke.
seven-you-card-or-broke = Play a Pacardy card, or you are broke.
seven-some-card-or-broke = At 0¢? Play a Pacardy card, or you are broke.
seven-any-card = Any Pacardy card?
seven-wait = Wait for the others
seven-costs = That 7 costs { $cents }¢.
seven-no-card = No card
card-counted = That card is counted
card-played = { $name } played a Pacardy card on this 7.
card-take-back = Take it back
card-keep = Keep it
card-which = Which 7 is the card for?
card-which-why = Has a new 7 just been rolled?
card-for-last = The last 7, for { $cents }¢
card-take-back-last = Take the last card back
card-for-new = A new 7

## Pacardy: a 7 that may be counted already

throws-title = Is your 7 here?
throws-last = These are the last rolls that the app has.
throws-newest = Newest
throws-last-hand = The hand before
throws-there = Yes, it is here
throws-add = No, add a 7
throws-unread-was = The ? is my 7

## Pacardy: winning a hand

win-which-card = What was { $name }’s last card?
win-which-card-why = If it was a Pacardy card, nobody pays for that 7.
win-before = It was played before that 7
win-number-card = A number card
win-pacardy-card = A Pacardy card
win-no-seven = Did { $name } win hand { $hand }?
win-no-seven-why = Nobody has tapped 7 in this hand.
win-counted = { $name }’s win of hand { $hand } is counted already.
win-fix = If that is wrong, fix it on everyone’s screen.
win-instead = { $name } won hand { $hand } instead
win-no = No
win-yes = Yes, hand { $hand }

## Pacardy: a fix

fix-note-done = Fixed: { $what }.
fix-note-undone = Taken back: { $what }.
fix-note-check = Everyone, check your money.
fix-note-hidden = Counted money stays, unless you remove that count.
fix-note-remove-count = Remove that count

## Pacardy: one die is missing

board-other-die = Waiting for the other die

## A question about a roll

question-what = What was that roll?
question-new-roll = Was that a new roll?
question-when =
    { $ago ->
        [0] The last roll
        [one] 1 roll ago
       *[other] { $ago } rolls ago
    }
question-when-after =
    { $ago ->
        [one] 1 roll ago, after the { $total }
       *[other] { $ago } rolls ago, after the { $total }
    }
question-more =
    { $count ->
        [one] 1 more question comes next.
       *[other] { $count } more questions come next.
    }
question-skipped =
    { $count ->
        [one] 1 older roll was not read either.
       *[other] { $count } older rolls were not read either.
    }
question-picture = The dice in question
question-seven = A 7
question-not-seven = Not a 7
question-other = Other dice
question-same = The same one
question-another = A new 7
question-skip = Skip all
question-skip-title = Skip all the questions?
question-skip-text = Then none of these { $count } rolls counts as a 7.
question-skip-yes = None was a 7

## The end of a game

end-wins =
    { $count ->
        [0] Nobody wins.
        [one] { $names } wins!
       *[other] { $names } share the win!
    }
end-all-win = You all share the win!
end-you-win = You win!
end-why =
    { $cause ->
        [counted] You counted, and the most money wins.
        [left] Everyone else went home.
        [stopped] The game was stopped, and the most money wins.
        [hand] That was the last hand, and the most money wins.
        [everyone] That 7 broke everyone. Whoever had most before it takes the pot.
        [tally] Everyone else is broke.
       *[broke] Everyone else is broke, so the winner takes the pot.
    }
end-podium = The most money
end-biggest-pot = Biggest pot: { $cents }¢
end-most-sevens = Most 7s in a hand: { $count }
end-wins-today =
    { $count ->
        [one] { $name }’s first win today
       *[other] { $count } wins today for { $name }
    }
end-count-first = Count your money!
end-count-why =
    { $here ->
        [true] Some coins did not match the screen. Count, to see who wins.
       *[false] Type it in on everyone’s screen, to see who wins.
    }
end-count = Count the money
end-who-has-most = Who has the most money?
end-count-coins = Count your coins. The most money wins.
end-choose = Pick the winner
end-tie = It is a tie
end-tie-how = For a tie, tap each of them.
end-declare =
    { $count ->
        [0] That is the winner
        [one] That is the winner
       *[other] They share the win
    }
end-count-again = Count again
end-stop = Stop the game
end-stop-title = Stop the game now?
end-stop-pacardy = The hand that you are playing will not count.

## Pacardy: what only the voice says

call-double = Double { $face }. { $total }.
call-seven =
    { $turn ->
        [2] Seven! Into the pot: { $cents }¢ each.
        [0] Another seven! That will be { $cents }¢, everyone.
       *[1] Seven! Everyone pays { $cents }¢.
    }
call-seven-own = Seven! You pay { $cents }¢.
call-card = Pacardy! { $name } pays nothing.
call-card-own = Pacardy! You pay nothing.
call-hand-won = { $name } wins the hand, and { $cents }¢!
call-hand-won-own = You win the hand, and { $cents }¢!
call-hand-over = The hand is over.
call-you-have = You should have { $cents }¢.
call-broke =
    { $count ->
        [one] { $names } is broke.
       *[other] { $names } are broke.
    }
call-broke-own = You are broke.
call-arrives = { $name } is in the game.
call-leaves = { $name } goes home.

## Pacardy's score sheet

sheet-empty = Nobody has rolled yet.
sheet-hint = Tap anything that is wrong.
sheet-hint-cards = Tap anything that is wrong. For a Pacardy card, tap under the player.
sheet-hint-own = Did you play a Pacardy card? Find that 7, and tap under your name. Anything else is fixed on everyone’s screen.
sheet-hint-adding = Is it missing somewhere else? Tap what came just before it.
sheet-earlier = Show the earlier hands
sheet-money = Money
sheet-void = This does not count. { $why }
sheet-seven-free = Nobody pays for this 7.
sheet-roll = Rolled { $total }
sheet-unread = A roll that was not read
sheet-misread = The app read the { $total } as { $faces }.
sheet-card = card
sheet-broke = broke
sheet-cell-paid = Mark a Pacardy card for { $name }
sheet-cell-card = { $name } played a Pacardy card.
sheet-pause =
    { $minutes ->
        [one] No rolls for about a minute.
       *[other] No rolls for about { $minutes } minutes.
    }
sheet-pause-ask = Did someone win here?
sheet-win =
    { $card ->
        [true] { $name } won { $cents }¢ with a Pacardy card.
       *[false] { $name } won { $cents }¢.
    }
sheet-win-hand = { $name } won the hand.
sheet-win-unnamed = The hand ended.
sheet-last-pot = { $name } took the last pot, { $cents }¢.
sheet-last-pot-shared = The winners shared the last pot, { $cents }¢.
sheet-player =
    { $kind ->
        [coins] { $name } counted their coins.
        [leave] { $name } went home.
        [join] { $name } joined.
        [rejoin] { $name } came back.
        [broke] { $name } went broke.
        [absent] { $name } never came.
       *[dealer] { $name } became the dealer.
    }
sheet-player-money =
    { $kind ->
        [leave] { $name } went home with { $cents }¢.
       *[join] { $name } joined with { $cents }¢.
    }
sheet-count = You counted: { $amounts }.
sheet-order = The players changed seats: { $names }.
sheet-bank = The app became the bank.
sheet-tally = From here on, the app only counted the 7s.
sheet-declared = { $names } had the most money.
sheet-declared-nobody = Nobody was named as the winner.
sheet-stop = The game was stopped.

## Pacardy's score sheet: fixes

sheet-remove = Remove it
sheet-wrong-roll =
    { $total ->
        [8] Not an 8? Tap what it was.
        [11] Not an 11? Tap what it was.
       *[other] Not a { $total }? Tap what it was.
    }
sheet-which-roll = What was this roll?
sheet-wrong-line = Was this a mistake?
sheet-picture = The dice, as the camera saw them
sheet-picture-bigger = Make it bigger
sheet-picture-smaller = Make it smaller
sheet-take-card-back = Take the card back
sheet-wrong-winner = Did someone else win? Tap them.
sheet-last-card-pacardy = The last card was a Pacardy card
sheet-last-card-number = The last card was a number
sheet-add = Add what is missing
sheet-add-stop = Add nothing
sheet-add-roll = Is a roll missing here? Tap it.
sheet-add-win = Did someone win the hand here? Tap them.
sheet-add-card-win = Or did someone win with a Pacardy card on the last 7?
sheet-move-win = Move { $name }’s win here
sheet-hand-began = The hand began here
sheet-overtaken = Someone else just changed this, so your tap did not count. Look again.

## Pacardy's players

players-has = { $name } should have { $cents }¢.
players-standing =
    { $state ->
        [left] Went home
        [waiting] Plays in the next hand
        [broke] Broke
       *[dealer] Dealer
    }
players-hands-won =
    { $hands ->
        [one] { $name } has won 1 hand.
       *[other] { $name } has won { $hands } hands.
    }
players-home = Going home
players-out-ask =
    { $type ->
        [leave] Is { $name } going home?
       *[broke] Has { $name } run out of money?
    }
players-out-yes =
    { $type ->
        [leave] Yes, going home
       *[broke] Yes, broke
    }
players-takes-home = { $name } takes { $cents }¢ home.
players-back = Coming back
players-then-play = The others play on.
players-then-finish = The others finish the hand. Then the game is over.
players-then-over =
    { $count ->
        [0] That ends the game.
        [one] That ends the game, and { $names } wins.
       *[other] That ends the game, and { $names } share the win.
    }
players-then-takes = That ends the hand, and { $name } takes the pot.
players-absent = Never came
players-absent-ask = Did { $name } never come?
players-absent-text = The app works the game out again without { $name }, from the start.
players-absent-yes = Yes, take { $name } out
players-dealer = Make { $name } the dealer
players-rename = Change the name
players-add-where = Where do they sit?
players-add-between = Between { $one } and { $other }
players-add-cents = Cents to start with
players-add-hint = They get cards at the next deal.
players-add-yes = Deal them in
players-seats = Change seats
players-seats-hint = Put the names in the order that you take turns.
players-seats-yes = We sit like this
players-way =
    { $type ->
        [use_bank] { options-bank }
       *[tally_only] { options-tally }
    }
players-way-text =
    { $type ->
        [use_bank] Put the coins away. The app keeps everyone’s money for the rest of this game.
       *[tally_only] The app only counts the 7s and says what each one costs. You look after the money.
    }
players-way-yes =
    { $type ->
        [use_bank] Yes, be the bank
       *[tally_only] Yes, only count the 7s
    }

## Counting the money

count-all = Count everyone’s money
count-all-hint = Count your coins. Type how many cents each player really has.
count-player = Count { $name }’s money
count-player-ask = How many cents does { $name } really have?
count-player-hint = Pay for the last 7 first. Then count what is left.
count-amount = { $name } has { $cents }¢
count-by-coin = By coin
count-by-coin-name = By coin, for { $name }
count-moved = Some money has moved since you began. Check each number again.
count-in-pot = That leaves { $cents }¢ in the pot.
count-missing = { $cents }¢ is missing.
count-too-much = That is { $cents }¢ more than there is in the game. Count again.
count-right = That adds up.
count-yes = That is right
count-look = Look under the cards and under the table.
count-look-no = We will look
count-look-yes =
    { $phase ->
        [over] Go on without it
       *[other] Leave it in the pot
    }
form-number = Type a whole number from { $least } to { $most }.
form-empty = Type something in the empty box first.

## How to play Pacardy

how-pacardy-deal = Deal the cards
how-pacardy-deal-text = Everyone gets the same number of cards, and the same money. Try to get rid of your cards!
how-pacardy-roll = Roll the dice
how-pacardy-roll-text = Do you have that number? Play that card, and roll again. If you don’t, your turn is over, and everyone else may play that number.
how-pacardy-seven = A 7? Everyone pays!
how-pacardy-seven-text = The first 7 costs 1¢, the next one 2¢, and so on up to 7¢. Put it in the pot. Then the next player rolls.
how-pacardy-card = A Pacardy card saves you
how-pacardy-card-text = Play one on a 7, and you pay nothing.
how-pacardy-win = No cards left? Take the pot!
how-pacardy-win-text = Then deal again. When someone runs out of money, finish that hand. Whoever has the most money wins.
rules-more = More rules
rules-rulings = What the box does not say
rules-rulings-hint = These are the app’s own answers. They do not come from the game’s makers.
rules-deal = How many cards to deal
rules-deal-players = Players
rules-deal-row =
    { $row ->
        [decks] Decks
        [each] Cards each
        [aside] Left over
        [face_down] Face down
        [face_up] Face up
       *[hand] In hand
    }
# Each line is one rule, here and in the three other lists of rules.
rules-pacardy =
    125¢ is 2 quarters, 4 dimes, 5 nickels and 10 pennies. For a quick game, start with 50¢.
    The player on the dealer’s left rolls first. Turns go to the left.
    You can get change from the pot, or from another player.
    You never have to play a Pacardy card. If it is your last card, you win the hand, and nobody pays for that 7.
    You keep your money for the next hand. Its 7s start at the lowest price again.
    If you are broke, put your cards down. With two players, the game is over at once.
    You can also agree to play a set number of hands.
rulings-pacardy =
    If a 7 costs more than you have, pay what you have. You are broke.
    If you pay your very last cent, you are broke too. You can turn this off for a game.
    A Pacardy card saves you, even if you have almost no money.
    If you win any hand with a Pacardy card, everyone gets back what they paid for that 7. If it made someone broke, they are back in.
    If a 7 leaves only one player with money, that player takes the pot and wins.
    If a 7 makes everyone broke, whoever had the most just before it wins. In a tie you share the pot. Cents that are left over go one each, starting on the dealer’s left.
    If you tie for the most money, you share the win.
    In a game with a set number of hands, a broke player watches the rest.
    The next dealer is the player on the left. Skip anyone who is out.
    If two players play their last card on one roll, you all decide whose card was down first.
    If you stop early, the hand that you did not finish does not count. Whoever has the most money then wins.
    If you go home, you take your money with you. You can’t win unless you come back. If only one player is left in the hand, that player takes the pot, and the game goes on if two can play the next hand. A fix, or stopping early, changes your money like anyone else’s.
    What you count is always right. So a fix to something before a count moves no money, and the app offers to remove the count. A count that matches the screen changes nothing. A different count decides again who is broke, even if a 7 had ended the game. If you stop, or win with a Pacardy card, the pot pays back as much as it has, starting on the dealer’s left.
    If you come late, you start with as much money as the others did. Sit where you like. You get cards at the next deal.

## How to play Tough Luck

how-luck-deal = Lay out your cards
how-luck-deal-text = Don’t look! Lay a row of cards face down, and put one card face up on each. Hold the rest.
how-luck-play = The same, or higher
how-luck-play-text = On your turn, play the same number as the top card, or a higher one. You can play more than one card of that number.
how-luck-pick-up = Can’t play? Tough Luck!
how-luck-pick-up-text = Pick up the whole pile. It goes into your hand.
how-luck-four = Four in a row
how-luck-four-text = When four cards in a row have the same number, put the whole pile away.
how-luck-win = No cards left? You win!
how-luck-win-text = First play the cards in your hand, then the face-up ones, and last the face-down ones.
rules-luck =
    If there is no pile, you can play any card.
    Turn your face-down cards over one at a time, without looking first.
    REVERSE sends play the other way. The next card must still be the same number or higher. With two players, you go again.
    RESET puts the pile away, and your turn is over.
    RESTART lets you go again, with any card.
    You can win with REVERSE, RESET or RESTART as your last card.
rulings-luck =
    The player on the dealer’s left goes first.
    You can play REVERSE, RESET or RESTART on any card, one at a time. It goes on the pile, and you start counting to four again.
    Five or more in a row put the pile away too. Then the next player goes, unless you agree that the same player goes again.
    When you pick up the pile, your turn is over.
    If your face-down card is too low, pick it up with the pile, even if it was your last card. The same number is good enough.
    You can’t play cards from your hand and from the table together.
    If you go again and your hand is empty, play from your cards on the table.
    The app believes you when you say that you must pick up. But you can’t pick up if there is no pile, just after your RESTART, or if you have only face-down cards.

## Tough Luck: setting up

luck-tagline = No dice and no money. Be the first with no cards!
luck-role = What should the app do?
luck-role-guide = Guide
luck-role-guide-note = helps you deal
luck-role-referee = Referee
luck-role-referee-note = you tap every card
luck-pads = Where do you tap the cards?
luck-pads-shared = On everyone’s screen
luck-pads-phones = On our phones
luck-face-down = Face-down cards
luck-printed-deal = Deal as the box says
luck-plays-again = Whoever makes four in a row goes again
luck-variation = Your own deal
luck-deal-for = For { $players } players
luck-deal =
    { $decks ->
        [one] 1 deck, { $each } cards each.
       *[other] { $decks } decks, { $each } cards each.
    }
luck-deal-aside = { $aside } left over.
luck-holds =
    { $place ->
        [face_down] <strong>{ $cards }</strong> face down
        [face_up] <strong>{ $cards }</strong> face up
       *[hand] <strong>{ $cards }</strong> in hand
    }
luck-card =
    { $card ->
        [reverse] REVERSE
        [reset] RESET
        [restart] RESTART
       *[other] { $card }
    }
luck-special =
    { $card ->
        [reverse] Play goes the other way.
        [reset] Put the pile away.
       *[restart] Go again, with any card.
    }

## Tough Luck: the board

luck-title = Tough Luck
luck-goes-left = Play goes left
luck-goes-right = Play goes right
luck-first = { $name } goes first
luck-first-you = You go first
luck-turn = { $name }’s turn
luck-turn-you = Your turn
luck-from =
    { $place ->
        [face_down] Turn over a face-down card
       *[face_up] Play a face-up card
    }
luck-any-card = Any card
luck-at-least = { $number } or higher
luck-run = { $run } of four in a row
luck-pile =
    { $cards ->
        [one] 1 card in the pile
       *[other] { $cards } cards in the pile
    }
luck-cards =
    { $count ->
        [1] one { $card }
        [2] two { $card }s
        [3] three { $card }s
        [4] four { $card }s
        [5] five { $card }s
        [6] six { $card }s
        [7] seven { $card }s
        [8] eight { $card }s
       *[other] { $count } of the { $card }s
    }
luck-played =
    { $blind ->
        [true] { $name } turned over { $cards }
       *[false] { $name } played { $cards }
    }
luck-cleared = { $name } played { $cards }. Put the pile away!
luck-picked-up =
    { $taken ->
        [one] Tough Luck! { $name } picks up 1 card
       *[other] Tough Luck! { $name } picks up { $taken } cards
    }
luck-turned-low = Tough Luck! { $card } is too low, so { $name } picks up { $taken } cards
luck-wins =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
luck-won = Won?
luck-won-name = { $name } won
luck-won-me = I won!
luck-who-won = Who won?
luck-show-deal = How to deal
luck-move-pad =
    { $phones ->
        [true] Tap cards on the phones
       *[false] Tap cards on everyone’s screen
    }
luck-stop = Nobody wins this game.

## Tough Luck: entering cards

luck-key = Play { $card }
luck-pick-up = Pick up
luck-key-not-now = { $key }: not now
luck-enter-for = Enter for { $name }
luck-enter-mine = Enter my card
luck-counts-hint = More than one card? Tap the number first.
luck-whose = { $name }: how many?
luck-count-name = { $name }: { $cards }
luck-how-many = How many did { $name } play?
luck-again = Is this a new turn?
luck-again-last = The app already has this:
luck-again-play = Yes: now { $name } plays { $cards }
luck-again-pick-up = Yes: now { $name } picks up
luck-again-no = No, it is the same one
luck-in-already = Another screen has just tapped that. It counts once.

## Tough Luck: fixes

luck-fix = Fix the counts
luck-fix-winner = Fix the winner
luck-fix-moved = Someone has played since you opened this. Check the numbers again.
luck-fix-turn = Whose turn is it?
luck-fix-way = Which way does play go?
luck-fix-pile = Cards in the pile
luck-fix-demand = What must they play?
luck-fix-run = { $number }s in a row
luck-fix-place = { $name }: { $row }

## History

history-none = No games yet. Every game that you play is kept here.
history-game = Game { $id }
history-date = { DATETIME($when, dateStyle: "medium", timeStyle: "short") }
history-status =
    { $status ->
        [damaged] Damaged
        [playing] Being played now
        [unfinished] Not finished
       *[undecided] Nobody won
    }
history-came-late = came late
history-went-home = went home
history-won = won
history-older = Older games
history-gone = That game has been deleted.
history-ruined = This game was damaged. This is all that is left of it.
history-cut-short = The end of this game was lost.
history-go-to = Go to this game
history-reopen =
    { $phase ->
        [over] Open it to fix it
       *[other] Open it to play on
    }
history-reopen-ask = Leave the game that you are playing?
history-reopen-text = { $names } are still playing. Their game is kept, and you can go back to it.
history-reopen-no = No, keep playing
history-reopen-yes = Yes, open game { $id }
history-delete = Delete
history-delete-ask = Delete this game for ever?
history-delete-text =
    { $phase ->
        [past] It will not count in Wins any more. You can’t undo this.
        [over] It will leave every screen, and will not count in Wins. You can’t undo this.
       *[playing] { $names } are playing it now. It will end on every screen. You can’t undo this.
    }
history-delete-yes = Yes, delete it
history-save-rolls = Save the rolls (CSV)
history-save-game = Save this game (JSON)
history-save-results = Save the results (CSV)
history-save-all = Save everything (JSON)
wins-title = Wins
wins-of = { $won } of { $games }
wins-all = Show all { $names } names
wins-merge = Fix a name
wins-merge-wrong = Which name is spelt wrong?
wins-merge-right = Who is it really?
wins-merge-yes = Add their games together
wins-unmerge = { $other } is not { $name }: count them apart

## History: the charts

chart-money = Everyone’s money, hand by hand
chart-money-ends = At the end, { $amounts }.
fair-title = Were the dice fair?
fair-too-few =
    { $rolls ->
        [one] We can’t tell from 1 roll: it takes at least { $least }.
       *[other] We can’t tell from { $rolls } rolls: it takes at least { $least }.
    }
fair-yes = They look fair: fair dice often roll like this.
fair-unsure = It is hard to say: fair dice roll this unevenly in only about 1 game in { $games }.
fair-no = Maybe not: fair dice roll this unevenly in fewer than 1 game in 100.
fair-real = Your dice
fair-expected = Fair dice
fair-one-in-six = 1 in 6
fair-sevens = With fair dice, about 1 roll in 6 is a 7.
fair-bars = Total { $total }: your dice { $count }, fair dice about { $fair }
fair-source =
    { $hands ->
        [one] The bars show the 1 hand in which the camera or tray saw every roll.
       *[other] The bars show the { $hands } hands in which the camera or tray saw every roll.
    }

## How well the camera or tray reads

record-title = How well the dice were read
record-row =
    { $row ->
        [read] Rolls that the app read
        [asked] Rolls that it asked about
        [corrected] Rolls that you fixed
       *[added] Rolls that you added
    }
record-hint = This is for all your games. A mistake that nobody noticed is not counted here.

## A report of a misread

report-title = Did the camera make a mistake?
report-keep = Keep the last minute
report-save = Save a report
report-about = A report has the camera’s last minute, and may show people. It is saved on this device, and is not sent anywhere.
report-offer = Did the camera get it wrong? { report-about }
report-kept =
    { $seconds ->
        [one] 1 second is kept now.
       *[other] { $seconds } seconds are kept now.
    }

## The camera's page

lens-none = With a camera over the box lid, the app reads the dice for you.
lens-picture = What the camera sees, with the dice that it reads
lens-no-picture = No picture
lens-verdict =
    { $outcome ->
        [count] Counted { $faces }.
        [ask] Not sure about { $faces }.
       *[ignore] Did not count { $faces }.
    }
lens-verdict-unread =
    { $outcome ->
        [ask] Not sure about that roll.
       *[other] Did not count that.
    }
lens-trial = Point it down, then roll three times
lens-trial-how = Point the camera straight down at the box lid. Roll in the lid, away from the pot.
lens-trial-counts = A game is on, so these rolls count in it.
lens-trial-waiting = Not rolled yet
lens-trial-good = The camera works well, if those were your rolls.
lens-trial-bad = Not good enough yet.
lens-trial-again = Roll again
lens-done = Done
lens-trial-skip = Skip
lens-try = Try the camera
lens-pause = Pause
lens-resume = Carry on
lens-restart = Restart the camera
lens-hint = Dice that are already lying there do not count after a pause or a restart. The score sheet keeps a small picture of each roll, for the last three games.
lens-mark = Mark the rolling area
lens-mark-stop = Stop marking
lens-mark-first = Tap one corner of the lid
lens-mark-second = Now tap the opposite corner
lens-mark-again = Mark it again
lens-mark-keep = The area is still right
lens-mark-none = Use the whole picture
lens-save-picture = Save a picture
lens-choose = Choose the camera
lens-address = Or type a network camera’s address
lens-address-use = Use this address
lens-off = No camera

## A phone as the camera

phone-code = The QR code for the spare phone
phone-scan = Scan this with a spare phone on the same Wi-Fi. The phone will tell you what to do.
phone-waiting = Waiting for the phone…
phone-connected =
    { $paused ->
        [true] A phone is the camera now, but it is paused. Tap “{ lens-resume }” on the Camera page.
       *[false] A phone is the camera now.
    }
phone-warning-title = Use this phone as the camera
phone-start-over = On everyone’s screen, open Camera and tap “Use a phone”. Then scan the QR code.
phone-warning = Next, your browser will warn you. That is normal: it does not know the app’s certificate. The pictures go only to the app.
phone-on-iphone = On an iPhone
phone-on-android = On Android
# These are the browsers' own words, one to a line: the heading, and then what to tap.
phone-warning-iphone =
    This Connection Is Not Private
    Show Details
    visit this website
    Visit Website
phone-warning-android =
    Your connection is not private
    Advanced
    Proceed to … (unsafe)
phone-warning-steps = On the next page, tap these words, one after the other. Then allow the camera.
phone-go-on = Go on to the camera
phone-title = This phone is the camera
phone-advice =
    { $step ->
        [allow] Allow the camera
        [wait] One moment…
        [paused] Paused
        [empty] No dice in sight
        [higher] A little higher
       *[good] Good
    }
phone-camera-trouble =
    { $error ->
        [NotAllowedError] This page may not use the camera. Tap the symbol beside the address, open the website’s settings, and set Camera to Allow. If it is not there, allow the camera for this browser in the phone’s Settings.
        [NotFoundError] This device has no camera. Scan the QR code with a phone.
        [TypeError] This browser does not let a page use the camera. Open the page in Safari or Chrome.
       *[other] The camera would not start. Close any other app that uses it.
    }
phone-unreachable = The app does not answer. Check the Wi-Fi, and that its camera is still a phone. This page keeps trying. If it does not come back, scan the QR code again.
phone-turned-out = This phone has not joined, or the code has changed. Scan the QR code again.
phone-take-over = Use this phone instead
phone-other-lens = Other lens
phone-propping = Stand a cereal box up. Lay the phone on top, with its camera over the edge. Put a napkin and a can on the other end. The camera should see the whole lid, from above or tilted up to 45°. Plug the phone in, and leave this page open.

## The card that lets a phone join

card-scan = Scan this, and tap your name
card-picture = A QR code for the address and the code below
card-or = Or join this Wi-Fi, open <strong>{ $address }</strong> and type this code:
card-print = Print it for the box

## The code and the computer

settings-code-hint = If you change it, every other screen must join again, and a printed card stops working.
settings-code-change = Change the code
settings-code-same = That is the code already, so nothing has changed.
settings-code-changed = The code is changed. Every other screen must join again.
settings-code-fixed = The app was started with this code, by <code>--code</code> or <code>COMPANION_CODE</code>. Change it there, or leave it out to choose the code here.
settings-names = Other names for this computer
settings-names-hint = Its IP addresses and .local names always work. Add any name that your router gives it, such as pacardy.lan.
settings-names-save = Save the names
settings-names-saved = The names are saved.
settings-off = Turn the Pi off
settings-off-text = The game is saved. To turn the Pi on again, pull out its plug and put it back.
settings-off-yes = Yes, turn it off
settings-off-done = The Pi is turning off. Wait until its green light stops, and then pull out the plug.
settings-version = Pacardy Companion, version { $version }

## Text that only a script or the command line can cause

as-is = { $text }
form-bad-field = Can't use { $field }: { $fault }.
form-bad-seat = `{ $field }` must be a seat from 0 to { $last }, not { $seat }.
form-kind = The kinds of game are { $kinds }. `kind` must be one of them.
form-no-type = An action must be an object with a `type`.
form-unknown-type = There is no action of the type `{ $type }`.
rule-other-game = `{ $type }` is not an action of { $title }.
history-score =
    { $unit ->
        [cents] { $count }¢
        [cards] { $count } left
       *[hands]
            { $count ->
                [one] { $count } hand
               *[other] { $count } hands
            }
    }
story-point =
    { $kind ->
        [start] start
        [roll] 7
        [win] hand won
        [count] recount
        [stop] stopped
        [join] joined
        [rejoin] came back
       *[leave] left
    }

## Names and games

form-players = A game needs { $fewest } to { $most } players, not { $count }.
form-name-line = A name must be one line of text, with no control characters.
form-name-length = Each name needs 1 to { $most } characters that can be seen.
form-name-twice = Two players are called { $name }. Give each a name of their own.
game-unknown = Unknown game
game-none = No game has been started.
game-not-found = There is no game { $game }.
stale-moved-on = The game has moved on since you looked. Look again, and then act.
stale-other-game = Another game is in play now. Look at it before you replace it.
picture-not-found = There is no picture of that throw.
sheet-none = { $title } has no score sheet.
wins-unknown-name = Nobody called { $name } has played.
wins-same-game = { $name } and { $other } played in the same game, so they are two people.

## What Undo takes back, and what a fix changed. Each is a phrase that can follow "Undo".

undo-nothing = There is nothing to undo.
redo-nothing = There is nothing to redo.
undo-roll =
    { $total ->
        [8] an 8
        [11] an 11
       *[other] a { $total }
    }
undo-answer = the answer “{ $total }”
undo-not-seven = the answer “Not a 7”
undo-same-seven = the answer “The same one”
undo-doubt = doubting a 7
undo-card = { $player }’s Pacardy card
undo-card-back = taking back { $player }’s Pacardy card
undo-change-roll = changing the { $old } to { $new }
undo-remove-roll = removing the { $total }
undo-remove-row =
    { $kind ->
        [win] removing a win
        [count] removing a count
        [coins] removing a count
        [join] removing a new player
        [leave] removing “Going home”
        [broke] removing “Broke”
       *[other] removing a row
    }
undo-insert-roll = adding a missed { $total }
undo-start = starting hand { $hand }
undo-start-later = starting hand { $hand } later
undo-still-dealing = “Still dealing”
undo-hand-end = the end of hand { $hand }
undo-win = { $player } winning hand { $hand }
undo-change-win = changing the winner of hand { $hand }
undo-count = counting the money
undo-count-player = counting { $player }’s money
undo-coins = counting { $player }’s coins
undo-join = { $name } joining
undo-leave = { $player } going home
undo-rejoin = { $player } coming back
undo-absent = leaving { $player } out
undo-reorder = changing the seats
undo-dealer = making { $player } the dealer
undo-broke = { $player } being broke
undo-declared = { $players } winning
undo-rename = renaming { $name }
undo-bank = letting the app keep the money
undo-tally = switching to Tally only
undo-stop = stopping the game
undo-pad = moving the pad
undo-fix = the fix
undo-pick-up = { $player } picking up
undo-play =
    { $count ->
        [1] { $player }’s { $card }
        [2] { $player }’s two { $card }s
        [3] { $player }’s three { $card }s
        [4] { $player }’s four { $card }s
       *[other] { $player }’s { $count } × { $card }
    }

## Why a row does not count, or an action is refused

void-game-over = The game is over.
void-no-winner = Nobody was named to take the pot.
void-tally-only = This game keeps only the tally, so it has no money or cards to follow.
void-money-kept = The app keeps this game’s money, so that follows from its score.
void-too-few = A game needs two players.
void-absent = { $player } is not playing.
void-gone = { $player } has gone home.
void-not-gone = { $player } has not gone home.
void-broke = { $player } is broke.
void-waiting = { $player } is not dealt in until the next hand.
absent-played = { $player } has won a hand or counted their money. Remove that from the score sheet first.
seats-full = A game has room for { $most } players, and all seats are taken.
count-wrong-sum = That comes to { $counted }¢, but the game has { $total }¢. Count again.
coins-wrong-sum = Those coins make { $counted }¢, but { $player } has { $cents }¢.
coins-not-followed = The app no longer knows who has which coins.
coins-impossible = The other coins could not make up everyone else’s money.
coins-bank = The app keeps the money, so nobody holds coins.
hand-started = The hand has already started.
hand-not-started = The hand has not started.
hand-not-named = No hand is in play. Name the `hand` that you mean.
hand-not-played = Hand { $hand } has not been played.
hand-lacks-roll = That roll is not in hand { $hand }.
hand-has-winner = That hand has a winner. Fix it on the score sheet.
hand-ends-there = The hand already ends there. Change its winner instead.
hand-no-winner = There is no winner of a hand to change.
sheet-no-row = That row is not in this game.
seven-none-open = There is no open 7 to play a Pacardy card on.
seven-was-other =
    { $total ->
        [8] That roll was an 8, not a 7.
        [11] That roll was an 11, not a 7.
       *[other] That roll was a { $total }, not a 7.
    }
seven-not-in = { $player } was no longer playing at that 7.
seven-may-be-counted = A 7 was counted a moment ago, and this may be the same one.
question-first = Answer the question about the dice first: it may have been a 7.
question-closed = That question is no longer open.
question-again =
    { $source ->
        [tray] The tray read a 7 just after one was tapped.
       *[camera] The camera saw a 7 just after one was tapped.
    }
question-sensors-differ = The camera read { $camera }, but the tray read { $tray }.
luck-table-cards = With { $count } players, each can lay at most { $most } cards face down (`table_cards`).
luck-no-referee = This game has no referee, so its cards are not entered.
luck-whose-turn = It is { $player }’s turn.
luck-whose-play = The latest play is { $player }’s.
luck-not-last-play = Only the latest play of a number can have more cards than one.
luck-no-pile = There is no pile to pick up: anything goes.
luck-after-restart = After a RESTART anything goes, so play a card.
luck-must-turn = { $player } has only face-down cards, and must turn one.
luck-one-blind = Face-down cards are turned one at a time.
luck-one-special = Special cards are played one at a time.
luck-too-many =
    { $place ->
        [face_up] { $player } has only { $count } face up, and one play comes from one place.
       *[hand] { $player } has only { $count } in hand, and one play comes from one place.
    }
luck-too-low = { $card } is too low. Play { $least } or higher, or pick up.
luck-empty-pile = An empty pile takes any card. If the number is { $card }, say how many cards the pile has.
luck-long-run = A pile of { $pile } can’t have { $run } in a row.
luck-extra-cards = That is { $count } more than the cards that were dealt.
luck-no-cards = { $player } would have no cards. If so, name them as the winner.

## The camera: its names

camera-name =
    { $kind ->
        [auto] Any camera
        [pi] Pi camera
        [phone] Phone
        [simulated] Simulated camera
        [webcam] USB camera
        [stream] Network camera
       *[other] Camera
    }
camera-name-numbered = Camera { $number }
camera-name-stream = Network camera at { $host }
camera-name-and-size = { $camera }, { $width } × { $height }

## The camera: what it is doing

camera-starting = { $camera } is starting.
camera-thought =
    { $state ->
        [paused] Paused
        [rolling] The dice are rolling
        [checking] Reading the dice
        [awaiting_die] Waiting for the other die
       *[watching] Ready for a roll
    }
camera-thought-read = It read { $faces }
camera-thought-trouble =
    { $cause ->
        [dark] Too dark
        [covered] Something covers the camera
        [frozen] The picture is stuck
        [slow] The camera is slow
        [moved] The camera has moved
        [small] The dice look too small
       *[blurred] The picture is blurry
    }

## The camera: what is wrong with its picture

camera-blind =
    { $cause ->
        [dark] It is too dark for the camera. Turn on a lamp, or uncover the camera.
        [covered] Something covers the camera. Take it off.
        [frozen] The camera’s picture is stuck. If it stays stuck, restart the camera.
        [slow] The camera is slow. It still counts, but it may miss a roll. Add a lamp, or close other apps.
       *[moved] The camera or the lid has moved. It still counts, but it may miss a roll. Mark the rolling area again.
    }
camera-fault =
    { $cause ->
        [dark] It is too dark. Add a lamp, off to one side.
        [small] The dice look too small. Bring the camera closer.
       *[blurred] The picture is blurry. Raise the camera a little, or turn its lens. Then restart it.
    }

## The camera: why a roll counts, is asked about or is left out

throw-counted = The dice rolled and stopped.
throw-ignored =
    { $cause ->
        [there_already] The dice were already there.
        [unchanged] Nobody has rolled these dice again.
        [in_hand] The dice are in someone’s hand.
        [slid] The dice were only pushed.
       *[unclear] That does not look like a new roll.
    }
# These are stored with games, so keep every key.
throw-doubt =
    { $doubt ->
        [cut_off] One die is at the edge, where the camera can’t see all of it.
        [may_be_a_die] The camera can’t tell if something there is a die.
        [too_small] The dice are too far from the camera.
        [hidden] Something covers part of a die.
        [cocked] One die is not lying flat.
        [glare] The light makes a die hard to see.
        [illegible] The camera can’t count the dots on one die.
        [countless] The camera sees too many dice.
        [unreadable] Something landed that the camera can’t read.
        [too_many] The camera sees { $dice } dice.
        [too_few] The camera sees only { $dice } dice.
        [one_in_view] The camera sees only one die.
        [one_thrown] Only one die was rolled.
        [in_hand] The dice may be in someone’s hand.
        [only_moved] Maybe the dice were only pushed.
        [not_seen_to_roll] The camera did not see the dice roll.
        [not_still] The dice did not stay still long enough.
       *[other] The camera is not sure.
    }
throw-advice =
    { $remedy ->
        [aim] Make sure that the camera sees the whole lid.
        [together] Roll both dice together, and make sure that the camera sees the whole lid.
        [mark] Mark the rolling area, and keep cards and coins outside it.
        [closer] Bring the camera closer.
        [let_go] Roll again, and let the dice roll away from your hand.
        [apart] Roll again, so that both dice lie flat and apart.
        [move_lamp] Move the lamp further to one side.
        [add_lamp] Add a lamp, off to one side.
        [other_dice] Take the other dice away.
        [plain_dice] Use plain dice, and a lid of another colour.
       *[wait] Wait a moment before you pick up the dice.
    }

## The camera: its page's refusals

camera-no-picture = The camera has no picture right now.
camera-report-empty = Nothing has been kept yet. Check that the camera has a picture.
camera-report-off = Nothing is being kept. Turn on “Keep the last minute” on the camera page.
camera-demo-only = The demo always uses its simulated camera.
camera-area-too-small = The rolling area is too small. Make it at least a tenth of the picture each way.
camera-address-unfinished = Type the rest of the address in place of “…”.
camera-address-scheme = A network camera’s address must start with http://, https:// or rtsp://.

## The camera: one that is plugged in

camera-none-found = No camera was found. Plug in a webcam, or check the Pi camera’s ribbon cable.
camera-silent = The camera has stopped sending pictures. If it does not come back, restart it.
camera-pictures-damaged = The camera’s pictures are damaged, or over 16 megapixels.
camera-webcam-missing = There is no camera at { $device }. Plug it in, or choose another camera.
camera-webcam-forbidden = The app is not allowed to use the camera. Run: sudo adduser $USER video
camera-webcam-no-picture =
    { $system ->
        [Darwin] The camera gives no picture. Check its cable, and that nothing else uses it. macOS may have refused permission: allow your terminal in System Settings, Privacy & Security, Camera, and start again.
        [Windows] The camera gives no picture. Check its cable, and that nothing else uses it. Windows may have refused permission: allow desktop apps in Settings, Privacy & security, Camera.
       *[other] The camera gives no picture. Check its cable, and that nothing else uses it.
    }
camera-pi-program-missing = rpicam-vid is missing. Install it with: sudo apt install rpicam-apps-lite
camera-pi-option-reserved = Leave { $option } out of --pi-options. The app sets it.
camera-pi-options-unfinished = --pi-options can’t be read: a quote is not closed, or it ends in a backslash.
camera-pi-options-start = --pi-options must start with an option, and not with “{ $word }”.
camera-pi-stopped =
    { $cause ->
        [silent] The Pi camera gives no pictures. Check its ribbon cable.
        [options] The Pi camera stopped ({ $said }). Check --pi-options.
        [busy] The Pi camera stopped ({ $said }). Another program is using it. Close that.
       *[other] The Pi camera stopped ({ $said }). Check its ribbon cable.
    }

## The camera: one on the network

camera-stream-no-rtsp = No pictures come from the camera. Check the address and the password.
camera-stream-unreachable = No pictures come from the camera. Check that it is on and on this network, and check its address and port.
camera-stream-ended = The camera has stopped sending pictures. Check that it is on.
camera-stream-https = The camera’s https failed. Try http://. Away from your own network, a camera needs a certificate that this computer trusts.
camera-stream-other-host = The address leads on to another host. Give that one’s address.
camera-stream-circle = The address redirects in a circle. Give the address of the video itself.
camera-stream-refused = The camera answered { $status }. Check the address. Many apps have their video at /video.
camera-stream-wrong-login = The camera answered { $status }. Check the name and password.
camera-stream-wants-login = The camera wants a name and password. Put NAME:PASSWORD@ before its host.
camera-stream-web-page = That address is a web page, and not the video. Try adding /video or /stream.
camera-stream-no-jpeg = That address gives no JPEG pictures. Give an MJPEG stream. Many apps have theirs at /video.

## The camera: a video file

camera-video-missing = There is no camera or video of that name. Give auto, pi, phone, a camera’s number or device, a video or a report. A network camera’s address must start with http://, https:// or rtsp://.
camera-video-unopened = { $video } can’t be opened: { $cause }.
camera-video-unreadable = { $video } is not a video that can be read, or is cut off. Try MP4.
camera-video-still = { $video } is a still picture, not a video. Use “companion read”.
camera-video-cut-off = { $video } breaks off after { $played } s of { $length } s. It is cut off or damaged.
camera-video-waiting = { $video } plays once a game is ready for rolls.
camera-video-played = { $video } was already played in this hand.
camera-video-ended = The video has ended.

## The camera: a phone

camera-phone-awaited = Waiting for a phone. Choose “Use a phone”, and scan the QR code.
camera-phone-silent = The phone sends no pictures. Unlock it, and keep its camera page open.
camera-phone-break =
    { $cause ->
        [other_phone] Another phone is becoming the camera. Wait a moment before you roll.
        [turned] The phone was turned. Wait a moment before you roll.
       *[restarted] The phone is starting again. Wait a moment before you roll.
    }
camera-phone-other = Another phone is already the camera.
camera-phone-unwanted = The camera is not a phone right now.
camera-phone-not-joined = This phone has not joined yet.
camera-frame-not-jpeg = A frame must be a JPEG picture.
camera-frame-too-large = A frame can have at most 1920 × 1440 pixels.
camera-frame-no-time = A frame needs X-Frame-Time: milliseconds on the sender’s clock.

## The code

code-needed = That needs the code.
code-wrong = That is not the code.
code-slow-down = Too many wrong codes. Wait a minute.
code-unusable = A code needs 1 to { $most } printable characters.

## The app's names and addresses

address-unknown-name = The app does not know itself by that name. Open it by its IP address, and add the name in its settings.
address-other-site = Another site's page can't use the app.
address-only-watches = A page of that site may only watch.
address-not-a-name = “{ $name }” is not a host name, such as table.example.
address-too-many-names = At most { $most } names can be added.
address-not-ours = The app is not at that address.
address-not-this-machine = { $host } is not an address of this machine. Check --host.
address-port-in-use = Port { $port } is in use. Stop what uses it, or choose another with { $flag }.
address-port-forbidden = Port { $port } needs more rights than you have. Choose one above 1023 with { $flag }.
address-no-certificate = Can't write the certificate { $file }: { $cause }.

## Requests that the app refuses

request-refused =
    { $status ->
        [404] There is no such page or route.
        [405] That address does not take this method.
        [500] Something went wrong in the app. Try again.
       *[other] The app can't make sense of that request.
    }
request-no-file = There is no such file.
request-not-json = The body is not JSON in UTF-8.
request-bad-number = `{ $name }` must be a whole number from { $least } to { $most }.
request-headers-too-large = A request's headers can be at most { $kib } KiB.
request-body-too-large = This request's body can be at most { $kib } KiB.
request-too-many-exports = Too many exports are under way. Try again in a moment.
request-too-many-screens = The app already has { $most } live screens.

## Switching the computer off

shutdown-not-set-up = The app was not set up to shut its computer down.
shutdown-failed = The computer would not shut down: { $cause }

## Any device

device-failed = It failed with { $error }, and is being started again.

## The tray
## $port is a name such as /dev/ttyUSB0, or tray-network.

tray-network = the network
tray-looking = Looking for the tray.
tray-ready = Tray on { $port }
tray-repeats = Tray on { $port }. It prints the same dice again and again, so they count as one roll. Make it print each roll once.
tray-not-found = No tray was found. Plug it in with a data cable, not one that only charges.
tray-not-at-port = There is no tray at { $port }. Plug it in with a data cable, or use --tray auto.
tray-no-answer = No tray answers on the network. Check its address, and that it is on.
tray-no-permission = No permission to use { $port }. Run `sudo adduser $USER dialout`, and log in again.
tray-port-in-use = Another program is using { $port }. Close it.
tray-unplugged = The tray on { $port } is unplugged. Plug it in again.
tray-silent = The tray has gone silent. Unplug it, and plug it in again.
tray-silent-on-network = The tray has gone silent. Check its network.
tray-baud-refused = { $port } can't run at { $baud } baud. Check --tray-baud.
tray-wrong-baud = What comes from { $port } can't be read at { $baud } baud. Set --tray-baud to the tray's baud rate.
tray-unended-line = “{ $line }” from { $port } has no end of line. Make the tray end each line.
tray-unread-line = “{ $line }” from { $port } can't be read as a roll. Make the tray print lines like “3 4”, or say where the faces are with --tray-pattern.
tray-dead-sensor = Sensor { $sensor } is dead or stuck. The tray still counts the rolls that it can read. Clean it, and run the tray's self-test.
tray-newer-version = The tray speaks version { $version } of the protocol, so the app may miss rolls. Upgrade the app.
tray-doubt = the tray could not read the dice
tray-doubt-line = the tray sent “{ $line }”

## The button panel

panel-ready = Buttons, lamps and buzzer
panel-no-library = There is no pin library. On a Pi, run: sudo apt install python3-lgpio
panel-old-gpiozero = This gpiozero ignores the chip. Install gpiozero 2.0.1.post3 or later.
panel-folder-read-only = lgpio can't write to this folder. Start from another.
panel-no-permission = No permission to use the pins. Run: sudo adduser $USER gpio
panel-no-chip = No gpiochip has a Pi's pins. Name one with --gpio-chip.
panel-bad-chip = gpiochip{ $chip } can't be used ({ $cause }). Check --gpio-chip.
panel-bad-pins = The pins can't be used ({ $cause }). Check --pins, and the group gpio.

## The overlay for a video stream

overlay-pot = Pot
overlay-tally = 7s
overlay-price = Next 7
overlay-cents = { $cents }¢

## The disk

disk-notice = The app can't save. { $cause } Nothing counts until this notice has gone; then enter any 7 that was rolled meanwhile.
disk-full = Its disk is full. Make room by removing other files from its computer.
disk-nearly-full = Its disk is nearly full, or failing. Make room by removing other files from its computer.
disk-broken = Its disk is read-only or broken. Restart its computer. If that does not help, replace the SD card or disk.
disk-not-allowed = Its files are read-only or locked. Let the app's user read and write all of its data folder.
disk-no-spare = Games are saved, but their spare copy is not. The disk may be nearly full.
stored-closed = The app is stopping.

## Damage to the saved games

damage-sentences = { $first } { $rest }
damage-found = The file of games is damaged.
damage-set-aside = The file of games was damaged, and is set aside in “{ $folder }”. If this happens again, replace the SD card or disk.
damage-repaired = It has been repaired from the spare copy.
damage-afresh = There was no good spare copy, so the history starts afresh.
damage-incomplete =
    { $count ->
        [one] Part of game { $games } may be missing.
       *[other] Parts of games { $games } may be missing.
    } Count the coins or the cards before you play on.
damage-ruined =
    { $count ->
        [one] Game { $games } could not be repaired.
       *[other] Games { $games } could not be repaired.
    }
damage-later-games = Any game after game { $game } is lost.
damage-settings = The settings were lost, with the code.
damage-more = { $count } more
damage-salvaged = The games were restored from a file that was not whole.
damage-live-copy = The last games may be missing, because the file was not a backup.
damage-since-backup = What was played since the last backup may be missing.

## Games from an older version

stored-old-question = The app was not sure of this roll.
