reading-older = Lecture des parties plus anciennes…
games = Parties
show-more = Voir plus
no-games = Pas encore de parties
search = Chercher dans la base
search-hint = Joueur, ouverture…
any-result = Tous résultats
your-result = Votre résultat
sort = Tri
newest-first = Plus récentes
oldest-first = Plus anciennes
most-accurate = Plus précises
least-accurate = Moins précises
most-blunders = Le plus de gaffes
count = { n-games }
found = { n-games } sur { $all }
welcome =
    Importez vos parties, ou <a>analysez-en une</a>. Elles restent sur cet appareil, et vos erreurs deviennent des
    exercices.

won = Gagnée
drawn = Nulle
lost = Perdue
delete = Supprimer
accuracy = Précision
not-reviewed = Non analysée
delete-game = Supprimer { $game }

storage = Stockage
is-kept = Le navigateur conserve votre base tant que vous ne l’effacez pas.
may-be-cleared = Le navigateur peut effacer votre base pour faire de la place : sauvegardez-la de temps en temps.
keeping-refused = Le navigateur ne s’engage pas à conserver votre base. Installez l’application et faites des sauvegardes.
ask-to-keep = Demander à la conserver
separate-on-ios =
    Sur iPhone ou iPad, l’application installée n’a pas la même base que Safari. Transférez la vôtre avec une
    sauvegarde.
space-used = Blunderscope occupe { $megabytes } Mo sur cet appareil.

reading = Lecture de vos parties…
no-own-games = Aucune partie enregistrée ne porte l’un de ces noms.
start = Commencez par vos parties
how-to-start = Importez-les de Lichess ou de Chess.com, ou ajoutez un fichier PGN. Elles restent sur cet appareil.
none-reviewed = Vos parties ne sont pas encore analysées
how-to-review = « Tout analyser », dans votre base, y repère les erreurs.
open = Ouvrir ma base
unreviewed =
    { $count ->
        [one] Le moteur n’a pas vu { $count } de vos parties : il manque donc ses erreurs ou leurs causes. <a>Analysez-la dans votre base</a>.
       *[other] Le moteur n’a pas vu { $count } de vos parties : il manque donc leurs erreurs ou les causes de celles-ci. <a>Analysez-les dans votre base</a>.
    }
