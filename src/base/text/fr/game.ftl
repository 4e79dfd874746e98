board = Échiquier
material = Matériel
step-through = Parcourir la partie
flip-board = Retourner l’échiquier
to-start = Début de la partie
previous-move = Coup précédent
next-move = Coup suivant
to-end = Fin de la partie
next-mistake = Erreur suivante
moves = Coups
labelled-move = { $move }, { label }
borderline-move = { $move }, { label }, cas limite
graph = Coup, sur la courbe
start = Début
took = joué en { $time }

this-move = Ce coup
start-position = Position de départ
mistake-keys = Erreurs
variation-keys = Autres coups
unscored = Pour apprécier un coup, il faut une évaluation avant et après.
borderline = Cas limite
to-move = Trait aux { side }.

author = Note de l’auteur
whole-comment = Tout le commentaire

variation = Variante
nested-variation =
    { $nesting ->
        [one] Variante
       *[other] Variante, niveau { $nesting }
    }
instead = À la place :
back-to-game = Retour à la partie
play-refutation = Jouer la réfutation
play-better-line = Jouer la meilleure suite
refutation = La réfutation
better-line = La meilleure suite
keep-line = Garder en variante
