name =
    { $glyph ->
        [good] Bon coup
        [mistake] Erreur
        [brilliant] Coup brillant
        [blunder] Gaffe
        [interesting] Coup intéressant
        [dubious] Coup douteux
        [only] Seul coup
        [equal] Position égale
        [unclear] Position peu claire
        [white-slightly] Léger avantage blanc
        [black-slightly] Léger avantage noir
        [white-better] Net avantage blanc
        [black-better] Net avantage noir
        [white-winning] Avantage blanc décisif
        [black-winning] Avantage noir décisif
        [zugzwang] Zugzwang
        [space] Avantage d’espace
        [development] Avance de développement
        [initiative] Initiative
        [attack] Attaque
        [compensation] Compensation
        [counterplay] Contre-jeu
        [time-trouble] Zeitnot
        [idea] Avec l’idée
        [better-is] Meilleur est
       *[novelty] Nouveauté
    }
