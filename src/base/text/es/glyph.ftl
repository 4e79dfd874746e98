name =
    { $glyph ->
        [good] Buena jugada
        [mistake] Error
        [brilliant] Jugada brillante
        [blunder] Error grave
        [interesting] Jugada interesante
        [dubious] Jugada dudosa
        [only] Jugada única
        [equal] Posición igualada
        [unclear] Posición poco clara
        [white-slightly] Ligera ventaja blanca
        [black-slightly] Ligera ventaja negra
        [white-better] Clara ventaja blanca
        [black-better] Clara ventaja negra
        [white-winning] Ventaja decisiva blanca
        [black-winning] Ventaja decisiva negra
        [zugzwang] Zugzwang
        [space] Ventaja de espacio
        [development] Ventaja de desarrollo
        [initiative] Iniciativa
        [attack] Ataque
        [compensation] Compensación
        [counterplay] Contrajuego
        [time-trouble] Apuros de tiempo
        [idea] Con la idea
        [better-is] Es mejor
       *[novelty] Novedad
    }
