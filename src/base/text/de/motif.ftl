allows-mate = Erlaubt Matt
allows-back-rank-mate = Erlaubt ein Grundreihenmatt
misses-mate = Verpasst Matt
misses-back-rank-mate = Verpasst ein Grundreihenmatt
hangs-piece = Stellt eine Figur ein
hangs-pawn = Stellt einen Bauern ein
loses-by-exchange = Verliert Material beim Abtausch
loses-material = Verliert Material
misses-free-material = Übersieht hängendes Material
misses-material = Verpasst Materialgewinn
allows-fork = Erlaubt eine Gabel
misses-fork = Verpasst eine Gabel
allows-pin = Erlaubt eine Fesselung
misses-pin = Verpasst eine Fesselung
allows-skewer = Erlaubt einen Spieß
misses-skewer = Verpasst einen Spieß
allows-discovered-attack = Erlaubt einen Abzugsangriff
misses-discovered-attack = Verpasst einen Abzugsangriff
allows-trapped-piece = Erlaubt einen Figurenfang
misses-trapped-piece = Verpasst einen Figurenfang
allows-mate-threat = Erlaubt eine Mattdrohung
misses-mate-threat = Verpasst eine Mattdrohung
allows-promotion = Erlaubt eine Umwandlung
misses-promotion = Verpasst eine Umwandlung
allows-lost-pawn-ending = Führt in ein verlorenes Bauernendspiel
misses-won-pawn-ending = Verpasst ein gewonnenes Bauernendspiel
allows-deflection = Erlaubt eine Ablenkung
misses-deflection = Verpasst eine Ablenkung
allows-attraction = Erlaubt eine Hinlenkung
misses-attraction = Verpasst eine Hinlenkung
allows-capturing-defender = Erlaubt die Beseitigung des Verteidigers
misses-capturing-defender = Verpasst die Beseitigung des Verteidigers
allows-in-between-move = Erlaubt einen Zwischenzug
misses-in-between-move = Verpasst einen Zwischenzug
allows-interference = Erlaubt eine Unterbrechung
misses-interference = Verpasst eine Unterbrechung
allows-double-check = Erlaubt ein Doppelschach
misses-double-check = Verpasst ein Doppelschach
allows-clearance = Erlaubt eine Räumung
misses-clearance = Verpasst eine Räumung
allows-x-ray = Erlaubt einen Röntgenangriff
misses-x-ray = Verpasst einen Röntgenangriff
allows-zugzwang = Erlaubt Zugzwang
misses-zugzwang = Verpasst Zugzwang
allows-attack = Erlaubt einen Königsangriff
weakens-king = Schwächt die Königsstellung
loses-castling = Verliert das Rochaderecht
misses-attack = Verpasst einen Königsangriff
allows-passed-pawn = Erlaubt einen Freibauern
misses-passed-pawn = Verpasst einen Freibauern
allows-seventh-rank = Lässt einen Turm auf die siebte Reihe
misses-seventh-rank = Verpasst die siebte Reihe für den Turm
allows-invasion = Lässt eine Figur eindringen
misses-invasion = Verpasst ein Einbruchsfeld
loses-space = Gibt das Zentrum auf
misses-space = Verpasst Raumgewinn
shuts-in-piece = Sperrt eine Figur ein
wrong-trade = Tauscht zugunsten des Gegners
misses-trade = Verpasst einen guten Abtausch
weakens-pawns = Schwächt die Bauernstruktur
misses-weakness = Verpasst es, eine Schwäche zu schaffen
loses-time = Verliert ein Tempo
misses-development = Verpasst einen Tempogewinn
loses-opposition = Gibt die Opposition auf
misses-opposition = Verpasst die Opposition
passive-king = Lässt den König passiv
misses-active-king = Verpasst die Aktivierung des Königs
stalemate = Patt in Gewinnstellung
repetition = Wiederholung in Gewinnstellung
unexplained = Keine einfache Taktik

topic =
    { $theme ->
        [opening] die Eröffnung genauer zu spielen
        [middlegame] das Mittelspiel genauer zu spielen
        [endgame] das Endspiel genauer zu spielen
        [time-trouble] Zeitnot zu vermeiden
        [allows-mate] jedes Schach des Gegners zu prüfen
        [allows-back-rank-mate] die Grundreihe zu sichern
        [misses-mate] zwingende Mattführungen zu finden
        [misses-back-rank-mate] eine schwache Grundreihe zu erkennen
        [hangs-piece] vor jedem Zug nach hängenden Figuren zu sehen
        [hangs-pawn] die Bauern gedeckt zu halten
        [loses-by-exchange] Angreifer und Verteidiger zu zählen
        [loses-material] die zwingenden Züge des Gegners zu berechnen
        [misses-free-material] jeden Schlagzug zu prüfen
        [misses-material] Schachs, Schlagzüge und Drohungen zu berechnen
        [allows-fork] Gabeln vorauszusehen
        [misses-fork] Gabeln zu finden
        [allows-pin] Fesselungen aus dem Weg zu gehen
        [misses-pin] Fesselungen auszunutzen
        [allows-skewer] Spieße vorauszusehen
        [misses-skewer] Spieße zu finden
        [allows-discovered-attack] Abzugsangriffe vorauszusehen
        [misses-discovered-attack] Abzugsangriffe zu finden
        [allows-trapped-piece] den Figuren einen Rückweg zu lassen
        [misses-trapped-piece] Figuren mit wenigen Fluchtfeldern zu bemerken
        [allows-mate-threat] den König zu schützen
        [misses-mate-threat] den König anzugreifen
        [allows-promotion] Freibauern aufzuhalten
        [misses-promotion] Freibauern laufen zu lassen
        [allows-lost-pawn-ending] Bauernendspiele vor dem Abtausch durchzurechnen
        [misses-won-pawn-ending] in gewonnene Bauernendspiele abzuwickeln
        [allows-deflection] keinen Verteidiger zu überlasten
        [misses-deflection] überlastete Verteidiger zu finden
        [allows-attraction] Hinlenkungsopfer vorauszusehen
        [misses-attraction] Figuren auf schlechte Felder zu locken
        [allows-capturing-defender] auf schlagbare Verteidiger zu achten
        [misses-capturing-defender] Verteidiger zu beseitigen
        [allows-in-between-move] nicht blind mit dem Zurückschlagen zu rechnen
        [misses-in-between-move] vor dem Zurückschlagen nach Stärkerem zu suchen
        [allows-interference] die Verbindung zwischen den Figuren zu halten
        [misses-interference] Verteidiger abzuschneiden
        [allows-double-check] den König von offenen Linien fernzuhalten
        [misses-double-check] Doppelschachs zu finden
        [allows-clearance] auf die Figuren hinter den Angreifern zu achten
        [misses-clearance] Linien für den Angriff zu räumen
        [allows-x-ray] auch verdeckt wirkende Figuren mitzuzählen
        [misses-x-ray] auf einer Linie durch Figuren hindurchzusehen
        [allows-zugzwang] im Endspiel ein Reservetempo zu behalten
        [misses-zugzwang] Abwartezüge zu finden
        [allows-attack] Verteidiger beim König zu halten
        [weakens-king] den Bauernschutz des Königs zu erhalten
        [loses-castling] früh zu rochieren
        [misses-attack] die gegnerische Königsstellung zu öffnen
        [allows-passed-pawn] gegnerische Bauern zu bremsen
        [misses-passed-pawn] Freibauern zu bilden
        [allows-seventh-rank] um offene Linien zu kämpfen
        [misses-seventh-rank] die Türme zu aktivieren
        [allows-invasion] die Felder im eigenen Lager zu kontrollieren
        [misses-invasion] Wege ins gegnerische Lager zu finden
        [loses-space] das Zentrum zu behaupten
        [misses-space] im Zentrum vorzugehen
        [shuts-in-piece] jeder Figur Raum zu geben
        [wrong-trade] bei jedem Abtausch nach dem Nutzen zu fragen
        [misses-trade] im richtigen Moment zu tauschen
        [weakens-pawns] die Bauern zusammenzuhalten
        [misses-weakness] Angriffsziele zu schaffen
        [loses-time] erst alle Figuren zu entwickeln, statt eine zweimal zu ziehen
        [misses-development] die Figuren mit Tempo zu entwickeln
        [loses-opposition] im Bauernendspiel die Opposition zu halten
        [misses-opposition] im Bauernendspiel die Opposition einzunehmen
        [passive-king] im Endspiel den König zu aktivieren
        [misses-active-king] im Endspiel mit dem König voranzugehen
        [stalemate] dem gegnerischen König einen Zug zu lassen
        [repetition] in besserer Stellung Wiederholungen zu vermeiden
       *[unexplained] zwei oder drei Kandidatenzüge zu vergleichen
    }
