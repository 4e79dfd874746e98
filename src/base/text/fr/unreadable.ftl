title =
    { $count } { $count ->
        [one] partie enregistrée est illisible
       *[other] parties enregistrées sont illisibles
    }
kept = Ce qui est illisible est conservé tel quel, y compris dans les sauvegardes. Vos autres parties ne sont pas touchées.
unnamed = Partie sans nom
newer = Enregistrée par une version plus récente de Blunderscope. Mettez l’application à jour pour l’ouvrir.
damaged = Ses données sont endommagées. Ajoutez de nouveau la partie pour l’analyser.
download = Télécharger
download-label = Télécharger la fiche : { $title }
delete = Supprimer
delete-label = Supprimer { $title }
settings =
    Vos noms enregistrés sont illisibles. Ils sont conservés tels quels, y compris dans les sauvegardes.
    Saisissez-les de nouveau ici.
