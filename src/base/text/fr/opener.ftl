field = Une partie, son adresse ou un pseudo
prompt = Une partie, son lien ou un pseudo
open = Analyser
my-last-game =
    { $site ->
        [lichess] Ma dernière partie : { $name } sur Lichess
       *[chesscom] Ma dernière partie : { $name } sur Chess.com
    }
last-game = Ma dernière partie
my-games = Mes parties
other-address =
    Aucune partie trouvée à cette adresse. Seuls les joueurs, parties et études de Lichess et de Chess.com peuvent
    être récupérés. Pour tout autre site, copiez le PGN de la partie et collez-le ici.
asks-only = Une adresse ou un pseudo est recherché sur Lichess ou Chess.com. Rien d’autre ne quitte votre appareil.

list-games = { $name } : ses parties sur { $site }
get-game = Récupérer cette partie sur { $site }
get-games = Récupérer ces parties sur { $site }
open-position = Ouvrir cette position
open-link = Ouvrir ce lien
asking = Recherche sur { $site }…
find-game = La chercher sur Chess.com
latest-games = { $name } : ses dernières parties sur { $site }
forget = Oublier ce pseudo
close-list = Fermer la liste
is-backup = C’est la sauvegarde d’une base. La restaurer ajoute ses parties aux vôtres, sans rien supprimer.
restore = Restaurer cette sauvegarde
