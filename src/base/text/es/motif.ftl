allows-mate = Permite un mate
allows-back-rank-mate = Permite el mate del pasillo
misses-mate = No ve un mate
misses-back-rank-mate = No ve el mate del pasillo
hangs-piece = Deja colgada una pieza
hangs-pawn = Deja colgado un peón
loses-by-exchange = Pierde material en los cambios
loses-material = Pierde material
misses-free-material = No ve material colgado
misses-material = No ve una ganancia de material
allows-fork = Permite un ataque doble
misses-fork = No ve un ataque doble
allows-pin = Permite una clavada
misses-pin = No ve una clavada
allows-skewer = Permite una enfilada
misses-skewer = No ve una enfilada
allows-discovered-attack = Permite un ataque a la descubierta
misses-discovered-attack = No ve un ataque a la descubierta
allows-trapped-piece = Se deja atrapar una pieza
misses-trapped-piece = No ve cómo atrapar una pieza
allows-mate-threat = Permite una amenaza de mate
misses-mate-threat = No ve cómo amenazar mate
allows-promotion = Deja coronar al rival
misses-promotion = No ve cómo coronar
allows-lost-pawn-ending = Pasa a un final de peones perdido
misses-won-pawn-ending = No ve un final de peones ganado
allows-deflection = Permite una desviación
misses-deflection = No ve una desviación
allows-attraction = Permite una atracción
misses-attraction = No ve una atracción
allows-capturing-defender = Se deja eliminar un defensor
misses-capturing-defender = No ve cómo eliminar al defensor
allows-in-between-move = Permite una jugada intermedia
misses-in-between-move = No ve una jugada intermedia
allows-interference = Permite una interferencia
misses-interference = No ve una interferencia
allows-double-check = Permite un jaque doble
misses-double-check = No ve un jaque doble
allows-clearance = Permite un despeje
misses-clearance = No ve un despeje
allows-x-ray = Permite un ataque de rayos X
misses-x-ray = No ve un ataque de rayos X
allows-zugzwang = Permite un zugzwang
misses-zugzwang = No ve un zugzwang
allows-attack = Permite un ataque al rey
weakens-king = Debilita al rey
loses-castling = Pierde el enroque
misses-attack = No ve un ataque al rey
allows-passed-pawn = Permite un peón pasado
misses-passed-pawn = No crea un peón pasado
allows-seventh-rank = Permite una torre en séptima
misses-seventh-rank = No lleva la torre a séptima
allows-invasion = Deja entrar una pieza
misses-invasion = No ve una vía de entrada
loses-space = Cede el centro
misses-space = No ve cómo ganar espacio
shuts-in-piece = Encierra una pieza propia
wrong-trade = Hace un cambio desfavorable
misses-trade = No ve un buen cambio
weakens-pawns = Debilita los peones
misses-weakness = No ve cómo crear una debilidad
loses-time = Pierde un tiempo
misses-development = No ve cómo ganar un tiempo
loses-opposition = Cede la oposición
misses-opposition = No toma la oposición
passive-king = Deja pasivo al rey
misses-active-king = No activa el rey
stalemate = Ahogado en posición ganada
repetition = Repetición en posición ganada
unexplained = Sin táctica sencilla

topic =
    { $theme ->
        [opening] la apertura
        [middlegame] el medio juego
        [endgame] el final
        [time-trouble] evitar los apuros de tiempo
        [allows-mate] mirar todos los jaques del rival
        [allows-back-rank-mate] proteger la primera fila
        [misses-mate] encontrar mates forzados
        [misses-back-rank-mate] detectar la debilidad de la última fila
        [hangs-piece] comprobar antes de mover que ninguna pieza quede colgada
        [hangs-pawn] mantener los peones defendidos
        [loses-by-exchange] contar atacantes y defensores
        [loses-material] calcular los jaques, capturas y amenazas del rival
        [misses-free-material] mirar todas las capturas
        [misses-material] calcular jaques, capturas y amenazas
        [allows-fork] prever los ataques dobles
        [misses-fork] encontrar ataques dobles
        [allows-pin] evitar las clavadas
        [misses-pin] aprovechar las clavadas
        [allows-skewer] prever las enfiladas
        [misses-skewer] encontrar enfiladas
        [allows-discovered-attack] prever los ataques a la descubierta
        [misses-discovered-attack] encontrar ataques a la descubierta
        [allows-trapped-piece] dejar una retirada a las piezas
        [misses-trapped-piece] detectar piezas con pocas casillas
        [allows-mate-threat] la seguridad del rey
        [misses-mate-threat] el ataque al rey
        [allows-promotion] frenar los peones pasados
        [misses-promotion] avanzar los peones pasados
        [allows-lost-pawn-ending] calcular el final de peones antes de cambiar
        [misses-won-pawn-ending] simplificar hacia finales de peones ganados
        [allows-deflection] no sobrecargar a los defensores
        [misses-deflection] detectar defensores sobrecargados
        [allows-attraction] prever los sacrificios de atracción
        [misses-attraction] atraer piezas a malas casillas
        [allows-capturing-defender] comprobar si el rival puede eliminar a un defensor
        [misses-capturing-defender] eliminar defensores
        [allows-in-between-move] no dar por hecha la recaptura
        [misses-in-between-move] buscar algo más fuerte antes de recapturar
        [allows-interference] mantener las piezas comunicadas
        [misses-interference] cortar la línea de los defensores
        [allows-double-check] apartar el rey de las líneas abiertas
        [misses-double-check] encontrar jaques dobles
        [allows-clearance] ver qué piezas hay detrás de las atacantes
        [misses-clearance] despejar líneas para el ataque
        [allows-x-ray] contar las piezas que están detrás de otras
        [misses-x-ray] ver a través de las piezas de una línea
        [allows-zugzwang] guardar un tiempo de reserva en los finales
        [misses-zugzwang] encontrar jugadas de espera
        [allows-attack] mantener defensores cerca del rey
        [weakens-king] conservar los peones que cubren al rey
        [loses-castling] enrocar pronto
        [misses-attack] abrir la posición del rey rival
        [allows-passed-pawn] contener los peones rivales
        [misses-passed-pawn] crear peones pasados
        [allows-seventh-rank] disputar las columnas abiertas
        [misses-seventh-rank] activar las torres
        [allows-invasion] vigilar las casillas de entrada
        [misses-invasion] buscar cómo entrar en campo rival
        [loses-space] mantener el centro
        [misses-space] avanzar en el centro
        [shuts-in-piece] dar espacio a todas las piezas
        [wrong-trade] valorar a quién favorece cada cambio
        [misses-trade] cambiar piezas cuando conviene
        [weakens-pawns] mantener los peones unidos
        [misses-weakness] crear debilidades que atacar
        [loses-time] desarrollar todas las piezas antes de mover una dos veces
        [misses-development] desarrollar con amenazas
        [loses-opposition] mantener la oposición en los finales de peones
        [misses-opposition] tomar la oposición en los finales de peones
        [passive-king] activar el rey en los finales
        [misses-active-king] llevar el rey por delante en los finales
        [stalemate] dejarle una jugada al rey rival para no ahogarlo
        [repetition] evitar las repeticiones cuando hay ventaja
       *[unexplained] comparar dos o tres jugadas candidatas
    }
