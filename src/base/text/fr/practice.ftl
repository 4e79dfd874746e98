today = Exercices du jour
extra = Exercices en plus
drill = Exercices : { $focus }
retry = Corriger les erreurs des { side }
switch-to = Passer aux { side }
confirming = Vérification de l’erreur par un calcul plus profond…
searching = Calcul en cours
nothing-left = Plus rien à travailler ici
finished = Terminé
back = Retour aux exercices
solved =
    Vous avez résolu { $solved } { $solved ->
        [one] exercice
       *[other] exercices
    } sur { $total } sans aide.
skipped =
    { $count } { $count ->
        [one] exercice passé
       *[other] exercices passés
    }
dropped =
    { $count } { $count ->
        [one] erreur écartée
       *[other] erreurs écartées
    } : un calcul plus profond n’a pas trouvé de coup nettement meilleur.

exercise = Exercice
confirming-next = Vérification de l’erreur suivante par un calcul plus profond…
checking = Le moteur vérifie…
refuted = Pas celui-là
correct = Correct
the-answer = La solution
refutation = Réfutation
better-line = Meilleure suite
reason-line = Suite explicative
next = Suivant
show-answer = Solution
hint = Indice
skip = Passer
place = { $number } sur { $total }
task = Trouvez mieux pour les { side }
in-game = Dans la partie : <strong>{ $move }</strong>
comes-back =
    { $days ->
        [0] À revoir aujourd’hui.
        [1] À revoir demain.
       *[other] À revoir dans { $days } jours.
    }
go-on = Exact. Trouvez le coup suivant
repeated = Vous avez commis cette erreur { $times } fois.
share = Partager comme problème
