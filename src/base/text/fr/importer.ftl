expected = Donnez un pseudo, ou l’adresse d’une partie, d’un profil, d’une étude ou d’une retransmission.
needs-player = Chess.com ne retrouve une partie que par ses joueurs. Donnez le pseudo de l’un d’eux.
chesscom-delay = Chess.com peut mettre jusqu’à un jour à répertorier une partie.
cancelled = L’importation a été annulée.
name-adopted = { $name } fait désormais partie de vos noms.
more-problems = Ouvrez le fichier dans « Analyse » pour en voir { $count } de plus.
added =
    { $count ->
        [0] Aucune nouvelle partie.
        [one] { $count } partie ajoutée.
       *[other] { $count } parties ajoutées.
    }
corrected =
    { $count } { $count ->
        [one] partie contenant un coup erroné a été corrigée
       *[other] parties contenant un coup erroné ont été corrigées
    }.
known = La base contenait déjà { n-games }.
skipped =
    { $count } { $count ->
        [one] partie ignorée
       *[other] parties ignorées
    } : autre variante, sans coups, contre le coach ou encore en cours.
