checkmate = Jaque mate
stalemate = Ahogado
insufficient-material = Material insuficiente
threefold = Triple repetición

bullet = Bullet
blitz = Blitz
rapid = Rápidas
classical = Clásicas
daily = Por días
days-a-move =
    { $days ->
        [one] 1 día por jugada
       *[other] { $days } días por jugada
    }

classic =
    { $key ->
       *[opera] La partida de la Ópera
        [immortal] La Inmortal
        [evergreen] La Siempreviva
    }
