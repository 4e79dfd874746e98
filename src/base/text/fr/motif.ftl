allows-mate = Mat concédé
allows-back-rank-mate = Mat du couloir concédé
misses-mate = Mat manqué
misses-back-rank-mate = Mat du couloir manqué
hangs-piece = Pièce laissée en prise
hangs-pawn = Pion laissé en prise
loses-by-exchange = Matériel perdu dans un échange
loses-material = Perte de matériel
misses-free-material = Prise gratuite manquée
misses-material = Gain de matériel manqué
allows-fork = Fourchette concédée
misses-fork = Fourchette manquée
allows-pin = Clouage concédé
misses-pin = Clouage manqué
allows-skewer = Enfilade concédée
misses-skewer = Enfilade manquée
allows-discovered-attack = Attaque à la découverte concédée
misses-discovered-attack = Attaque à la découverte manquée
allows-trapped-piece = Pièce prise au piège
misses-trapped-piece = Enfermement de pièce manqué
allows-mate-threat = Menace de mat concédée
misses-mate-threat = Menace de mat manquée
allows-promotion = Promotion concédée
misses-promotion = Promotion manquée
allows-lost-pawn-ending = Passage en finale de pions perdue
misses-won-pawn-ending = Finale de pions gagnante manquée
allows-deflection = Déviation concédée
misses-deflection = Déviation manquée
allows-attraction = Attraction concédée
misses-attraction = Attraction manquée
allows-capturing-defender = Élimination du défenseur concédée
misses-capturing-defender = Élimination du défenseur manquée
allows-in-between-move = Coup intermédiaire concédé
misses-in-between-move = Coup intermédiaire manqué
allows-interference = Interception concédée
misses-interference = Interception manquée
allows-double-check = Échec double concédé
misses-double-check = Échec double manqué
allows-clearance = Dégagement concédé
misses-clearance = Dégagement manqué
allows-x-ray = Attaque en rayons X concédée
misses-x-ray = Attaque en rayons X manquée
allows-zugzwang = Zugzwang concédé
misses-zugzwang = Zugzwang manqué
allows-attack = Attaque sur le roi concédée
weakens-king = Roi affaibli
loses-castling = Droit au roque perdu
misses-attack = Attaque sur le roi manquée
allows-passed-pawn = Pion passé concédé
misses-passed-pawn = Pion passé manqué
allows-seventh-rank = Septième rangée concédée
misses-seventh-rank = Tour en septième manquée
allows-invasion = Infiltration concédée
misses-invasion = Infiltration manquée
loses-space = Centre abandonné
misses-space = Gain d’espace manqué
shuts-in-piece = Pièce mise hors jeu
wrong-trade = Échange favorable à l’adversaire
misses-trade = Bon échange manqué
weakens-pawns = Structure de pions affaiblie
misses-weakness = Création de faiblesse manquée
loses-time = Perte de temps
misses-development = Gain de temps manqué
loses-opposition = Opposition cédée
misses-opposition = Prise d’opposition manquée
passive-king = Roi laissé passif
misses-active-king = Activation du roi manquée
stalemate = Pat en position gagnante
repetition = Répétition en position gagnante
unexplained = Pas de tactique simple

topic =
    { $theme ->
        [opening] l’ouverture
        [middlegame] le milieu de partie
        [endgame] la finale
        [time-trouble] éviter le zeitnot
        [allows-mate] examiner tous les échecs de l’adversaire
        [allows-back-rank-mate] protéger la première rangée
        [misses-mate] trouver les mats forcés
        [misses-back-rank-mate] repérer une dernière rangée faible
        [hangs-piece] vérifier avant de jouer qu’aucune pièce n’est en prise
        [hangs-pawn] garder ses pions défendus
        [loses-by-exchange] compter attaquants et défenseurs
        [loses-material] calculer les coups forçants de l’adversaire
        [misses-free-material] examiner toutes les prises
        [misses-material] calculer les échecs, les prises et les menaces
        [allows-fork] voir venir les fourchettes
        [misses-fork] trouver les fourchettes
        [allows-pin] éviter les clouages
        [misses-pin] exploiter les clouages
        [allows-skewer] voir venir les enfilades
        [misses-skewer] trouver les enfilades
        [allows-discovered-attack] voir venir les attaques à la découverte
        [misses-discovered-attack] trouver les attaques à la découverte
        [allows-trapped-piece] laisser une retraite à ses pièces
        [misses-trapped-piece] repérer les pièces à court de cases
        [allows-mate-threat] garder son roi en sécurité
        [misses-mate-threat] attaquer le roi
        [allows-promotion] arrêter les pions passés
        [misses-promotion] pousser les pions passés
        [allows-lost-pawn-ending] calculer la finale de pions avant d’échanger
        [misses-won-pawn-ending] liquider vers les finales de pions gagnantes
        [allows-deflection] ne pas surcharger un défenseur
        [misses-deflection] repérer les défenseurs surchargés
        [allows-attraction] voir venir les sacrifices d’attraction
        [misses-attraction] attirer les pièces sur de mauvaises cases
        [allows-capturing-defender] se demander si un défenseur peut être pris
        [misses-capturing-defender] éliminer les défenseurs
        [allows-in-between-move] ne pas tenir une reprise pour acquise
        [misses-in-between-move] chercher un coup plus fort avant de reprendre
        [allows-interference] garder ses pièces en liaison
        [misses-interference] couper la ligne des défenseurs
        [allows-double-check] tenir son roi à l’écart des lignes ouvertes
        [misses-double-check] trouver les échecs doubles
        [allows-clearance] voir quelles pièces se cachent derrière les attaquants
        [misses-clearance] dégager des lignes pour l’attaque
        [allows-x-ray] compter les pièces placées derrière les autres
        [misses-x-ray] voir à travers les pièces d’une même ligne
        [allows-zugzwang] garder un temps de réserve en finale
        [misses-zugzwang] trouver les coups d’attente
        [allows-attack] garder des défenseurs près du roi
        [weakens-king] préserver les pions devant le roi
        [loses-castling] roquer tôt
        [misses-attack] ouvrir la position du roi adverse
        [allows-passed-pawn] contenir les pions adverses
        [misses-passed-pawn] créer des pions passés
        [allows-seventh-rank] disputer les colonnes ouvertes
        [misses-seventh-rank] activer ses tours
        [allows-invasion] surveiller les cases d’entrée de son camp
        [misses-invasion] s’infiltrer dans le camp adverse
        [loses-space] tenir le centre
        [misses-space] avancer au centre
        [shuts-in-piece] donner de l’air à chaque pièce
        [wrong-trade] se demander à qui profite un échange
        [misses-trade] échanger à bon escient
        [weakens-pawns] garder ses pions liés
        [misses-weakness] créer des faiblesses à attaquer
        [loses-time] développer toutes ses pièces avant d’en rejouer une
        [misses-development] se développer avec des menaces
        [loses-opposition] garder l’opposition dans les finales de pions
        [misses-opposition] prendre l’opposition dans les finales de pions
        [passive-king] activer son roi en finale
        [misses-active-king] mener la finale avec son roi
        [stalemate] laisser un coup au roi acculé
        [repetition] éviter les répétitions quand on a l’avantage
       *[unexplained] comparer deux ou trois coups candidats
    }
