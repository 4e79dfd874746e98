does =
    { $effect ->
        [mates] da jaque mate
        [promotes] corona { piece }
        [en-passant] captura un peón al paso
        [recaptures] recaptura en { $square }
        [trades] cambia { placed-piece }
        [takes-defended] captura { placed-piece } aunque está defendid{ piece-ending }
        [takes-with-check] captura { placed-piece } con jaque
        [takes] captura { placed-piece }
        [checks] da jaque
        [threatens-mate] amenaza mate en { $square }
        [leaves-check] sale del jaque
        [blocks-check] tapa el jaque
        [stops-mate] impide el mate en { $square }
        [saves] retira { the-piece } atacad{ piece-ending }
        [defends] defiende { placed-piece }
        [meets-threat] neutraliza la amenaza sobre { placed-piece }
        [attacks] ataca { placed-piece }
        [castles] pone el rey a salvo
        [pins] clava { placed-piece }
        [develops] desarrolla { the-piece }
        [pushes-passed-pawn] avanza el peón pasado
        [takes-centre] ocupa el centro con un peón
        [takes-open-file] lleva la torre a una columna abierta
        [centralises] acerca el rey al centro
        [offers-trade] propone el cambio { of-placed-piece }
        [presses] presiona { placed-piece }
       *[activates] activa { the-piece }
    }
effect = { $move } { does }
sentence = { effect }.

now = Ahora { effect }.
instead = Era mejor { $move }, que { does }.
avoids-too = Era mejor { $move }, que lo evita y { does }.
