checkmate = Échec et mat
stalemate = Pat
insufficient-material = Matériel insuffisant
threefold = Triple répétition

bullet = Bullet
blitz = Blitz
rapid = Rapide
classical = Classique
daily = En différé
days-a-move =
    { $days } { $days ->
        [one] jour
       *[other] jours
    } par coup

classic =
    { $key ->
       *[opera] La partie de l’Opéra
        [immortal] L’Immortelle
        [evergreen] La Toujours Jeune
    }
