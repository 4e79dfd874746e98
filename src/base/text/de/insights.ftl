costs = Was dich am meisten kostet
show-more = Mehr zeigen
positions = Stellungen ansehen
too-few = Zu wenig für eine Aussage: Nötig sind { $needed } Partien, bisher gibt es { $games }.
no-costs = In diesen { $games } Partien fällt nichts auf.
cost =
    { $games ->
        [0] Hat dich noch keine Partie gekostet
       *[other] Hat dich <strong>{ $games }</strong> deiner { $total } Partien gekostet
    }
cost-note = Eine Partie zählt bei dem Fehler, durch den sie verloren ging oder aus einem Sieg ein Remis wurde.
practise = Trainieren
against = { $move } gegen { $opponent }

by-phase = Nach Partiephase
by-time-left = Nach Restzeit
commonest-reasons = Häufigste Gründe
by-opening = Nach Eröffnung
phase = Phase
time-left = Restzeit
reason = Grund
opening = Eröffnung
games = Partien
moves = Züge
times = Anzahl
score = Score
accuracy = Genauigkeit
blunders = Patzer
blunder-rate = Patzerquote
rate-note = Die Quote gibt die Patzer pro 100 Züge an.
clock-note = Als Anteil der Grundbedenkzeit. Die Genauigkeit ist hier ein einfacher Mittelwert und fällt daher höher aus.
no-clocks = Diese Partien enthalten keine Zeitangaben.
left-out = Ausgelassen, da eine Zeile { $games } Partien und { $moves } Züge braucht: { $rows }.
left-out-row = { $name } ({ games-number }, { moves-number })
games-number =
    { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    }
moves-number =
    { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
won-drawn-lost = Sieg–Remis–Verlust
explore-openings = <a>Erkunde deine Eröffnungen Zug für Zug</a>.
reasons-note = Bei { $known } von { $all } Fehlern, Patzern und verpassten Chancen ist ein Motiv bekannt.
openings-note =
    { $count ->
        [one] Deine einzige Eröffnung. Jeder Wert gilt für die ganze Partie.
       *[other] Die meistgespielten deiner { $count } Eröffnungen. Jeder Wert gilt für die ganze Partie.
    }

time-trouble = Zeitnot
phase-cost =
    { $phase ->
        [opening] Die Eröffnung
        [middlegame] Das Mittelspiel
       *[endgame] Das Endspiel
    }
rushed-moves = Überhastete Züge
habit =
    { $habit ->
       *[loose-pieces] Eingestellte Figuren
        [opponents-tactics] Übersehene Taktik des Gegners
        [king-safety] Vernachlässigte Königssicherheit
        [missed-chances] Verpasste Gewinnchancen
        [endgame-technique] Endspieltechnik
        [strategy] Ruhige Züge, die Boden preisgeben
    }
recurs = Das passierte { $times }-mal in { games-number }. Arbeite daran, { $topic }.
goes-wrong = Hier gehen { $here } % deiner Züge schief, sonst { $elsewhere } % ({ moves-number } in { games-number }).

blunders-per-hundred = Patzer pro 100 Züge
trend = { $measure } im Verlauf: { $points }.
trend-point = { $value } in den { $games } Partien bis zum { $date }

over-half = Ab 50 %
over-quarter = 25 bis 50 %
over-tenth = 10 bis 25 %
under-tenth = Unter 10 %

no-games = Keine deiner Partien passt zu diesen Filtern.
conversion = Gewinnstellungen verwertet
accuracy-trend = Genauigkeit im Verlauf
over-games = aus { counted-games }
blunders-in = { $blunders } in { moves-dative }
converted =
    { $total ->
        [one] { $count } von 1 Partie
       *[other] { $count } von { $total } Partien
    }
results = { $won } gewonnen, { $drawn } remis, { $lost } verloren
too-few-moves = Nötig sind { $games } Partien und { $moves } Züge. Bisher: { $has-games } und { $has-moves }.
too-few-games = Nötig sind { $needed } analysierte Partien. Bisher: { $count }.
too-few-results = Nötig sind { $needed } Partien mit Ergebnis. Bisher: { $count }.
too-few-won = Nötig sind { $needed } Partien, in denen du auf Gewinn standest. Bisher: { $count }.
no-trend = Ein Trend braucht { $needed } analysierte Partien. Bisher: { $count }.
lately =
    { $how ->
        [up] Steigend
        [down] Fallend
       *[steady] Stabil
    }: { $now } % Genauigkeit in den letzten { $count } Partien, { $then } % in den { $count } davor.
even-points = Jeder Punkt steht für { $count } Partien in Folge.
uneven-points = Jeder Punkt steht für { $least } oder { $most } Partien in Folge.

against-peers =
    { $how ->
        [more] Du patzt öfter als Spieler mit deinem Rating
        [less] Du patzt seltener als Spieler mit deinem Rating
       *[same] Du patzt etwa so oft wie Spieler mit deinem Rating
    }: { $own }-mal in 100 Zügen, sie { $usual }-mal.
behind-peers =
    Am weitesten liegst du { $phase ->
        [opening] in der Eröffnung
        [middlegame] im Mittelspiel
       *[endgame] im Endspiel
    } hinter ihnen.

clock = Die Uhr
rushed =
    { $count ->
        [0] Keiner deiner Fehler war überhastet.
       *[other]
            Du hast { $count } deiner { $all } Fehler in höchstens 3 Sekunden gemacht, mit über 2 Minuten auf der Uhr. { $games ->
                [0] Das hat dich noch keine Partie gekostet.
               *[other] Das hat dich { games-number } gekostet.
            }
    }
practise-rushed = Überhastete Züge trainieren
lost-on-time =
    { $count ->
        [one]
            Du hast 1 Partie auf Zeit verloren{ $level ->
                [0] , in schlechterer Stellung.
               *[other] , obwohl du nicht schlechter standest.
            }
       *[other] Du hast { $count } Partien auf Zeit verloren, { $level ->
            [0] alle in schlechterer Stellung.
           *[other] in { $level } davon standest du nicht schlechter.
        }
    }
