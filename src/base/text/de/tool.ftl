home = Verstehe deine Fehler im Schach
impact = Tragweite eines Patzers
accuracy = Gewichtete Genauigkeit
classify = Ungenauigkeit, Fehler oder Patzer
review = Partieanalyse
analysis = Analysebrett
library = Sammlung
practice = Training
insights = Statistik
players = Spieler
homework = Hausaufgaben
play = Ausspielen
openings = Eröffnungen

calculators-in-menu = Rechner
review-in-menu = Analyse
analysis-in-menu = Brett
