average-loss = Ø Verlust { $centipawns } cp
chances =
    Die Gewinnchance von Weiß geht von { $first } % auf { $last } %. Ihr Tiefstwert ist { $least } %,
    ihr Höchstwert { $most } %.
no-chances = Verlauf der Gewinnchance, noch ohne Bewertungen.
time-key = Zeit: Weiß oben, Schwarz unten
longest = Max. { $time }
times = Zeitverbrauch pro Zug. Der längste Zug von Weiß dauerte { $white }, der längste von Schwarz { $black }.
