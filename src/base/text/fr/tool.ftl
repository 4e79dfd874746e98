home = Comprenez vos erreurs aux échecs
impact = Impact d’une gaffe
accuracy = Précision pondérée
classify = Imprécision, erreur ou gaffe
review = Analyse de partie
analysis = Échiquier d’analyse
library = Ma base
practice = Exercices
insights = Bilan
players = Joueurs
homework = Devoirs
play = Jouer la suite
openings = Ouvertures

calculators-in-menu = Calculs
review-in-menu = Analyse
analysis-in-menu = Échiquier
