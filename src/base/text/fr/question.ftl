impact-inputs = Où trouver ces valeurs ?
impact-inputs-answer =
    Choisissez « Depuis une position » et jouez le coup, ou analysez la partie ici et cliquez sur le coup. Vous
    pouvez aussi relever les évaluations sur n’importe quel échiquier d’analyse. Elles y sont données du point de
    vue des Blancs : inversez donc les deux signes pour un coup des Noirs. Le temps est celui qui restait au
    joueur ; le stade, c’est à vous de l’estimer.
impact-clock = Pourquoi tenir compte de la pendule et de l’Elo ?
impact-clock-answer =
    Le score mesure la difficulté à se remettre de la faute. À court de temps, impossible de s’accrocher : deux
    minutes pèsent 2,72 fois plus que douze. La formule suppose aussi qu’un joueur plus fort se rétablit mieux : un
    Elo de 1000 pèse donc deux fois plus qu’un Elo de 2000.
impact-trust = Peut-on se fier à ce score ?
impact-trust-answer =
    Il est indicatif : il n’a pas été calé sur de vraies parties, et aucun site d’échecs ne l’utilise. Le terme
    « Sérieux » et le mat compté pour 10 pions sont nos propres choix. Comme il compte en pions, passer de +12 à +8
    donne un score élevé alors que la partie reste gagnée. Les chances de gain perdues sont une mesure plus fiable.
blunder-less = Comment faire moins de gaffes ?
blunder-less-answer =
    Avant chaque coup, demandez-vous ce que menace le dernier coup adverse, puis cherchez les échecs et les prises
    dont l’adversaire disposera après le vôtre. Comptez vos pièces non défendues. Gardez du temps pour la fin, et
    rejouez les positions ratées jusqu’à voir la solution du premier coup d’œil.
fix-first = Quelles fautes corriger en premier ?
fix-first-answer =
    Les gaffes qui reviennent sans cesse, à commencer par celles commises dans une position égale ou meilleure, avec
    du temps à la pendule : une bonne habitude peut les prévenir. Viennent ensuite les erreurs. Les imprécisions
    attendront que les gaffes se fassent rares.
accuracy-counts = Où trouver ces nombres ?
accuracy-counts-answer =
    Analysez la partie ici : un clic suffit à les remplir. Sinon, collez le rapport d’un site (en anglais), ou
    choisissez le site et recopiez les chiffres d’un joueur. Les coups Brillant et Superbe (Great) de Chess.com
    comptent comme Meilleur, Théorie comme Bon, et une Occasion ratée (Miss) comme une Erreur. Lichess ne donne que
    les imprécisions, les erreurs et les gaffes : indiquez aussi le nombre de coups, et le reste sera estimé d’après
    de vraies parties.
good-accuracy = Qu’est-ce qu’une bonne précision ?
good-accuracy-answer =
    Cela dépend de votre Elo : indiquez-le, et le résultat sera comparé à de vraies parties. Nos catégories sont
    indicatives : Novice en dessous de 40, Débutant dès 40, Club dès 65, Fort dès 80 et Élite dès 95. Elles
    décrivent une partie, pas un joueur.
perfect = Peut-on atteindre 100 % ?
perfect-answer =
    Oui, si chaque coup est le choix du moteur. Cela arrive dans les parties courtes ou forcées, presque jamais dans
    une longue lutte. Un seul chiffre élevé ne prouve rien sur un joueur.
accuracy-factors = Qu’est-ce qui la fait varier, à part le niveau ?
accuracy-factors-answer =
    Les positions complexes et les cadences rapides la font baisser. Les finales simples la font monter, car
    beaucoup de coups y tiennent. Les coups théoriques comptent comme Bon et la tirent donc vers 75 %. Un calcul
    plus profond du moteur révèle des fautes qu’un calcul sommaire laissait passer. Dans une position perdue, il
    reste peu à perdre : même les coups faibles y sont jugés avec indulgence.
acpl = Quel rapport avec l’ACPL ?
acpl-answer =
    La perte moyenne en centipions (ACPL) est la baisse moyenne de l’évaluation par coup : plus elle est faible,
    mieux c’est. Les deux mesures vont souvent de pair, mais l’une ne se déduit pas de l’autre : une seule chute
    énorme peut faire exploser l’ACPL, alors qu’elle ne coûte ici que les points d’un coup.
accuracy-sites = Pourquoi les sites ne sont-ils pas d’accord ?
accuracy-sites-answer =
    Chacun a sa formule, son moteur et sa profondeur. Lichess fait la moyenne d’une note donnée à chaque coup, en
    insistant sur les pires. Chess.com ne publie pas sa formule. La nôtre ne fait que compter les appréciations :
    elle ne coïncidera donc avec aucune des deux.
label-inputs = Où trouver les évaluations ?
label-inputs-answer =
    Choisissez « Depuis une position » et jouez le coup, ou analysez la partie ici et cliquez sur le coup. Vous
    pouvez aussi noter ce qu’affiche n’importe quel échiquier d’analyse avant et après le coup. Entrez les deux
    valeurs telles quelles : le signe plus favorise les Blancs, quel que soit le camp qui a joué.
blunder-size = Une gaffe, c’est combien de pions ?
blunder-size-answer =
    Il n’y a pas de valeur fixe. L’appréciation dépend des chances de gain, qui varient le plus vite dans une
    position égale. À 0,00, perdre 1,69 pion est une gaffe. À +3,00, il en faut 1,89, et à +10 vous pouvez donner
    une pièce mineure presque sans le sentir.
blunder-loses = Une gaffe fait-elle toujours perdre ?
blunder-loses-answer =
    Non. Elle peut réduire un gain à un simple avantage, comme 17.Cf6+ dans la Toujours Jeune, que les Blancs ont
    tout de même gagnée. Et encore faut-il que l’adversaire trouve la réplique.
label-sites = Pourquoi les sites ne sont-ils pas d’accord ?
label-sites-answer =
    Leurs moteurs et leurs profondeurs diffèrent, tout comme leurs règles. Lichess traite les mats à part et ne
    sanctionne jamais le premier choix de son moteur. Chess.com publie ses tranches, mais pas sa courbe, qui dépend
    du classement. Nous appliquons ces tranches à la courbe de Lichess : l’appréciation de Chess.com lui-même peut
    donc différer.
move-accuracy = Qu’est-ce que la précision d’un coup ?
move-accuracy-answer =
    C’est la note que Lichess donne à un coup, de 0 à 100. Elle baisse à mesure que les points perdus augmentent, et
    compte un mat, ou tout avantage de plus de 10 pions, pour 10 pions.
