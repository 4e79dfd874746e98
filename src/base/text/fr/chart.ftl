average-loss = perte moyenne { $centipawns } cp
chances =
    Les chances de gain des Blancs passent de { $first } % à { $last } %. Elles sont de { $least } % au plus bas et
    de { $most } % au plus haut.
no-chances = Courbe des chances de gain, sans évaluation pour l’instant.
time-key = Temps : Blancs en haut, Noirs en bas
longest = Max. { $time }
times = Temps passé sur chaque coup. La plus longue réflexion a duré { $white } pour les Blancs et { $black } pour les Noirs.
