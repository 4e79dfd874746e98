not-here = Ce n’est pas possible à ce coup.
too-large =
    La partie deviendrait trop volumineuse. Elle peut contenir { $moves } coups en variantes, { $nesting } variantes
    imbriquées et des suites de { $plies } demi-coups.
no-moves-left = Une partie doit garder au moins un coup. Pour l’effacer entièrement, supprimez-la de votre base.
deleted =
    { $count } { $count ->
        [one] coup supprimé. « Annuler » le rétablit.
       *[other] coups supprimés. « Annuler » les rétablit.
    }

notes = Vos notes
comment = Commentaire
comment-before = Commentaire avant le coup
comment-prompt = Votre commentaire sur ce coup
intro-prompt = Votre introduction à la partie
marks = Vos symboles
more-marks = Plus
promote = Remonter
make-main-line = Rendre principale
delete = Supprimer le coup
delete-played = Supprimer des coups de la partie ?
delete-played-effect =
    Ce coup et tous les suivants disparaissent de la partie, y compris dans votre base. « Annuler » les rétablit
    tant que la page n’est pas rechargée.
delete-from-here = Supprimer à partir d’ici
clear-shapes = Effacer le dessin
undo = Annuler
redo = Rétablir

edit-details = Modifier les infos
details = Infos de la partie
details-are-saved = Chaque champ est enregistré dès que vous le quittez. Un champ vide supprime sa balise.
tag =
    { $tag ->
        [white] Blancs
        [black] Noirs
        [whiteelo] Elo des Blancs
        [blackelo] Elo des Noirs
        [event] Tournoi
        [site] Lieu
        [date] Date
        [round] Ronde
       *[timecontrol] Cadence
    }
result = Résultat
no-result = Inconnu
new-tag = Autre balise
new-value = Sa valeur
add-tag = Ajouter la balise
bad-tag-name = Un nom de balise tient en un mot, fait de lettres de A à Z et de chiffres, comme Annotator.
derived-tag = Cette balise découle de la position de départ ou du résultat : elle ne se saisit pas.
bad-date = Ce n’est pas une date. Commencez par l’année : 2024-03-09, 2024-03 ou 2024.
bad-rating = Un Elo est un entier, 4000 au plus.
long-tag = Une balise est limitée à { $count } caractères.
many-tags = La partie a atteint le nombre maximal de balises.
