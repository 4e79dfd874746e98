unit = pions, côté Blancs
thresholds = Les seuils
side-that-moved = Camp qui a joué
was-top-move = C’était le premier choix du moteur
win-before = Chances avant
win-after = Chances après
points-lost = Points perdus
move-accuracy = Précision du coup
see-example = Voir sur l’échiquier : { $example }
purpose = Comment qualifier ce coup ? Tout dépend des chances de gain perdues.
choose-side = Choisissez Blancs ou Noirs.
wrong-top = top=1 ou top=0 attendu. Cochez ou décochez.

scales-agree = Les trois barèmes concordent.
lichess-top-move = Lichess ne sanctionne jamais le premier choix de son moteur ; les autres s’en tiennent aux points perdus.
lichess-allows-mate = Quand un coup permet un mat, Lichess regarde à quel point la partie était déjà perdue, et non les points.
lichess-misses-mate = Quand un coup laisse échapper un mat, Lichess regarde l’avantage qui reste, et non les points.
chesscom-excellent = Seul le barème de Chess.com appelle Excellent un coup qui perd moins de 2 points.
chesscom-blunder = La gaffe commence à 20 points dans le barème de Chess.com, à 15 dans le barème simple.
chances-rose = Les chances des { side } ont augmenté : rien n’a été perdu. Était-ce bien aux { side } de jouer ?
borderline = Cas limite : le seuil « { label } » est à { n-points }, donc un calcul plus profond pourrait changer l’appréciation.
chesscom-borderline =
    Cas limite : le seuil « { label } » est à { n-points } dans le barème de Chess.com, donc un calcul plus profond
    pourrait changer l’appréciation.
label-means = Dans le barème simple, « { label } » correspond à { $range } points perdus.
best-means = « Meilleur » est réservé au premier choix du moteur.
figures =
    Coup des { side }, { $before } → { $after }. Chances de gain { $chances } : { n-points-lost }, précision du coup
    { $accuracy }.
on-scale = { $scale } : { label }.

drops-caption = Ce qu’il faut perdre, à partir de cette évaluation
label-column = Appréciation
pawns-lost = Pions perdus
evaluation = Évaluation
too-late = trop tard
bands-caption = Les tranches de chaque barème. Chess.com donne les siennes en points attendus.
plain-column = Simple, Lichess
chesscom-column = Chess.com
expected-points = Points attendus
chesscom-label = { label } (Chess.com)

before = Avant
after = Après
empty-chart = Graphique des chances de gain selon l’évaluation, en attente de valeurs valides.
chart-title = Chances des { side } selon l’évaluation
chart =
    Sur la courbe des chances de gain, les { side } passent de { $from } à { $to }. Dans le barème simple, le coup
    est classé « { label } ».
