costs = Ce qui vous coûte le plus
show-more = Voir plus
positions = Voir les positions
too-few = Trop tôt pour conclure : il faut { $needed } parties, et il y en a { $games }.
no-costs = Rien ne ressort de ces { $games } parties.
cost =
    { $games ->
        [0] Cela ne vous a encore coûté aucune partie
       *[other] Cela vous a coûté <strong>{ $games }</strong> de vos { $total } parties
    }
cost-note = Une partie est imputée à l’erreur qui l’a fait perdre, ou qui a changé un gain en nulle.
practise = S’entraîner
against = { $move } contre { $opponent }

by-phase = Par phase
by-time-left = Par temps restant
commonest-reasons = Causes les plus fréquentes
by-opening = Par ouverture
phase = Phase
time-left = Temps restant
reason = Cause
opening = Ouverture
games = Parties
moves = Coups
times = Fois
score = Score
accuracy = Précision
blunders = Gaffes
blunder-rate = Taux de gaffes
rate-note = Le taux est le nombre de gaffes pour 100 coups.
clock-note = En proportion du temps initial. La précision est ici une moyenne simple, donc plus élevée.
no-clocks = Ces parties n’indiquent pas les temps à la pendule.
left-out = Lignes omises, car il faut { $games } parties et { $moves } coups : { $rows }.
left-out-row = { $name } ({ games-played }, { n-moves })
won-drawn-lost = Gains–nulles–pertes
explore-openings = <a>Explorez vos ouvertures coup par coup</a>.
reasons-note = Erreurs, gaffes et occasions ratées dont le thème est connu : { $known } sur { $all }.
openings-note =
    { $count ->
        [1] Votre seule ouverture.
       *[other] Les plus jouées de vos { $count } ouvertures.
    } Chaque chiffre porte sur la partie entière.

time-trouble = Le zeitnot
phase-cost =
    { $phase ->
        [opening] L’ouverture
        [middlegame] Le milieu de partie
       *[endgame] La finale
    }
rushed-moves = Les coups précipités
habit =
    { $habit ->
       *[loose-pieces] Les pièces laissées en prise
        [opponents-tactics] Les tactiques adverses non vues
        [king-safety] Le roi négligé
        [missed-chances] Les occasions de gain manquées
        [endgame-technique] La technique en finale
        [strategy] Les coups calmes qui cèdent du terrain
    }
recurs = C’est arrivé { $times } fois, dans { games-played }. À travailler : { $topic }.
goes-wrong = { $here } % de vos coups y sont fautifs, contre { $elsewhere } % ailleurs ({ n-moves } dans { games-played }).

blunders-per-hundred = Gaffes pour 100 coups
trend = { $measure } au fil du temps : { $points }.
trend-point = { $value } sur les { $games } parties jusqu’au { $date }

over-half = 50 % ou plus
over-quarter = 25 à 50 %
over-tenth = 10 à 25 %
under-tenth = Moins de 10 %

no-games = Aucune de vos parties ne correspond à ces filtres.
conversion = Positions gagnantes converties
accuracy-trend = Évolution de la précision
over-games = sur { n-games }
blunders-in = { $blunders } en { n-moves }
converted = { n-games } sur { $total }
results =
    { $won } { $won ->
        [one] gagnée
       *[other] gagnées
    }, { $drawn } { $drawn ->
        [one] nulle
       *[other] nulles
    }, { $lost } { $lost ->
        [one] perdue
       *[other] perdues
    }
too-few-moves = Il faut { $games } parties et { $moves } coups. Pour l’instant : { $has-games } et { $has-moves }.
too-few-games = Il faut { $needed } parties analysées. Pour l’instant : { $count }.
too-few-results = Il faut { $needed } parties avec un résultat. Pour l’instant : { $count }.
too-few-won = Il faut { $needed } parties où vous aviez une position gagnante. Pour l’instant : { $count }.
no-trend = Une tendance demande { $needed } parties analysées. Pour l’instant : { $count }.
lately =
    { $how ->
        [up] En progrès
        [down] En baisse
       *[steady] Stable
    } : { $now } % de précision sur les { $count } dernières parties, et { $then } % sur les { $count } précédentes.
even-points = Chaque point représente { $count } parties consécutives.
uneven-points = Chaque point représente { $least } ou { $most } parties consécutives.

against-peers =
    { $how ->
        [more] Vous gaffez plus souvent que les joueurs de votre niveau
        [less] Vous gaffez moins souvent que les joueurs de votre niveau
       *[same] Vous gaffez à peu près autant que les joueurs de votre niveau
    } : { $own } fois pour 100 coups, contre { $usual } pour eux.
behind-peers =
    { $phase ->
        [opening] C’est dans l’ouverture que vous avez le plus de retard sur eux.
        [middlegame] C’est en milieu de partie que vous avez le plus de retard sur eux.
       *[endgame] C’est en finale que vous avez le plus de retard sur eux.
    }

clock = La pendule
rushed =
    { $count ->
        [0] Aucune de vos erreurs n’est due à la précipitation.
       *[other]
            Vous avez commis { $count } { $count ->
                [one] erreur
               *[other] erreurs
            } sur { $all } en 3 secondes au plus, avec plus de 2 minutes à la pendule. { $games ->
                [0] Cela ne vous a encore coûté aucune partie.
               *[other] Cela vous a coûté { games-played }.
            }
    }
practise-rushed = Revoir les coups précipités
lost-on-time =
    { $count ->
        [one]
            Vous avez perdu { $count } partie au temps{ $level ->
                [0] , dans une position inférieure.
               *[other] , alors que votre position n’était pas inférieure.
            }
       *[other]
            Vous avez perdu { $count } parties au temps{ $level ->
                [0] , toutes dans une position inférieure.
               *[other] , dont { $level } où votre position n’était pas inférieure.
            }
    }
