deleted =
    { $earlier ->
        [0] Partie supprimée : { $title }
        [one] Parties supprimées : { $title }, et une autre avant elle
       *[other] Parties supprimées : { $title }, et { $earlier } autres avant elle
    }
undo = Annuler
dismiss = Fermer
