try-again = Réessayer
cancel = Annuler
copied = Copié
copy-by-hand = À copier à la main :

time-control = Cadence
any-speed = Toutes cadences
your-colour = Votre couleur
any-colour = Blancs et Noirs
as-white = Avec les Blancs
as-black = Avec les Noirs
date = Date
any-date = Toutes dates
last-week = 7 derniers jours
last-month = 30 derniers jours
last-quarter = 90 derniers jours
last-year = 12 derniers mois
