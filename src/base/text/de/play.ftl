strength =
    { $key ->
        [beginner] Anfänger
        [casual] Hobby
       *[club] Verein
        [strong] Stark
        [full] Volle Stärke
    }
engine = Stockfish ({ $strength })
you = Du
opponent = Stärke des Gegners
game = Partie
your-move = Du bist mit { side } am Zug
thinking = Stockfish rechnet…
answered = Stockfish hat { $move } gespielt.
won = Du hast gewonnen
drawn = Remis
lost = Du hast verloren
fifty-moves = Fünfzig Züge ohne Schlagen und ohne Bauernzug
resigned = Du hast aufgegeben
must-win = Hier standest du auf Gewinn. Gewinne diesmal.
take-back = Zug zurück
resign = Aufgeben
review = Partie analysieren
again = Neu beginnen
again-warning = Das löscht die Züge dieser Partie. Um sie zu behalten, analysiere die Partie zuerst.
switch-sides = Farbe wechseln
moves = Züge
from-here = Gegen die Engine ausspielen
