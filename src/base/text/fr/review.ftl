purpose = Voyez où la partie a basculé et ce que chaque coup a coûté. Elle reste sur votre appareil.
game = Partie
search-and-saving = Calcul et enregistrement
summary = Résumé
close-game = Fermer la partie

paste-another = Coller une autre partie
choose-file = Choisir un fichier
or-drop = Vous pouvez aussi déposer des fichiers ici : PGN, ZIP ou export de l’un des deux sites.
classics = Ou voyez l’analyse d’un classique
paste = Collez le lien d’une partie, son PGN ou ses coups, ou tapez votre pseudo Lichess ou Chess.com
opened = Partie ouverte : { $game }. Les flèches gauche et droite permettent de la parcourir.

reading = Lecture du fichier
none-found = Aucune partie ne correspond
search = Chercher une partie
search-hint = Joueur, tournoi, ouverture ou date
read-so-far = Lecture : { n-games } pour l’instant
show-more = Voir plus (encore { $count })
game-number = Partie { $number } sur { $total }
previous-game = Partie précédente
next-game = Partie suivante
found =
    { $count } { $count ->
        [one] trouvée
       *[other] trouvées
    }

engine = Moteur
progress = Avancement de l’analyse
scoring = Évaluation des coups…
finding-better-moves = Recherche de meilleurs coups…
refining = Provisoire, affinage…
stopped = Arrêt avant la fin.
scores-kept = Les évaluations déjà faites sont conservées.
from-link = Évaluations tirées du lien.
from-file = Évaluations tirées du fichier.
search-all = Calculer tous les coups
scored-by = Évaluations de { $engine }.
resume = Continuer
