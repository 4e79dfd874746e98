try-again = Erneut versuchen
cancel = Abbrechen
copied = Kopiert
copy-by-hand = Kopiere das von Hand:

time-control = Bedenkzeit
any-speed = Jede Bedenkzeit
your-colour = Deine Farbe
any-colour = Beide Farben
as-white = Mit Weiß
as-black = Mit Schwarz
date = Zeitraum
any-date = Jeder Zeitraum
last-week = Letzte 7 Tage
last-month = Letzte 30 Tage
last-quarter = Letzte 90 Tage
last-year = Letzte 12 Monate
