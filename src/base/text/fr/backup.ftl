back-up = Sauvegarder
restore = Restaurer
export-pgn = Exporter en PGN
writing = Écriture du fichier…
written = { n-games }
restoring = Restauration…
restoring-label = Restauration
downloaded = Fichier téléchargé : { $name }.
restored =
    { $count } { $count ->
        [one] partie restaurée
       *[other] parties restaurées
    }.
new-games =
    { $count } { $count ->
        [one] nouvelle partie
       *[other] nouvelles parties
    } dans cette base.
kept-unreadable =
    { $count } { $count ->
        [one] fiche illisible est conservée telle quelle
       *[other] fiches illisibles sont conservées telles quelles
    } : { $titles }.
exported-unreviewed =
    { $count } { $count ->
        [one] fiche est illisible ; le fichier contient donc sa partie
       *[other] fiches sont illisibles ; le fichier contient donc leurs parties
    } d’origine, sans analyse : { $titles }.
left-out =
    { $count } { $count ->
        [one] fiche sans partie lisible a été omise. Une sauvegarde la conserve.
       *[other] fiches sans partie lisible ont été omises. Une sauvegarde les conserve.
    }
refused = { $cause } Rien n’a été modifié.

unreadable = Impossible de lire ce fichier.
foreign = Ce fichier n’est pas une sauvegarde Blunderscope.
newer = Cette sauvegarde vient d’une version plus récente de Blunderscope. Mettez l’application à jour, puis réessayez.
damaged = Cette sauvegarde est endommagée ou incomplète.
too-large = Ce fichier dépasse 1 Go, la taille maximale d’une sauvegarde.
