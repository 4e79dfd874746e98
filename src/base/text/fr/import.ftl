title = Importer des parties
site = Site
source = Pseudo, ou adresse d’une partie ou d’une étude
player = Pseudo de l’un des deux joueurs
start = Importer
add-pgn = Ajouter un PGN
which-games = Quelles parties
new-games = Les nouvelles
open-it = Ouvrir
running = Importation…
progress = Importation
latest = Les { $count } dernières
so-far = { $count } pour l’instant

no-lichess-player = Lichess n’a aucun joueur nommé { $name }. Vérifiez l’orthographe.
no-game = { $site } n’a aucune partie à cette adresse.
gone = { $site } a définitivement supprimé ce contenu.
refused = { $site } a refusé la requête.
no-games = { $name } n’a aucune partie sur { $site }.
not-their-game = Cette partie ne figure pas parmi celles du compte { $name }.
rate-limit = { $site } a reçu trop de requêtes. Attendez { $seconds } s, puis réessayez.
cut-off = La connexion à { $site } a été coupée.
unreachable = { $site } est injoignable. Vérifiez votre connexion.
unreadable = La réponse de { $site } est illisible.
status = { $site } rencontre un problème (erreur { $status }).
no-chesscom-player =
    Chess.com n’a trouvé aucun joueur nommé { $name }. Si le pseudo est exact, le problème vient du site :
    réessayez.
no-study = Lichess n’a aucune étude publique à cette adresse.
no-moves = Cette adresse ne contient aucun coup d’échecs standard ni de Chess960.
offline = Vous êtes hors ligne. L’importation nécessite une connexion.
in-play = Cette partie est encore en cours, et l’analyser reviendrait à aider un joueur. Ouvrez-la une fois terminée.
bot-game = Chess.com ne fournit pas les parties contre des robots.
event = Chess.com ne fournit pas les parties de ses événements.
broadcast = C’est une retransmission entière. Donnez l’adresse d’une de ses rondes ou de ses parties.
other-page = Cette page de { $site } n’est ni une partie, ni une étude, ni un profil.
months =
    { $others ->
        [0] Chess.com n’a pas fourni les parties pour { $month }.
        [one] Chess.com n’a pas fourni les parties pour { $month }, ni pour un mois antérieur.
       *[other] Chess.com n’a pas fourni les parties pour { $month }, ni pour { $others } mois antérieurs.
    }
how-to-copy =
    { $site ->
        [lichess] Vous pouvez aussi coller son PGN : sur Lichess, ouvrez l’échiquier d’analyse de la partie, puis l’onglet de partage et d’export, et copiez le PGN.
       *[chesscom] Vous pouvez aussi coller son PGN : sur Chess.com, ouvrez la partie, choisissez Partager puis PGN, et copiez-le.
    }
