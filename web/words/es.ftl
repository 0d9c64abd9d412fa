### Spanish as it is spoken in the Americas, model-translated from en.ftl.

## The language, and a browser that can't run the pages. Each of these must stay on one line.

language-name = Español
browser-no-script = Esta página necesita JavaScript. Actívalo y vuelve a cargarla.
browser-too-old = Este navegador es muy viejo para Pacardy Companion
browser-needed = Necesita Safari 15.4, Chrome 108, Firefox 121 o uno más nuevo. En un iPad o iPhone, actualiza en Configuración › General › Actualización de software. O usa otra pantalla: la partida está bien.

## Words that every page may use

ok = Listo
cancel = Cancelar
close = Cerrar
more = Más
try-again = Intentar de nuevo
new-game = Nueva partida
how-to-play = Cómo se juega
field-less = { $label }: uno menos
field-more = { $label }: uno más

## Reaching the app

app-loading = Un momento…
app-catching-up = Poniéndose al día…
app-lost = <strong>Sin conexión con la app.</strong> Lo que ves puede estar atrasado. Intentando de nuevo…
app-not-found = <strong>Sin conexión con la app.</strong> ¿Su computadora está encendida y en este wifi? Intentando de nuevo…
app-no-answer = La app no respondió. Revisa el wifi.
app-refused = Eso no funcionó. Revisa lo que escribiste.
app-part-missing = Una parte de esta página no llegó.
app-demo = Es una demostración, con dados de mentira.
app-no-game = No hay ninguna partida
tap-only-watching = Ese toque no contó: esta pantalla solo mira.
tap-too-late = Ese toque no contó: la partida acababa de avanzar. Mira otra vez.

## Joining

join-button = Unirse
join-watching = Mirando
join-submit = Unirse a la partida
join-code = El código
join-code-where = En una pantalla que ya se unió, toca Menú y luego “{ menu-add-phone }”. En la Pi, <code>companion link</code> lo muestra.
join-code-changed = El código cambió. Esta pantalla solo mira hasta que se una otra vez.
join-link-wrong = El código de ese enlace no funcionó. Puede que haya cambiado.
join-link-wait = Hubo demasiados códigos equivocados, así que ese enlace no se revisó. Espera un minuto y ábrelo otra vez.
join-first = Escribe el código para ver esta página.
join-not-this-screen = Esta página se abre en la pantalla de todos, o en el teléfono que empezó la partida. Para que esta sea la de todos, ve a la partida, toca Menú y luego “{ menu-whose }”
join-scan = Escanea para usar tu teléfono
join-open = Para usar tu teléfono, abre
join-qr = Un código QR para unirse con un teléfono
join-qr-for = Un código QR para { $address }
join-does-not-open = ¿No abre?
join-other-addresses =
    El teléfono debe estar en el mismo wifi que la app. Si lo está, pausa cualquier VPN en ambos, o prueba { $count ->
        [one] esta otra dirección.
       *[other] una de estas otras direcciones.
    }

## Whose screen it is

seat-who = ¿Quién eres?
seat-everyone = La pantalla de todos
seat-tv = Una tele que solo mira
seat-is-back = { $who } volvió
seat-new = Acabo de llegar
seat-your-name = Tu nombre
seat-next-hand = Si están jugando una mano, empiezas en la siguiente.
seat-deal-me-in = Quiero jugar

## The menu

menu = Menú
menu-game = La partida
menu-whose = ¿De quién es esta pantalla?
menu-add-phone = Agregar un teléfono
menu-history = Historial
menu-camera = Cámara
menu-settings = Ajustes
menu-code = Código y computadora
menu-language = Idioma
menu-full-screen = Pantalla completa
keys = Teclado
keys-sound = Poner o quitar el sonido
keys-these = Estas teclas
awake = Que no se apague la pantalla
awake-how = Durante una partida, esta página le pide al aparato que no se apague, desde tu primer toque. Eso puede pausar su música. Si aun así se oscurece, cambia su ajuste mientras juegan:
awake-apple = Configuración › Pantalla y brillo › Bloqueo automático › Nunca
awake-android = Configuración › Pantalla › Tiempo de espera › el más largo
save-in-safari = Guárdalo desde Safari
save-in-safari-how = Una app en la pantalla de inicio no puede guardar archivos. Abre Safari, ve a <strong>{ $address }</strong> y toca el mismo botón ahí.
save-in-safari-code = Si te pide el código, escribe <strong>{ $code }</strong>.

## Sound and the voice

sound-button =
    { $status ->
        [on] Silenciar
       *[off] Poner sonido
    }
voice = ¿Quieres que esta pantalla hable?
voice-off = No
voice-on = Que diga los 7 y quién gana
voice-totals = Que diga cada tiro
voice-hello = ¡Hola! A jugar.
voice-cents =
    { $cents ->
        [one] un centavo
       *[other] { $cents } centavos
    }

## The camera, the tray and the buttons

source-name =
    { $kind ->
        [camera] Cámara
        [tray] Bandeja
       *[gpio] Botones
    }
source-status =
    { $status ->
        [ready]
            { $kind ->
                [gpio] listos
               *[other] lista
            }
        [unsure] con dudas
        [paused] en pausa
       *[lost]
            { $kind ->
                [gpio] no funcionan
               *[other] no cuenta
            }
    }
source-trouble =
    { $kind ->
        [camera]
            { $status ->
                [unsure] La cámara puede saltarse un tiro. Si se salta un 7, tóquenlo.
                [paused] La cámara está en pausa. Toquen cada 7 ustedes.
               *[lost] La cámara no está contando. Toquen cada 7 hasta que vuelva.
            }
        [tray]
            { $status ->
                [unsure] La bandeja puede saltarse un tiro. Si se salta un 7, tóquenlo.
               *[lost] La bandeja no está contando. Toquen cada 7 hasta que vuelva.
            }
       *[gpio] Los botones no funcionan. Usen la pantalla por ahora.
    }
source-back =
    { $kind ->
        [camera] La cámara ya cuenta otra vez.
        [tray] La bandeja ya cuenta otra vez.
       *[gpio] Los botones ya funcionan otra vez.
    }

## A new game

setup-who = ¿Quiénes juegan?
setup-order = Vayan en orden, hacia la izquierda.
setup-player = Persona { $number }
setup-name = Nombre
setup-up = Subir
setup-up-whom = Subir a { $who }
setup-remove = Quitar
setup-remove-whom = Quitar a { $who }
setup-add = Agregar a alguien
setup-too-few = Una partida necesita al menos { $fewest } nombres.
setup-how = ¿Cómo jugamos?
setup-which = ¿Qué juego?
setup-dice = ¿Quién cuenta los 7?
setup-dice-read =
    { $kind ->
        [camera] La cámara. Ustedes solo tiren.
       *[tray] La bandeja. Ustedes solo tiren.
    }
setup-dice-tapped = Ustedes: toquen cada 7. O un teléfono que les sobre puede mirar los dados.
setup-use-phone = Usar un teléfono
setup-dealer = ¿Quién reparte primero?
setup-start = Empezar la partida
setup-start-new = Empezar la nueva partida
setup-still-playing = <strong>{ $names } siguen jugando { $title }.</strong> Esa partida quedaría en el Historial, sin terminar.
setup-keep-playing = Seguir con esa
setup-elsewhere = Otra pantalla empezó una partida.
setup-go-there = Ir a esa partida
setup-back = Volver a la partida
options-way = ¿Cómo pagamos?
options-coins = Con monedas
options-coins-note = la app dice cuáles
options-bank = La app es el banco
options-bank-note = sin monedas
options-tally = Solo contar
options-tally-note = la app solo cuenta los 7
options-length = ¿Cuánto tiempo?
options-minutes = Unos { $minutes } minutos
options-so-many-hands =
    { $hands ->
        [one] 1 mano
       *[other] { $hands } manos
    }
options-each = { $cents }¢ por persona
options-stake = Centavos por persona
options-set-hands = Jugar un número fijo de manos
options-hands = Manos
options-last-cent = Si pagas tu último centavo, quedas fuera
options-wait = Esperar a Empezar
options-wait-note = La cámara o la bandeja no cuenta nada hasta que toquen Empezar. Sirve si alguien juega con los dados mientras se reparte.

## How to play

how-back = Atrás
how-next = Siguiente
how-done = ¡A jugar!
how-all-rules = Todas las reglas
how-publishers = Los juegos pertenecen a sus editoriales. Esta app no es un producto suyo.

## Between games

resume-title = Esta partida no ha terminado
resume-continue = Seguir esta partida
resume-new = Empezar otra partida
again-rematch = Jugar otra vez
again-elsewhere = Espera aquí la próxima partida.
again-earlier-game = Esta es una partida anterior. No muevan monedas.
again-play-on = Seguir jugando esta
again-return = Volver a nuestra partida
again-returned = El juego siguió, así que volvió nuestra partida. Para terminar de corregir la anterior, ábrela en el Historial.

## Undo. $what is a few words, such as “a 7”.

undo = Deshacer
undo-what = Deshacer { $what }
undo-none-yet = nada todavía
undo-only-yours = solo tu propio toque
undo-redo = Rehacer
undo-redo-what = Rehacer { $what }
undo-game = Volver
undo-game-which = a la partida anterior de { $title }
undo-one-more = ¿Un paso más?
undo-just-done =
    { $step ->
        [undo] Otra pantalla acaba de deshacer { $what }.
        [redo] Otra pantalla acaba de rehacer { $what }.
       *[reopen] Otra pantalla acaba de volver a esta partida.
    }
undo-no-more = No, era eso
undo-yes =
    { $step ->
       *[undo] Sí, deshacer { $what }
        [redo] Sí, rehacer { $what }
    }
undo-yes-game = Sí, volver a la partida anterior

## Pacardy: around the board

pacardy-tagline = Tira los dados, juega tus cartas y paga por cada 7.
board-game-over = Fin de la partida
board-hand = Mano { $hand }
board-hand-of = Mano { $hand } de { $hands }
board-last-hand = Última mano
board-players = Quienes juegan
board-players-and-money = Personas y dinero
board-score-sheet = Hoja de puntos
board-other-rolls = Otros tiros
board-add-roll = Agregar un tiro
board-open-roll = Corregir este { $total }
board-key-seven = Salió un 7
board-key-cards = Una carta Pacardy, por cada persona en orden
board-pot = Pozo
board-sevens =
    { $count ->
        [0] Aún ningún 7
        [one] Va un 7
       *[other] Van { $count } sietes
    }
board-next-price = Otro 7 cuesta

## Dice

dice-first = Primer dado: { $face }
dice-second = Segundo dado: { $face }
dice-total = Total { $total }
dice-how = Toca el total, o toca cada dado.

## Coins

coin-name =
    { $kind ->
        [quarters] Monedas de 25
        [dimes] Monedas de 10
        [nickels] Monedas de 5
       *[pennies] Monedas de 1
    }
coin-quarters =
    { $count ->
        [one] una moneda de 25
       *[other] { $count } monedas de 25
    }
coin-dimes =
    { $count ->
        [one] una moneda de 10
       *[other] { $count } monedas de 10
    }
coin-nickels =
    { $count ->
        [one] una moneda de 5
       *[other] { $count } monedas de 5
    }
coin-pennies =
    { $count ->
        [one] una moneda de 1
       *[other] { $count } monedas de 1
    }
coin-put-in = Pon { $give }.
coin-take-out = Toma { $take }.
coin-put-in-and-take = Pon { $give }, y toma de cambio { $take }.
coin-change = El cambio para otras monedas
coin-back = { $coin } da { $cents }¢ de cambio
coin-swap = { $names }: primero hay que pedir cambio a { $partners }.
coin-swap-many = Si necesitas cambio, pídeselo primero a { $partners }.
coin-swap-own = Primero dale a { $name } { $give }, a cambio de { $take }.

## Pacardy: a seat

seat-open = Abrir a { $name }
seat-pay = Paga
seat-pay-cents = Paga { $cents }¢
seat-take = Toma
seat-after-fix =
    { $pays ->
        [true] ¿Tienes { $cents }¢? Paga
       *[false] ¿Tienes { $cents }¢? Toma
    }
seat-take-pot = Toma el pozo
seat-pays-nothing = No paga nada
seat-card-or-broke = ¡Carta, o fuera!
seat-nearly-broke = Casi sin dinero
seat-broke = Sin dinero
seat-went-home = Se fue a casa
seat-waiting =
    { $until ->
        [game] Juega la próxima partida
       *[hand] Juega la próxima mano
    }
seat-deals = Reparte
seat-starts = Empieza
seat-hands =
    { $count ->
        [one] 1 mano
       *[other] { $count } manos
    }
seat-card = Pacardy
seat-card-for = Carta Pacardy de { $name }
seat-won = ¿Ganó?
seat-won-me = ¿Gané?
seat-won-by-me = { $name }: gané la mano
seat-won-by = { $name } ganó la mano
seat-most = Tiene más
seat-most-for = Tiene más: { $name }
seat-still-money = Aún tengo dinero
seat-still-money-for = Aún tengo dinero: { $name }

## Pacardy: the deal

deal-deals = Reparte { $name }
deal-you-deal = Repartes tú
deal-cards =
    { $aside ->
        [0] { $each } cartas por persona.
        [one] { $each } cartas por persona, y sobra 1.
       *[other] { $each } cartas por persona, y sobran { $aside }.
    }
deal-starts = { $name } tira primero.
deal-you-start = Tú tiras primero.
deal-each-gets = Cada quien recibe { $cents }¢
deal-you-get = Recibes { $cents }¢
deal-how =
    { $way ->
        [start] Toquen Empezar cuando tengan sus cartas.
        [sensor] Solo tiren. La app lee los dados.
       *[taps] Tiren, y toquen 7 por cada 7.
    }
deal-start = Empezar
deal-won = ¡{ $name } gana la mano!
deal-you-won = ¡Ganas la mano!
deal-won-cents = ¡{ $name } gana { $cents }¢!
deal-you-won-cents = ¡Ganas { $cents }¢!
deal-won-on-card = Nadie paga por ese último 7. Si pagaste, tómalo también.
deal-reminder = Reparte { $dealer }. { $starter } tira primero.
deal-not-yet = ¿Todavía no juegan?
deal-still-dealing = Seguimos repartiendo

## Pacardy: a 7

seven-called = ¡Siete!
seven-everyone-pays = Todos pagan { $price }
seven-you-pay = Pagas { $price }
seven-you-pay-nothing = No pagas nada
seven-card-or-broke = { $names }: hace falta una carta Pacardy para no quedar sin dinero.
seven-you-card-or-broke = Juega una carta Pacardy, o te quedas sin dinero.
seven-some-card-or-broke = ¿Llegas a 0¢? Juega una carta Pacardy, o quedas fuera.
seven-any-card = ¿Hay carta Pacardy?
seven-wait = Espera al resto
seven-costs = Ese 7 cuesta { $cents }¢.
seven-no-card = No hay carta
card-counted = Esa carta ya cuenta
card-played = { $name } jugó una carta Pacardy en este 7.
card-take-back = Quitarla
card-keep = Dejarla
card-which = ¿Para cuál 7 es la carta?
card-which-why = ¿Acaba de salir otro 7?
card-for-last = El 7 anterior, de { $cents }¢
card-take-back-last = Quitar la carta anterior
card-for-new = Otro 7

## Pacardy: a 7 that may be counted already

throws-title = ¿Está aquí tu 7?
throws-last = Estos son los últimos tiros que tiene la app.
throws-newest = El último
throws-last-hand = Mano anterior
throws-there = Sí, aquí está
throws-add = No, agregar un 7
throws-unread-was = El ? es mi 7

## Pacardy: winning a hand

win-which-card = ¿Cuál fue la última carta de { $name }?
win-which-card-why = Si fue una carta Pacardy, nadie paga por ese 7.
win-before = Se jugó antes de ese 7
win-number-card = Una carta de número
win-pacardy-card = Una carta Pacardy
win-no-seven = ¿Ganó { $name } la mano { $hand }?
win-no-seven-why = Nadie ha tocado 7 en esta mano.
win-counted = Ya está anotado que { $name } ganó la mano { $hand }.
win-fix = Si está mal, corrígelo en la pantalla de todos.
win-instead = { $name } ganó la mano { $hand }
win-no = No
win-yes = Sí, la mano { $hand }

## Pacardy: a fix

fix-note-done = Se corrigió: { $what }.
fix-note-undone = Se deshizo: { $what }.
fix-note-check = Revisen todos su dinero.
fix-note-hidden = Lo ya contado no cambia, salvo que quiten ese conteo.
fix-note-remove-count = Quitar ese conteo

## Pacardy: one die is missing

board-other-die = Esperando el otro dado

## A question about a roll

question-what = ¿Qué salió en ese tiro?
question-new-roll = ¿Fue un tiro nuevo?
question-when =
    { $ago ->
        [0] El último tiro
        [one] Hace 1 tiro
       *[other] Hace { $ago } tiros
    }
question-when-after =
    { $ago ->
        [one] Hace 1 tiro, después del { $total }
       *[other] Hace { $ago } tiros, después del { $total }
    }
question-more =
    { $count ->
        [one] Falta 1 pregunta más.
       *[other] Faltan { $count } preguntas más.
    }
question-skipped =
    { $count ->
        [one] Tampoco se leyó 1 tiro anterior.
       *[other] Tampoco se leyeron { $count } tiros anteriores.
    }
question-picture = Los dados de la pregunta
question-seven = Un 7
question-not-seven = No fue un 7
question-other = Otros dados
question-same = Es el mismo
question-another = Un 7 nuevo
question-skip = Saltar todas
question-skip-title = ¿Saltar todas las preguntas?
question-skip-text = Entonces ninguno de estos { $count } tiros cuenta como 7.
question-skip-yes = Ninguno fue 7

## The end of a game

end-wins =
    { $count ->
        [0] Nadie gana.
        [one] ¡Gana { $names }!
       *[other] ¡{ $names } ganan por igual!
    }
end-all-win = ¡Todos ganan por igual!
end-you-win = ¡Ganas tú!
end-why =
    { $cause ->
        [counted] Ya contaron, y gana quien tiene más dinero.
        [left] El resto se fue a casa.
        [stopped] Pararon la partida, y gana quien tiene más dinero.
        [hand] Fue la última mano, y gana quien tiene más dinero.
        [everyone] Ese 7 dejó a todos sin dinero. Quien tenía más se lleva el pozo.
        [tally] El resto se quedó sin dinero.
       *[broke] El resto se quedó sin dinero. Quien gana se lleva el pozo.
    }
end-podium = Quienes tienen más dinero
end-biggest-pot = El pozo más grande: { $cents }¢
end-most-sevens = Más sietes en una mano: { $count }
end-wins-today =
    { $count ->
        [one] Primera victoria de { $name } hoy
       *[other] { $count } victorias de { $name } hoy
    }
end-count-first = ¡Cuenten su dinero!
end-count-why =
    { $here ->
        [true] Algunas monedas no coincidían con la pantalla. Cuenten para ver quién gana.
       *[false] Anótalo en la pantalla de todos para ver quién gana.
    }
end-count = Contar el dinero
end-who-has-most = ¿Quién tiene más dinero?
end-count-coins = Cuenten sus monedas. Gana quien tenga más dinero.
end-choose = Elegir quién gana
end-tie = Hay empate
end-tie-how = Si hay empate, toca cada nombre.
end-declare =
    { $count ->
        [0] Es quien gana
        [one] Es quien gana
       *[other] Ganan por igual
    }
end-count-again = Contar otra vez
end-stop = Parar la partida
end-stop-title = ¿Parar la partida ahora?
end-stop-pacardy = La mano que están jugando no contará.

## Pacardy: what only the voice says

call-double = Doble { $face }. { $total }.
call-seven =
    { $turn ->
        [2] ¡Siete! Al pozo: { $cents }¢ por persona.
        [0] ¡Otro siete! A pagar { $cents }¢, todo el mundo.
       *[1] ¡Siete! Todos pagan { $cents }¢.
    }
call-seven-own = ¡Siete! Pagas { $cents }¢.
call-card = ¡Pacardy! { $name } no paga nada.
call-card-own = ¡Pacardy! No pagas nada.
call-hand-won = ¡{ $name } gana la mano, y { $cents }¢!
call-hand-won-own = ¡Ganas la mano, y { $cents }¢!
call-hand-over = Terminó la mano.
call-you-have = Debes tener { $cents }¢.
call-broke =
    { $count ->
        [one] { $names } se quedó sin dinero.
       *[other] { $names } se quedaron sin dinero.
    }
call-broke-own = Te quedaste sin dinero.
call-arrives = { $name } entra en la partida.
call-leaves = { $name } se va a casa.

## Pacardy's score sheet

sheet-empty = Nadie ha tirado todavía.
sheet-hint = Toca lo que esté mal.
sheet-hint-cards = Toca lo que esté mal. Para una carta Pacardy, toca debajo del nombre.
sheet-hint-own = ¿Jugaste una carta Pacardy? Busca ese 7 y toca debajo de tu nombre. Lo demás se corrige en la pantalla de todos.
sheet-hint-adding = ¿Falta en otro lugar? Toca lo que pasó justo antes.
sheet-earlier = Ver las manos anteriores
sheet-money = Dinero
sheet-void = Esto no cuenta. { $why }
sheet-seven-free = Nadie paga este 7.
sheet-roll = Salió { $total }
sheet-unread = Un tiro que no se pudo leer
sheet-misread = La app leyó el { $total } como { $faces }.
sheet-card = carta
sheet-broke = sin dinero
sheet-cell-paid = Marcar una carta Pacardy para { $name }
sheet-cell-card = { $name } jugó una carta Pacardy.
sheet-pause =
    { $minutes ->
        [one] Como un minuto sin tiros.
       *[other] Unos { $minutes } minutos sin tiros.
    }
sheet-pause-ask = ¿Alguien ganó aquí?
sheet-win =
    { $card ->
        [true] { $name } ganó { $cents }¢ con una carta Pacardy.
       *[false] { $name } ganó { $cents }¢.
    }
sheet-win-hand = { $name } ganó la mano.
sheet-win-unnamed = Terminó la mano.
sheet-last-pot = { $name } se llevó el último pozo, de { $cents }¢.
sheet-last-pot-shared = Quienes ganaron compartieron el último pozo, de { $cents }¢.
sheet-player =
    { $kind ->
        [coins] { $name } contó sus monedas.
        [leave] { $name } se fue a casa.
        [join] { $name } entró a jugar.
        [rejoin] { $name } volvió.
        [broke] { $name } se quedó sin dinero.
        [absent] { $name } nunca vino.
       *[dealer] Le tocó repartir a { $name }.
    }
sheet-player-money =
    { $kind ->
        [leave] { $name } se fue a casa con { $cents }¢.
       *[join] { $name } entró a jugar con { $cents }¢.
    }
sheet-count = Contaron el dinero: { $amounts }.
sheet-order = Cambiaron de lugar: { $names }.
sheet-bank = La app pasó a ser el banco.
sheet-tally = Desde aquí, la app solo contó los 7.
sheet-declared = Con más dinero: { $names }.
sheet-declared-nobody = No se dijo quién ganó.
sheet-stop = Pararon la partida.

## Pacardy's score sheet: fixes

sheet-remove = Quitarlo
sheet-wrong-roll = ¿No fue un { $total }? Toca lo que salió.
sheet-which-roll = ¿Qué salió en este tiro?
sheet-wrong-line = ¿Esto fue un error?
sheet-picture = Los dados, como los vio la cámara
sheet-picture-bigger = Ver más grande
sheet-picture-smaller = Ver más chica
sheet-take-card-back = Quitar la carta
sheet-wrong-winner = ¿Ganó otra persona? Toca su nombre.
sheet-last-card-pacardy = La última carta fue una carta Pacardy
sheet-last-card-number = La última carta fue un número
sheet-add = Agregar lo que falta
sheet-add-stop = No agregar nada
sheet-add-roll = ¿Falta un tiro aquí? Tócalo.
sheet-add-win = ¿Alguien ganó la mano aquí? Toca su nombre.
sheet-add-card-win = ¿O alguien ganó con una carta Pacardy en el último 7?
sheet-move-win = Fue aquí donde ganó { $name }
sheet-hand-began = La mano empezó aquí
sheet-overtaken = Alguien acaba de cambiar esto, así que tu toque no contó. Mira otra vez.

## Pacardy's players

players-has = { $name } debe tener { $cents }¢.
players-standing =
    { $state ->
        [left] Se fue a casa
        [waiting] Juega en la próxima mano
        [broke] Sin dinero
       *[dealer] Reparte
    }
players-hands-won =
    { $hands ->
        [one] { $name } ha ganado 1 mano.
       *[other] { $name } ha ganado { $hands } manos.
    }
players-home = Se va a casa
players-out-ask =
    { $type ->
        [leave] ¿{ $name } se va a casa?
       *[broke] ¿{ $name } se quedó sin dinero?
    }
players-out-yes =
    { $type ->
        [leave] Sí, se va a casa
       *[broke] Sí, sin dinero
    }
players-takes-home = { $name } se lleva { $cents }¢ a casa.
players-back = Vuelve a jugar
players-then-play = El resto sigue jugando.
players-then-finish = El resto termina la mano. Después se acaba la partida.
players-then-over =
    { $count ->
        [0] Con eso se acaba la partida.
        [one] Con eso se acaba la partida, y gana { $names }.
       *[other] Con eso se acaba la partida, y { $names } ganan por igual.
    }
players-then-takes = Con eso se acaba la mano, y { $name } se lleva el pozo.
players-absent = Nunca vino
players-absent-ask = ¿{ $name } nunca vino?
players-absent-text = La app vuelve a hacer las cuentas desde el principio, sin { $name }.
players-absent-yes = Sí, quitar a { $name }
players-dealer = Que reparta { $name }
players-rename = Cambiar el nombre
players-add-where = ¿Dónde se sienta?
players-add-between = Entre { $one } y { $other }
players-add-cents = Centavos para empezar
players-add-hint = Recibe cartas la próxima vez que se reparta.
players-add-yes = Que entre a jugar
players-seats = Cambiar de lugar
players-seats-hint = Pon los nombres en el orden de los turnos.
players-seats-yes = Así nos sentamos
players-way =
    { $type ->
        [use_bank] { options-bank }
       *[tally_only] { options-tally }
    }
players-way-text =
    { $type ->
        [use_bank] Guarden las monedas. La app lleva el dinero de cada quien hasta el final de esta partida.
       *[tally_only] La app solo cuenta los 7 y dice cuánto cuesta cada uno. Ustedes se encargan del dinero.
    }
players-way-yes =
    { $type ->
        [use_bank] Sí, que sea el banco
       *[tally_only] Sí, solo contar los 7
    }

## Counting the money

count-all = Contar todo el dinero
count-all-hint = Cuenten sus monedas. Escriban cuántos centavos tiene de verdad cada quien.
count-player = Contar el dinero de { $name }
count-player-ask = ¿Cuántos centavos tiene de verdad { $name }?
count-player-hint = Primero paga el último 7. Después cuenta lo que te queda.
count-amount = { $name } tiene { $cents }¢
count-by-coin = Por moneda
count-by-coin-name = Por moneda, para { $name }
count-moved = El dinero se movió desde que empezaste. Revisa otra vez cada número.
count-in-pot = Así quedan { $cents }¢ en el pozo.
count-missing =
    { $cents ->
        [one] Falta 1¢.
       *[other] Faltan { $cents }¢.
    }
count-too-much = Eso es { $cents }¢ más de lo que hay en la partida. Cuenten otra vez.
count-right = Las cuentas cuadran.
count-yes = Así está bien
count-look = Busquen debajo de las cartas y debajo de la mesa.
count-look-no = Vamos a buscar
count-look-yes =
    { $phase ->
        [over] Seguir sin ese dinero
       *[other] Dejarlo en el pozo
    }
form-number = Escribe un número entero del { $least } al { $most }.
form-empty = Primero escribe algo en la casilla vacía.

## How to play Pacardy

how-pacardy-deal = Reparte las cartas
how-pacardy-deal-text = Cada quien recibe la misma cantidad de cartas y de dinero. ¡Trata de quedarte sin cartas!
how-pacardy-roll = Tira los dados
how-pacardy-roll-text = ¿Tienes ese número? Juega esa carta y tira otra vez. Si no lo tienes, se acaba tu turno, y el resto puede jugar ese número.
how-pacardy-seven = ¿Un 7? ¡Todo el mundo paga!
how-pacardy-seven-text = El primer 7 cuesta 1¢, el siguiente 2¢, y así hasta 7¢. Ponlo en el pozo. Después tira quien sigue.
how-pacardy-card = Una carta Pacardy te salva
how-pacardy-card-text = Juega una cuando salga un 7, y no pagas nada.
how-pacardy-win = ¿Sin cartas? ¡Llévate el pozo!
how-pacardy-win-text = Después se reparte otra vez. Cuando alguien se quede sin dinero, terminen esa mano. Gana quien tenga más dinero.
rules-more = Más reglas
rules-rulings = Lo que no dice la caja
rules-rulings-hint = Estas respuestas son de la app. No vienen de quienes hicieron el juego.
rules-deal = Cuántas cartas repartir
rules-deal-players = Personas
rules-deal-row =
    { $row ->
        [decks] Barajas
        [each] Cartas por persona
        [aside] Sobran
        [face_down] Boca abajo
        [face_up] Boca arriba
       *[hand] En la mano
    }
rules-pacardy =
    125¢ son 2 monedas de 25, 4 de 10, 5 de 5 y 10 de 1. Para una partida rápida, empiecen con 50¢.
    Tira primero quien está a la izquierda de quien reparte. Los turnos van hacia la izquierda.
    Puedes pedir cambio al pozo o a otra persona.
    Nunca es obligatorio jugar una carta Pacardy. Si es tu última carta, ganas la mano y nadie paga ese 7.
    Te quedas con tu dinero para la próxima mano. Sus 7 vuelven a empezar por el precio más bajo.
    Si te quedas sin dinero, deja tus cartas. Si juegan dos personas, la partida se acaba enseguida.
    También pueden acordar cuántas manos van a jugar.
rulings-pacardy =
    Si un 7 cuesta más de lo que tienes, paga lo que tengas. Te quedas sin dinero y sales.
    Si pagas tu último centavo, también sales. Puedes quitar esta regla en una partida.
    Una carta Pacardy te salva, aunque casi no tengas dinero.
    Si ganas cualquier mano con una carta Pacardy, cada quien recupera lo que pagó por ese 7. Si alguien salió por ese 7, vuelve a entrar.
    Si un 7 deja a una sola persona con dinero, esa persona se lleva el pozo y gana.
    Si un 7 deja a todo el mundo sin dinero, gana quien tenía más justo antes. Si hay empate, comparten el pozo. Los centavos que sobran se dan de uno en uno, desde la izquierda de quien reparte.
    Si empatan con más dinero, ganan a la vez.
    En una partida con un número fijo de manos, quien se queda sin dinero mira el resto.
    Después reparte quien está a la izquierda. Sáltense a quien ya salió.
    Si dos personas juegan su última carta en el mismo tiro, ustedes deciden cuál cayó primero.
    Si paran antes, la mano que no terminaron no cuenta. Gana quien tenga más dinero entonces.
    Si te vas a casa, te llevas tu dinero. No puedes ganar, a menos que vuelvas. Si queda una sola persona en la mano, se lleva el pozo, y la partida sigue si hay dos para la próxima mano. Si corrigen algo o paran antes, tu dinero cambia igual que el del resto.
    Lo que ustedes cuentan siempre vale. Por eso, corregir algo que pasó antes de contar no mueve dinero, y la app ofrece quitar esa cuenta. Una cuenta igual a la de la pantalla no cambia nada. Una cuenta distinta vuelve a decidir quién está sin dinero, aunque un 7 ya hubiera acabado la partida. Si paran, o alguien gana con una carta Pacardy, el pozo devuelve hasta donde le alcance, desde la izquierda de quien reparte.
    Si llegas tarde, empiezas con el mismo dinero con que empezó el resto. Siéntate donde quieras. Recibes cartas la próxima vez que se reparta.

## How to play Tough Luck

how-luck-deal = Pon tus cartas
how-luck-deal-text = ¡Sin mirar! Pon una fila de cartas boca abajo, y una boca arriba encima de cada una. Toma el resto en la mano.
how-luck-play = Igual o más alta
how-luck-play-text = En tu turno, juega el mismo número que la carta de arriba, o uno más alto. Puedes jugar varias cartas de ese número.
how-luck-pick-up = ¿No puedes? ¡Tough Luck!
how-luck-pick-up-text = Recoge todo el montón. Va a tu mano.
how-luck-four = Cuatro seguidas
how-luck-four-text = Cuando hay cuatro cartas seguidas con el mismo número, guarden todo el montón.
how-luck-win = ¿Sin cartas? ¡Ganaste!
how-luck-win-text = Primero juega las cartas de tu mano, después las que están boca arriba, y al final las que están boca abajo.
rules-luck =
    Si no hay montón, puedes jugar cualquier carta.
    Voltea tus cartas boca abajo de una en una, sin mirarlas antes.
    REVERSE manda el turno para el otro lado. La próxima carta todavía debe ser igual o más alta. Si juegan dos personas, te toca otra vez.
    Con RESET se guarda el montón y se acaba tu turno.
    Con RESTART te toca otra vez, con cualquier carta.
    Puedes ganar con REVERSE, RESET o RESTART como última carta.
rulings-luck =
    Empieza quien está a la izquierda de quien reparte.
    Puedes jugar REVERSE, RESET o RESTART sobre cualquier carta, de una en una. Va al montón, y se vuelve a contar hasta cuatro.
    Con cinco o más seguidas también se guarda el montón. Después va quien sigue, a menos que acuerden que repite la misma persona.
    Cuando recoges el montón, se acaba tu turno.
    Si tu carta boca abajo es muy baja, recógela con el montón, aunque fuera la última. El mismo número sí sirve.
    No puedes jugar a la vez cartas de tu mano y de la mesa.
    Si te toca otra vez y ya no tienes cartas en la mano, juega de tus cartas en la mesa.
    La app te cree cuando dices que tienes que recoger. Pero no puedes recoger si no hay montón, justo después de tu RESTART, ni si solo tienes cartas boca abajo.

## Tough Luck: setting up

luck-tagline = Sin dados y sin dinero. ¡Quédate sin cartas antes que nadie!
luck-role = ¿Qué debe hacer la app?
luck-role-guide = Guiar
luck-role-guide-note = ayuda a repartir
luck-role-referee = Arbitrar
luck-role-referee-note = ustedes tocan cada carta
luck-pads = ¿Dónde tocan las cartas?
luck-pads-shared = En la pantalla de todos
luck-pads-phones = En los teléfonos
luck-face-down = Cartas boca abajo
luck-printed-deal = Repartir como dice la caja
luck-plays-again = Quien completa cuatro seguidas juega otra vez
luck-variation = A su manera
luck-deal-for = Para { $players } personas
luck-deal =
    { $decks ->
        [one] 1 baraja, { $each } cartas por persona.
       *[other] { $decks } barajas, { $each } cartas por persona.
    }
luck-deal-aside =
    { $aside ->
        [one] Sobra 1.
       *[other] Sobran { $aside }.
    }
luck-holds =
    { $place ->
        [face_down] <strong>{ $cards }</strong> boca abajo
        [face_up] <strong>{ $cards }</strong> boca arriba
       *[hand] <strong>{ $cards }</strong> en mano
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
        [reverse] El turno va para el otro lado.
        [reset] Guarden el montón.
       *[restart] Juega otra vez, cualquier carta.
    }

## Tough Luck: the board

luck-title = Tough Luck
luck-goes-left = Hacia la izquierda
luck-goes-right = Hacia la derecha
luck-first = Empieza { $name }
luck-first-you = Empiezas tú
luck-turn = Le toca a { $name }
luck-turn-you = Te toca
luck-from =
    { $place ->
        [face_down] Voltea una carta boca abajo
       *[face_up] Juega una carta boca arriba
    }
luck-any-card = Cualquier carta
luck-at-least = { $number } o más
luck-run = { $run } de cuatro seguidas
luck-pile =
    { $cards ->
        [one] 1 carta en el montón
       *[other] { $cards } cartas en el montón
    }
luck-cards =
    { $count ->
        [1] un { $card }
        [2] dos { $card }
        [3] tres { $card }
        [4] cuatro { $card }
        [5] cinco { $card }
        [6] seis { $card }
        [7] siete { $card }
        [8] ocho { $card }
       *[other] { $count } cartas de { $card }
    }
luck-played =
    { $blind ->
        [true] { $name } volteó { $cards }
       *[false] { $name } jugó { $cards }
    }
luck-cleared = { $name } jugó { $cards }. ¡Guarden el montón!
luck-picked-up =
    { $taken ->
        [one] ¡Tough Luck! { $name } recoge 1 carta
       *[other] ¡Tough Luck! { $name } recoge { $taken } cartas
    }
luck-turned-low = ¡Tough Luck! El { $card } es muy bajo, así que { $name } recoge { $taken } cartas
luck-wins =
    { $wins ->
        [one] 1 ganada
       *[other] { $wins } ganadas
    }
luck-won = ¿Ganó?
luck-won-name = Ganó { $name }
luck-won-me = ¡Gané!
luck-who-won = ¿Quién ganó?
luck-show-deal = Cómo repartir
luck-move-pad =
    { $phones ->
        [true] Tocar las cartas en los teléfonos
       *[false] Tocar las cartas en la pantalla de todos
    }
luck-stop = Nadie gana esta partida.

## Tough Luck: entering cards

luck-key = Jugar { $card }
luck-pick-up = Recoger
luck-key-not-now = { $key }: ahora no
luck-enter-for = Anotar por { $name }
luck-enter-mine = Anotar mi carta
luck-counts-hint = ¿Más de una carta? Toca primero el número.
luck-whose = { $name }: ¿cuántas?
luck-count-name = { $name }: { $cards }
luck-how-many = ¿Cuántas jugó { $name }?
luck-again = ¿Es un turno nuevo?
luck-again-last = La app ya tiene esto:
luck-again-play = Sí: ahora { $name } juega { $cards }
luck-again-pick-up = Sí: ahora { $name } recoge
luck-again-no = No, es el mismo
luck-in-already = Otra pantalla acaba de tocar eso. Cuenta una sola vez.

## Tough Luck: fixes

luck-fix = Corregir las cuentas
luck-fix-winner = Corregir quién ganó
luck-fix-moved = Alguien jugó desde que abriste esto. Revisa otra vez los números.
luck-fix-turn = ¿A quién le toca?
luck-fix-way = ¿Para dónde va el turno?
luck-fix-pile = Cartas en el montón
luck-fix-demand = ¿Qué tiene que jugar?
luck-fix-run = Cartas de { $number } seguidas
luck-fix-place = { $name }: { $row }

## History

history-none = Todavía no hay partidas. Aquí se guarda cada una que jueguen.
history-game = Partida { $id }
history-date = { DATETIME($when, dateStyle: "medium", timeStyle: "short") }
history-status =
    { $status ->
        [damaged] Dañada
        [playing] Se está jugando
        [unfinished] Sin terminar
       *[undecided] Nadie ganó
    }
history-came-late = llegó tarde
history-went-home = se fue a casa
history-won = ganó
history-older = Partidas anteriores
history-gone = Esa partida se borró.
history-ruined = Esta partida se dañó. Esto es todo lo que queda de ella.
history-cut-short = El final de esta partida se perdió.
history-go-to = Ir a esta partida
history-reopen =
    { $phase ->
        [over] Abrirla para corregirla
       *[other] Abrirla para seguir jugando
    }
history-reopen-ask = ¿Dejar la partida que están jugando?
history-reopen-text = { $names } siguen jugando. Su partida se guarda, y pueden volver a ella.
history-reopen-no = No, seguir jugando
history-reopen-yes = Sí, abrir la partida { $id }
history-delete = Borrar
history-delete-ask = ¿Borrar esta partida para siempre?
history-delete-text =
    { $phase ->
        [past] Ya no contará en Victorias. Esto no se puede deshacer.
        [over] Se quitará de todas las pantallas y no contará en Victorias. Esto no se puede deshacer.
       *[playing] { $names } la están jugando ahora. Se acabará en todas las pantallas. Esto no se puede deshacer.
    }
history-delete-yes = Sí, borrarla
history-save-rolls = Guardar los tiros (CSV)
history-save-game = Guardar esta partida (JSON)
history-save-results = Guardar los resultados (CSV)
history-save-all = Guardar todo (JSON)
wins-title = Victorias
wins-of = { $won } de { $games }
wins-all = Ver los { $names } nombres
wins-merge = Corregir un nombre
wins-merge-wrong = ¿Qué nombre está mal escrito?
wins-merge-right = ¿Quién es en realidad?
wins-merge-yes = Sumar sus partidas
wins-unmerge = { $other } no es { $name }: contar por separado

## History: the charts

chart-money = El dinero de cada quien, mano por mano
chart-money-ends = Al final, { $amounts }.
fair-title = ¿Eran justos los dados?
fair-too-few =
    { $rolls ->
        [one] Con 1 tiro no se puede saber: hacen falta al menos { $least }.
       *[other] Con { $rolls } tiros no se puede saber: hacen falta al menos { $least }.
    }
fair-yes = Parecen justos: unos dados justos muchas veces salen así.
fair-unsure = Es difícil saberlo: unos dados justos salen así de disparejos solo en 1 de cada { $games } partidas, más o menos.
fair-no = Tal vez no: unos dados justos salen así de disparejos en menos de 1 de cada 100 partidas.
fair-real = Tus dados
fair-expected = Dados justos
fair-one-in-six = 1 de cada 6
fair-sevens = Con dados justos, más o menos 1 de cada 6 tiros es un 7.
fair-bars = Total { $total }: tus dados { $count }, dados justos cerca de { $fair }
fair-source =
    { $hands ->
        [one] Las barras muestran la única mano en la que la cámara o la bandeja vio todos los tiros.
       *[other] Las barras muestran las { $hands } manos en las que la cámara o la bandeja vio todos los tiros.
    }

## How well the camera or tray reads

record-title = Qué tan bien se leyeron los dados
record-row =
    { $row ->
        [read] Tiros que leyó la app
        [asked] Tiros por los que preguntó
        [corrected] Tiros que corrigieron
       *[added] Tiros que agregaron
    }
record-hint = Esto es de todas sus partidas. Un error que nadie notó no se cuenta aquí.

## A report of a misread

report-title = ¿Se equivocó la cámara?
report-keep = Guardar el último minuto
report-save = Guardar un informe
report-about = Un informe tiene el último minuto de la cámara, y pueden salir personas. Se guarda en este aparato y no se envía a ningún lado.
report-offer = ¿La cámara lo leyó mal? { report-about }
report-kept =
    { $seconds ->
        [one] Ahora hay 1 segundo guardado.
       *[other] Ahora hay { $seconds } segundos guardados.
    }

## The camera's page

lens-none = Con una cámara sobre la tapa de la caja, la app lee los dados por ti.
lens-picture = Lo que ve la cámara, con los dados que lee
lens-no-picture = No hay imagen
lens-verdict =
    { $outcome ->
        [count] Contó { $faces }.
        [ask] Tiene dudas con { $faces }.
       *[ignore] No contó { $faces }.
    }
lens-verdict-unread =
    { $outcome ->
        [ask] Tiene dudas con ese tiro.
       *[other] No contó eso.
    }
lens-trial = Apúntala y tira tres veces
lens-trial-how = Apunta la cámara hacia abajo, a la tapa de la caja. Tira dentro de la tapa, lejos del pozo.
lens-trial-counts = Hay una partida en juego, así que estos tiros cuentan en ella.
lens-trial-waiting = Todavía sin tirar
lens-trial-good = La cámara funciona bien, si esos fueron tus tiros.
lens-trial-bad = Todavía no lee bien.
lens-trial-again = Tirar otra vez
lens-done = Listo
lens-trial-skip = Saltar
lens-try = Probar la cámara
lens-pause = Pausar
lens-resume = Seguir
lens-restart = Reiniciar la cámara
lens-hint = Después de pausar o reiniciar, los dados que ya están ahí no cuentan. La hoja de puntos guarda una foto pequeña de cada tiro de las últimas tres partidas.
lens-mark = Marcar la zona de tiro
lens-mark-stop = Dejar de marcar
lens-mark-first = Toca una esquina de la tapa
lens-mark-second = Ahora toca la esquina opuesta
lens-mark-again = Marcarla otra vez
lens-mark-keep = La zona sigue bien
lens-mark-none = Usar toda la imagen
lens-save-picture = Guardar una foto
lens-choose = Elegir la cámara
lens-address = O escribe la dirección de una cámara de red
lens-address-use = Usar esta dirección
lens-off = Sin cámara

## A phone as the camera

phone-code = El código QR para el otro teléfono
phone-scan = Escanea esto con otro teléfono que esté en el mismo Wi-Fi. El teléfono te dirá qué hacer.
phone-waiting = Esperando al teléfono…
phone-connected =
    { $paused ->
        [true] Ahora un teléfono es la cámara, pero está en pausa. Toca «{ lens-resume }» en la página Cámara.
       *[false] Ahora un teléfono es la cámara.
    }
phone-warning-title = Usar este teléfono como cámara
phone-start-over = En la pantalla de todos, abre Cámara y toca «Usar un teléfono». Después escanea el código QR.
phone-warning = Ahora tu navegador te dará un aviso. Es normal: no conoce el certificado de la app. Las imágenes solo van a la app.
phone-on-iphone = En un iPhone
phone-on-android = En Android
phone-warning-iphone =
    Esta conexión no es privada
    Mostrar detalles
    visitar este sitio web
    Visitar sitio web
phone-warning-android =
    La conexión no es privada
    Configuración avanzada
    Continuar a … (no seguro)
phone-warning-steps = En la próxima página, toca estas palabras, una tras otra. Después permite usar la cámara.
phone-go-on = Seguir a la cámara
phone-title = Este teléfono es la cámara
phone-advice =
    { $step ->
        [allow] Permite usar la cámara
        [wait] Un momento…
        [paused] En pausa
        [empty] No se ven dados
        [higher] Un poco más arriba
       *[good] Bien
    }
phone-camera-trouble =
    { $error ->
        [NotAllowedError] Esta página no tiene permiso para usar la cámara. Toca el símbolo junto a la dirección, abre la configuración del sitio y pon Cámara en Permitir. Si no aparece, permite la cámara para este navegador en la configuración del teléfono.
        [NotFoundError] Este aparato no tiene cámara. Escanea el código QR con un teléfono.
        [TypeError] Este navegador no deja que una página use la cámara. Abre la página en Safari o Chrome.
       *[other] La cámara no quiso encender. Cierra cualquier otra app que la use.
    }
phone-unreachable = La app no responde. Revisa el Wi-Fi, y que su cámara siga siendo un teléfono. Esta página sigue intentando. Si no vuelve, escanea otra vez el código QR.
phone-turned-out = Este teléfono no se ha unido, o el código cambió. Escanea otra vez el código QR.
phone-take-over = Mejor usar este teléfono
phone-other-lens = Otro lente
phone-propping = Pon de pie una caja de cereal. Acuesta el teléfono encima, con la cámara fuera del borde. Pon una servilleta y una lata en la otra punta. La cámara debe ver toda la tapa, desde arriba o inclinada hasta 45°. Enchufa el teléfono y deja abierta esta página.

## The card that lets a phone join

card-scan = Escanea esto y toca tu nombre
card-picture = Un código QR para la dirección y el código de abajo
card-or = O conéctate a este Wi-Fi, abre <strong>{ $address }</strong> y escribe este código:
card-print = Imprimirlo para la caja

## The code and the computer

settings-code-hint = Si lo cambias, las demás pantallas tienen que unirse otra vez, y una tarjeta impresa deja de servir.
settings-code-change = Cambiar el código
settings-code-same = Ese ya es el código, así que no cambió nada.
settings-code-changed = El código cambió. Las demás pantallas tienen que unirse otra vez.
settings-code-fixed = La app se inició con este código, con <code>--code</code> o <code>COMPANION_CODE</code>. Cámbialo ahí, o quítalo para elegir el código aquí.
settings-names = Otros nombres de esta computadora
settings-names-hint = Sus direcciones IP y sus nombres .local siempre funcionan. Agrega cualquier nombre que le dé tu router, como pacardy.lan.
settings-names-save = Guardar los nombres
settings-names-saved = Los nombres se guardaron.
settings-off = Apagar la Pi
settings-off-text = La partida está guardada. Para encender la Pi otra vez, desenchúfala y vuelve a enchufarla.
settings-off-yes = Sí, apagarla
settings-off-done = La Pi se está apagando. Espera a que se apague su luz verde y después desenchúfala.
settings-version = Pacardy Companion, versión { $version }

## Text that only a script or the command line can cause

as-is = { $text }
form-bad-field = No se puede usar { $field }: { $fault }.
form-bad-seat = `{ $field }` debe ser un asiento del 0 al { $last }, no { $seat }.
form-kind = Los juegos son { $kinds }. `kind` debe ser uno de ellos.
form-no-type = Una acción debe ser un objeto con `type`.
form-unknown-type = No hay ninguna acción de tipo `{ $type }`.
rule-other-game = `{ $type }` no es una acción de { $title }.
history-score =
    { $unit ->
        [cents] { $count }¢
        [cards] Cartas: { $count }
       *[hands]
            { $count ->
                [one] { $count } mano
               *[other] { $count } manos
            }
    }
story-point =
    { $kind ->
        [start] inicio
        [roll] 7
        [win] mano ganada
        [count] conteo
        [stop] detenida
        [join] llegó
        [rejoin] volvió
       *[leave] se fue
    }

## Names and games

form-players = Una partida necesita de { $fewest } a { $most } personas, no { $count }.
form-name-line = Un nombre debe ser una sola línea, sin caracteres de control.
form-name-length = Cada nombre necesita de 1 a { $most } letras que se vean.
form-name-twice = Dos personas se llaman { $name }. Pon un nombre distinto a cada una.
game-unknown = Juego desconocido
game-none = No ha empezado ninguna partida.
game-not-found = No existe la partida { $game }.
stale-moved-on = La partida avanzó desde que miraste. Mira de nuevo y vuelve a intentar.
stale-other-game = Ahora hay otra partida en juego. Mírala antes de reemplazarla.
picture-not-found = No hay foto de ese tiro.
sheet-none = { $title } no tiene hoja de puntos.
wins-unknown-name = No ha jugado nadie que se llame { $name }.
wins-same-game = { $name } y { $other } jugaron en la misma partida, así que son dos personas.

## What Undo takes back, and what a fix changed. Each is a phrase that can follow "Undo".

undo-nothing = No hay nada que deshacer.
redo-nothing = No hay nada que rehacer.
undo-roll = un { $total }
undo-answer = la respuesta “{ $total }”
undo-not-seven = la respuesta “No fue un 7”
undo-same-seven = la respuesta “Es el mismo”
undo-doubt = la duda sobre un 7
undo-card = la carta Pacardy de { $player }
undo-card-back = el retiro de la carta Pacardy de { $player }
undo-change-roll = el cambio del { $old } por un { $new }
undo-remove-roll = el borrado del { $total }
undo-remove-row =
    { $kind ->
        [win] el borrado de una victoria
        [count] el borrado de un conteo
        [coins] el borrado de un conteo
        [join] el borrado de una llegada
        [leave] el borrado de “Se va a casa”
        [broke] el borrado de “Sin dinero”
       *[other] el borrado de una fila
    }
undo-insert-roll = el { $total } que faltaba
undo-start = el inicio de la mano { $hand }
undo-start-later = el nuevo inicio de la mano { $hand }
undo-still-dealing = “Seguimos repartiendo”
undo-hand-end = el final de la mano { $hand }
undo-win = la victoria de { $player } en la mano { $hand }
undo-change-win = el cambio de quién ganó la mano { $hand }
undo-count = el conteo del dinero
undo-count-player = el conteo del dinero de { $player }
undo-coins = el conteo de las monedas de { $player }
undo-join = la llegada de { $name }
undo-leave = la salida de { $player }
undo-rejoin = el regreso de { $player }
undo-absent = la ausencia de { $player }
undo-reorder = el cambio de asientos
undo-dealer = el reparto a cargo de { $player }
undo-broke = { $player } sin dinero
undo-declared = la victoria de { $players }
undo-rename = el cambio de nombre de { $name }
undo-bank = el paso del dinero a la app
undo-tally = el cambio a contar solo los 7
undo-stop = el fin de la partida
undo-pad = el cambio de lugar del teclado
undo-fix = la corrección
undo-pick-up = el montón que recogió { $player }
undo-play =
    { $count ->
        [1] el { $card } de { $player }
       *[other] las { $count } cartas de { $card } de { $player }
    }

## Why a row does not count, or an action is refused

void-game-over = La partida terminó.
void-no-winner = No se dijo quién se lleva el pozo.
void-tally-only = Esta partida solo cuenta los 7, así que no lleva dinero ni cartas.
void-money-kept = La app lleva el dinero de esta partida, así que lo calcula sola.
void-too-few = Una partida necesita dos personas.
void-absent = { $player } no está jugando.
void-gone = { $player } se fue a casa.
void-not-gone = { $player } no se ha ido.
void-broke = { $player } se quedó sin dinero.
void-waiting = { $player } entra en la próxima mano.
absent-played = { $player } ganó una mano o contó su dinero. Borra eso primero de la hoja de puntos.
seats-full = En una partida caben { $most } personas, y ya no hay lugar.
count-wrong-sum = Eso suma { $counted }¢, pero en la partida hay { $total }¢. Cuenten otra vez.
coins-wrong-sum = Esas monedas suman { $counted }¢, pero { $player } tiene { $cents }¢.
coins-not-followed = La app ya no sabe qué monedas tiene cada quien.
coins-impossible = Las otras monedas no alcanzan para formar el dinero del resto.
coins-bank = La app lleva el dinero, así que nadie tiene monedas.
hand-started = La mano ya empezó.
hand-not-started = La mano no ha empezado.
hand-not-named = No hay ninguna mano en juego. Indica cuál con `hand`.
hand-not-played = La mano { $hand } no se ha jugado.
hand-lacks-roll = Ese tiro no es de la mano { $hand }.
hand-has-winner = Alguien ya ganó esa mano. Corrígelo en la hoja de puntos.
hand-ends-there = La mano ya termina ahí. Mejor cambia quién la ganó.
hand-no-winner = No hay ninguna mano ganada que cambiar.
sheet-no-row = Eso no está en la hoja de puntos de esta partida.
seven-none-open = No hay ningún 7 donde jugar una carta Pacardy.
seven-was-other = Ese tiro fue un { $total }, no un 7.
seven-not-in = { $player } ya no jugaba en ese 7.
seven-may-be-counted = Se acaba de contar un 7, y este puede ser el mismo.
question-first = Primero responde la pregunta sobre los dados: pudo ser un 7.
question-closed = Esa pregunta ya se respondió.
question-again =
    { $source ->
        [tray] La bandeja leyó un 7 justo después de que se marcó uno.
       *[camera] La cámara vio un 7 justo después de que se marcó uno.
    }
question-sensors-differ = La cámara leyó { $camera }, pero la bandeja leyó { $tray }.
luck-table-cards = Con { $count } personas, cada una puede poner hasta { $most } cartas boca abajo (`table_cards`).
luck-no-referee = Esta partida no tiene árbitro, así que no se anotan las cartas.
luck-whose-turn = Es el turno de { $player }.
luck-whose-play = La última jugada es de { $player }.
luck-not-last-play = Solo la última jugada de un número puede tener más de una carta.
luck-no-pile = No hay montón que recoger: vale cualquier carta.
luck-after-restart = Después de un RESTART vale cualquier carta, así que juega una.
luck-must-turn = { $player } solo tiene cartas boca abajo, y debe voltear una.
luck-one-blind = Las cartas boca abajo se voltean de una en una.
luck-one-special = Las cartas especiales se juegan de una en una.
luck-too-many =
    { $place ->
        [face_up] { $player } solo tiene { $count } boca arriba, y cada jugada sale de un solo lugar.
       *[hand] { $player } solo tiene { $count } en la mano, y cada jugada sale de un solo lugar.
    }
luck-too-low = El { $card } es muy bajo. Juega un { $least } o más, o recoge el montón.
luck-empty-pile = Sobre un montón vacío vale cualquier carta. Si el número es { $card }, di cuántas cartas tiene el montón.
luck-long-run = Un montón de { $pile } no puede tener { $run } seguidas.
luck-extra-cards = Eso es { $count } más que las cartas repartidas.
luck-no-cards = { $player } se quedaría sin cartas. Si es así, marca que ganó.

## The camera: its names

camera-name =
    { $kind ->
        [auto] Cualquier cámara
        [pi] Cámara de la Pi
        [phone] Teléfono
        [simulated] Cámara simulada
        [webcam] Cámara USB
        [stream] Cámara de red
       *[other] Cámara
    }
camera-name-numbered = Cámara { $number }
camera-name-stream = Cámara de red en { $host }
camera-name-and-size = { $camera }, { $width } × { $height }

## The camera: what it is doing

camera-starting = { $camera }: se está iniciando.
camera-thought =
    { $state ->
        [paused] En pausa
        [rolling] Los dados están rodando
        [checking] Leyendo los dados
        [awaiting_die] Esperando el otro dado
       *[watching] Lista para un tiro
    }
camera-thought-read = Leyó { $faces }
camera-thought-trouble =
    { $cause ->
        [dark] Está muy oscuro
        [covered] Algo tapa la cámara
        [frozen] La imagen se trabó
        [slow] La cámara va lenta
        [moved] La cámara se movió
        [small] Los dados se ven muy pequeños
       *[blurred] La imagen está borrosa
    }

## The camera: what is wrong with its picture

camera-blind =
    { $cause ->
        [dark] Está muy oscuro para la cámara. Enciende una lámpara o destapa la cámara.
        [covered] Algo tapa la cámara. Quítalo.
        [frozen] La imagen de la cámara se trabó. Si sigue así, reinicia la cámara.
        [slow] La cámara va lenta. Sigue contando, pero se le puede pasar un tiro. Pon otra lámpara o cierra otras apps.
       *[moved] La cámara o la tapa se movió. Sigue contando, pero se le puede pasar un tiro. Marca otra vez la zona de tiro.
    }
camera-fault =
    { $cause ->
        [dark] Está muy oscuro. Pon una lámpara a un lado.
        [small] Los dados se ven muy pequeños. Acerca la cámara.
       *[blurred] La imagen está borrosa. Sube un poco la cámara o gira su lente. Luego reiníciala.
    }

## The camera: why a roll counts, is asked about or is left out

throw-counted = Los dados rodaron y se detuvieron.
throw-ignored =
    { $cause ->
        [there_already] Los dados ya estaban ahí.
        [unchanged] Nadie ha vuelto a tirar estos dados.
        [in_hand] Alguien tiene los dados en la mano.
        [slid] Solo empujaron los dados.
       *[unclear] Eso no parece un tiro nuevo.
    }
# These are stored with games, so keep every key.
throw-doubt =
    { $doubt ->
        [cut_off] Un dado está en el borde, y la cámara no lo ve entero.
        [may_be_a_die] La cámara no sabe si algo que hay ahí es un dado.
        [too_small] Los dados están muy lejos de la cámara.
        [hidden] Algo tapa parte de un dado.
        [cocked] Un dado quedó inclinado.
        [glare] La luz no deja ver bien un dado.
        [illegible] La cámara no puede contar los puntos de un dado.
        [countless] La cámara ve demasiados dados.
        [unreadable] Cayó algo que la cámara no puede leer.
        [too_many] La cámara ve { $dice } dados.
        [too_few] La cámara solo ve { $dice } dados.
        [one_in_view] La cámara solo ve un dado.
        [one_thrown] Solo tiraron un dado.
        [in_hand] Puede que alguien tenga los dados en la mano.
        [only_moved] Puede que solo hayan empujado los dados.
        [not_seen_to_roll] La cámara no vio rodar los dados.
        [not_still] Los dados no se quedaron quietos el tiempo suficiente.
       *[other] La cámara no está segura.
    }
throw-advice =
    { $remedy ->
        [aim] Revisa que la cámara vea toda la tapa.
        [together] Tira los dos dados juntos, y revisa que la cámara vea toda la tapa.
        [mark] Marca la zona de tiro, y deja fuera las cartas y las monedas.
        [closer] Acerca la cámara.
        [let_go] Tira otra vez, y deja que los dados rueden lejos de tu mano.
        [apart] Tira otra vez, para que los dos dados queden planos y separados.
        [move_lamp] Mueve la lámpara más hacia un lado.
        [add_lamp] Pon una lámpara a un lado.
        [other_dice] Quita los otros dados.
        [plain_dice] Usa dados sencillos y una tapa de otro color.
       *[wait] Espera un momento antes de recoger los dados.
    }

## The camera: its page's refusals

camera-no-picture = La cámara no tiene imagen ahora.
camera-report-empty = Todavía no se ha guardado nada. Revisa que la cámara tenga imagen.
camera-report-off = No se está guardando nada. Activa «Guardar el último minuto» en la página de la cámara.
camera-demo-only = La demostración siempre usa su cámara simulada.
camera-area-too-small = La zona de tiro es muy pequeña. Debe medir al menos una décima parte de la imagen, a lo ancho y a lo alto.
camera-address-unfinished = Escribe el resto de la dirección en lugar de «…».
camera-address-scheme = La dirección de una cámara de red debe empezar con http://, https:// o rtsp://.

## The camera: one that is plugged in

camera-none-found = No se encontró ninguna cámara. Conecta una cámara web o revisa el cable plano de la cámara de la Pi.
camera-silent = La cámara dejó de enviar imágenes. Si no vuelve, reiníciala.
camera-pictures-damaged = Las imágenes de la cámara están dañadas o tienen más de 16 megapíxeles.
camera-webcam-missing = No hay ninguna cámara en { $device }. Conéctala o elige otra.
camera-webcam-forbidden = La app no tiene permiso para usar la cámara. Ejecuta: sudo adduser $USER video
camera-webcam-no-picture =
    { $system ->
        [Darwin] La cámara no da imagen. Revisa su cable, y que nada más la esté usando. Puede que macOS haya negado el permiso: autoriza tu terminal en Configuración del Sistema, Privacidad y seguridad, Cámara, y vuelve a empezar.
        [Windows] La cámara no da imagen. Revisa su cable, y que nada más la esté usando. Puede que Windows haya negado el permiso: autoriza las aplicaciones de escritorio en Configuración, Privacidad y seguridad, Cámara.
       *[other] La cámara no da imagen. Revisa su cable, y que nada más la esté usando.
    }
camera-pi-program-missing = Falta rpicam-vid. Instálalo con: sudo apt install rpicam-apps-lite
camera-pi-option-reserved = Quita { $option } de --pi-options. La app lo pone sola.
camera-pi-options-unfinished = No se puede leer --pi-options: falta cerrar unas comillas, o termina en una barra invertida.
camera-pi-options-start = --pi-options debe empezar con una opción, y no con «{ $word }».
camera-pi-stopped =
    { $cause ->
        [silent] La cámara de la Pi no da imágenes. Revisa su cable plano.
        [options] La cámara de la Pi se detuvo ({ $said }). Revisa --pi-options.
        [busy] La cámara de la Pi se detuvo ({ $said }). Otro programa la está usando. Ciérralo.
       *[other] La cámara de la Pi se detuvo ({ $said }). Revisa su cable plano.
    }

## The camera: one on the network

camera-stream-no-rtsp = No llegan imágenes de la cámara. Revisa la dirección y la contraseña.
camera-stream-unreachable = No llegan imágenes de la cámara. Revisa que esté encendida y en esta red, y revisa su dirección y su puerto.
camera-stream-ended = La cámara dejó de enviar imágenes. Revisa que esté encendida.
camera-stream-https = Falló el https de la cámara. Prueba con http://. Fuera de tu propia red, una cámara necesita un certificado en el que confíe esta computadora.
camera-stream-other-host = La dirección lleva a otro equipo. Escribe la dirección de ese equipo.
camera-stream-circle = La dirección redirige en círculo. Escribe la dirección del video mismo.
camera-stream-refused = La cámara respondió { $status }. Revisa la dirección. Muchas apps tienen su video en /video.
camera-stream-wrong-login = La cámara respondió { $status }. Revisa el nombre y la contraseña.
camera-stream-wants-login = La cámara pide un nombre y una contraseña. Pon NOMBRE:CONTRASEÑA@ antes del nombre del equipo.
camera-stream-web-page = Esa dirección es una página web, y no el video. Prueba agregando /video o /stream.
camera-stream-no-jpeg = Esa dirección no da imágenes JPEG. Usa una transmisión MJPEG. Muchas apps tienen la suya en /video.

## The camera: a video file

camera-video-missing = No hay ninguna cámara ni video con ese nombre. Indica auto, pi, phone, el número o dispositivo de una cámara, un video o un informe. La dirección de una cámara de red debe empezar con http://, https:// o rtsp://.
camera-video-unopened = No se puede abrir { $video }: { $cause }.
camera-video-unreadable = { $video } no es un video que se pueda leer, o está cortado. Prueba con MP4.
camera-video-still = { $video } es una foto, no un video. Usa «companion read».
camera-video-cut-off = { $video } se corta a los { $played } s de { $length } s. Está incompleto o dañado.
camera-video-waiting = { $video } se reproducirá cuando una partida esté lista para los tiros.
camera-video-played = { $video } ya se reprodujo en esta mano.
camera-video-ended = El video terminó.

## The camera: a phone

camera-phone-awaited = Esperando un teléfono. Elige «Usar un teléfono» y escanea el código QR.
camera-phone-silent = El teléfono no envía imágenes. Desbloquéalo y deja abierta su página de la cámara.
camera-phone-break =
    { $cause ->
        [other_phone] Otro teléfono va a ser la cámara. Espera un momento antes de tirar.
        [turned] Giraron el teléfono. Espera un momento antes de tirar.
       *[restarted] El teléfono está empezando de nuevo. Espera un momento antes de tirar.
    }
camera-phone-other = Otro teléfono ya es la cámara.
camera-phone-unwanted = Ahora la cámara no es un teléfono.
camera-phone-not-joined = Este teléfono todavía no se ha unido.
camera-frame-not-jpeg = Cada cuadro debe ser una imagen JPEG.
camera-frame-too-large = Un cuadro puede tener como máximo 1920 × 1440 píxeles.
camera-frame-no-time = Cada cuadro necesita X-Frame-Time: los milisegundos en el reloj de quien lo envía.

## The code

code-needed = Para eso hace falta el código.
code-wrong = Ese no es el código.
code-slow-down = Demasiados códigos equivocados. Espera un minuto.
code-unusable = El código debe tener de 1 a { $most } caracteres visibles.

## The app's names and addresses

address-unknown-name = La app no se reconoce por ese nombre. Ábrela con su dirección IP y agrega el nombre en sus ajustes.
address-other-site = Una página de otro sitio no puede usar la app.
address-only-watches = Una página de ese sitio solo puede mirar.
address-not-a-name = “{ $name }” no es un nombre de equipo, como mesa.example.
address-too-many-names = Se pueden agregar { $most } nombres como máximo.
address-not-ours = La app no está en esa dirección.
address-not-this-machine = { $host } no es una dirección de esta computadora. Revisa --host.
address-port-in-use = El puerto { $port } está ocupado. Cierra lo que lo usa o elige otro con { $flag }.
address-port-forbidden = No tienes permiso para usar el puerto { $port }. Elige uno mayor que 1023 con { $flag }.
address-no-certificate = No se puede guardar el certificado { $file }: { $cause }.

## Requests that the app refuses

request-refused =
    { $status ->
        [404] Esa página o ruta no existe.
        [405] Esa dirección no acepta este método.
        [500] Algo falló en la app. Inténtalo de nuevo.
       *[other] La app no entiende esa solicitud.
    }
request-no-file = Ese archivo no existe.
request-not-json = El contenido no es JSON en UTF-8.
request-bad-number = `{ $name }` debe ser un número entero de { $least } a { $most }.
request-headers-too-large = Los encabezados de una solicitud pueden ocupar { $kib } KiB como máximo.
request-body-too-large = El contenido de esta solicitud puede ocupar { $kib } KiB como máximo.
request-too-many-exports = Hay demasiadas descargas en curso. Inténtalo de nuevo en un momento.
request-too-many-screens = La app ya tiene { $most } pantallas conectadas.

## Switching the computer off

shutdown-not-set-up = La app no está configurada para apagar su computadora.
shutdown-failed = La computadora no se apagó: { $cause }

## Any device

device-failed = Falló con { $error } y se está iniciando de nuevo.

## The tray
## $port is a name such as /dev/ttyUSB0, or tray-network.

tray-network = la red
tray-looking = Buscando la bandeja.
tray-ready = Bandeja en { $port }
tray-repeats = Bandeja en { $port }. Envía los mismos dados una y otra vez, así que cuentan como un solo tiro. Haz que envíe cada tiro una sola vez.
tray-not-found = No se encontró ninguna bandeja. Conéctala con un cable de datos, no con uno que solo carga.
tray-not-at-port = No hay ninguna bandeja en { $port }. Conéctala con un cable de datos o usa --tray auto.
tray-no-answer = Ninguna bandeja responde en la red. Revisa su dirección y que esté encendida.
tray-no-permission = No hay permiso para usar { $port }. Ejecuta `sudo adduser $USER dialout` y vuelve a iniciar sesión.
tray-port-in-use = Otro programa está usando { $port }. Ciérralo.
tray-unplugged = La bandeja en { $port } está desconectada. Conéctala de nuevo.
tray-silent = La bandeja dejó de responder. Desconéctala y conéctala de nuevo.
tray-silent-on-network = La bandeja dejó de responder. Revisa su red.
tray-baud-refused = { $port } no funciona a { $baud } baudios. Revisa --tray-baud.
tray-wrong-baud = Lo que llega de { $port } no se puede leer a { $baud } baudios. Pon en --tray-baud la velocidad de la bandeja.
tray-unended-line = A “{ $line }”, de { $port }, le falta el fin de línea. Haz que la bandeja termine cada línea.
tray-unread-line = “{ $line }”, de { $port }, no se puede leer como un tiro. Haz que la bandeja envíe líneas como “3 4”, o indica dónde están las caras con --tray-pattern.
tray-dead-sensor = El sensor { $sensor } está dañado o atascado. La bandeja sigue contando los tiros que puede leer. Límpialo y ejecuta la autoprueba de la bandeja.
tray-newer-version = La bandeja usa la versión { $version } del protocolo, así que la app puede perder tiros. Actualiza la app.
tray-doubt = la bandeja no pudo leer los dados
tray-doubt-line = la bandeja envió “{ $line }”

## The button panel

panel-ready = Botones, luces y zumbador
panel-no-library = Falta la biblioteca de los pines. En una Pi, ejecuta: sudo apt install python3-lgpio
panel-old-gpiozero = Este gpiozero ignora el chip. Instala gpiozero 2.0.1.post3 o posterior.
panel-folder-read-only = lgpio no puede escribir en esta carpeta. Inicia la app desde otra.
panel-no-permission = No hay permiso para usar los pines. Ejecuta: sudo adduser $USER gpio
panel-no-chip = Ningún gpiochip tiene los pines de una Pi. Indica uno con --gpio-chip.
panel-bad-chip = No se puede usar gpiochip{ $chip } ({ $cause }). Revisa --gpio-chip.
panel-bad-pins = No se pueden usar los pines ({ $cause }). Revisa --pins y el grupo gpio.

## The overlay for a video stream

overlay-pot = Pozo
overlay-tally = Sietes
overlay-price = Próximo 7
overlay-cents = { $cents }¢

## The disk

disk-notice = La app no puede guardar. { $cause } Nada cuenta hasta que desaparezca este aviso; después, anoten cada 7 que haya salido mientras tanto.
disk-full = Su disco está lleno. Borra otros archivos de su computadora para hacer espacio.
disk-nearly-full = Su disco está casi lleno o está fallando. Borra otros archivos de su computadora para hacer espacio.
disk-broken = Su disco es de solo lectura o está dañado. Reinicia su computadora. Si eso no ayuda, cambia la tarjeta SD o el disco.
disk-not-allowed = Sus archivos son de solo lectura o están bloqueados. Dale a la cuenta de la app permiso para leer y escribir en toda su carpeta de datos.
disk-no-spare = Las partidas se guardan, pero su copia de repuesto no. Puede que el disco esté casi lleno.
stored-closed = La app se está cerrando.

## Damage to the saved games

damage-sentences = { $first } { $rest }
damage-found = El archivo de partidas está dañado.
damage-set-aside = El archivo de partidas estaba dañado y quedó apartado en “{ $folder }”. Si vuelve a pasar, cambia la tarjeta SD o el disco.
damage-repaired = Se reparó con la copia de repuesto.
damage-afresh = No había una buena copia de repuesto, así que el historial empieza de cero.
damage-incomplete =
    { $count ->
        [one] Puede faltar una parte de la partida { $games }.
       *[other] Pueden faltar partes de las partidas { $games }.
    } Cuenten las monedas o las cartas antes de seguir jugando.
damage-ruined =
    { $count ->
        [one] No se pudo reparar la partida { $games }.
       *[other] No se pudieron reparar las partidas { $games }.
    }
damage-later-games = Si había partidas después de la partida { $game }, se perdieron.
damage-settings = Se perdieron los ajustes, junto con el código.
damage-more = { $count } más
damage-salvaged = Las partidas se recuperaron de un archivo que no estaba completo.
damage-live-copy = Pueden faltar las últimas partidas, porque el archivo no era una copia de seguridad.
damage-since-backup = Puede faltar lo que se jugó después de la última copia de seguridad.

## Games from an older version

stored-old-question = La app no pudo leer bien este tiro.
