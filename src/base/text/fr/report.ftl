no-moves = Cette partie ne contient aucun coup.
no-scores = Cette partie n’est pas encore évaluée : ses coups n’ont donc pas d’appréciation.
partly-scored =
    Les chiffres portent sur { $scored } { $scored ->
        [one] coup évalué
       *[other] coups évalués
    } sur { $all }.
side-count = { side } : { counted-moves }
accuracy-caption = précision

accuracy = Précision
two-accuracies =
    Les deux précisions diffèrent, car celle de Lichess mesure ce que chaque coup a perdu et donne plus de poids aux
    positions tranchantes. La précision pondérée, indicative, ne fait que compter les appréciations.
labels = Appréciations
no-top-moves =
    Ces évaluations n’indiquent pas le premier choix du moteur : la plupart des meilleurs coups comptent donc comme
    Excellent.
lichess-accuracy = Précision, comme sur Lichess
acpl = Perte moyenne en centipions (ACPL)
weighted-accuracy = Précision pondérée
measure = Mesure
label-column = Appréciation
scale = Barème
sides-moves = Coups des { side }
open-counts = Ouvrir les chiffres des { side } dans le calculateur
thresholds =
    En points de chances de gain perdus : imprécision dès { $inaccuracy }, erreur dès { $mistake }, gaffe dès
    { $blunder }.
mate-rules = Les mats ont leurs propres règles.
dashed-ring = Un cercle en pointillé signale un cas limite, à moins d’un point d’un seuil.

costliest-moments = Moments les plus coûteux
show-impact = Afficher l’impact de chaque coup
show-fewer = Voir moins
label-calculator = Calculer l’appréciation
impact-calculator = Calculer l’impact
show-all = Tout voir ({ $count })
points-lost = <strong>−{ $points }</strong> points
impact = Impact <strong>{ $score }</strong> { $band }
move-impact =
    Impact de la gaffe <strong>{ $score }</strong> : { $band ->
        [minor] mineur
        [serious] sérieux
       *[game-deciding] décisif
    }.
impact-needs = L’impact d’un coup dépend aussi de la pendule et de l’Elo du joueur. Complétez ce qui manque dans cette partie.
white-rating = Elo des Blancs
black-rating = Elo des Noirs
