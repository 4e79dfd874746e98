impact-inputs = Woher bekomme ich diese Zahlen?
impact-inputs-answer =
    Wähle „Aus einer Stellung“ und spiele den Zug, oder analysiere die Partie hier und klicke ihn an. Du kannst die
    Bewertungen auch von jedem Analysebrett ablesen. Dort gelten sie aus weißer Sicht, kehre bei einem Zug von Schwarz also
    beide Vorzeichen um. Die Zeit ist die Restzeit des Ziehenden; die Phase schätzt du selbst.
impact-clock = Warum zählen Uhr und Rating?
impact-clock-answer =
    Der Wert fragt, wie schwer sich der Fehler wettmachen lässt. Mit wenig Zeit kannst du dich nicht zäh verteidigen:
    Zwei Minuten wiegen 2,72-mal so schwer wie zwölf. Die Formel nimmt außerdem an, dass sich stärkere Spieler besser
    erholen, daher wiegt ein Rating von 1000 doppelt so schwer wie eines von 2000.
impact-trust = Wie verlässlich ist der Wert?
impact-trust-answer =
    Er folgt einer Faustregel, die nicht an echten Partien geeicht ist und die keine Schachseite verwendet. Den Namen „Ernst“
    und die 10 Bauern für ein Matt haben wir selbst gewählt. Gezählt werden Bauern, daher ergibt ein Rückgang von +12 auf +8
    einen hohen Wert, obwohl die Partie gewonnen bleibt. Die verlorene Gewinnchance ist die solidere Zahl.
blunder-less = Wie patze ich seltener?
blunder-less-answer =
    Frage dich vor jedem Zug, was der letzte Zug deines Gegners droht, und prüfe dann seine Schachs und Schlagzüge nach
    deinem. Zähle deine ungedeckten Figuren. Spare dir Zeit für den Schluss auf und wiederhole die Stellungen, in denen du
    fehlgegriffen hast, bis du die Lösung sofort siehst.
fix-first = Welche Fehler sollte ich zuerst abstellen?
fix-first-answer =
    Die Patzer, die immer wiederkehren, vor allem in gleicher oder besserer Stellung mit Zeit auf der Uhr: Eine gute
    Gewohnheit kann sie verhindern. Danach kommen die Fehler. Ungenauigkeiten können warten, bis Patzer selten sind.
accuracy-counts = Woher bekomme ich die Zahlen?
accuracy-counts-answer =
    Analysiere die Partie hier, dann trägt ein Klick sie ein. Oder füge den englischen Bericht einer Website ein, oder wähle
    die Website und übertrage die Zahlen eines Spielers. „Brillant“ und „Großartig“ von Chess.com zählen als „Bester Zug“,
    Theoriezüge als „Gut“ und verpasste Chancen als „Fehler“. Lichess nennt nur Ungenauigkeiten, Fehler und Patzer: Gib auch
    die Zahl der Züge an, dann wird der Rest anhand echter Partien geschätzt.
good-accuracy = Was ist eine gute Genauigkeit?
good-accuracy-answer =
    Das hängt von deinem Rating ab: Gib es ein, dann wird das Ergebnis mit echten Partien verglichen. Unsere Klassen sind
    eine Faustregel: „Neuling“ unter 40, „Anfänger“ ab 40, „Verein“ ab 65, „Stark“ ab 80 und „Elite“ ab 95. Sie beschreiben
    eine Partie, keinen Spieler.
perfect = Sind 100 % möglich?
perfect-answer =
    Ja, wenn jeder Zug die Wahl der Engine ist. Das kommt in kurzen oder forcierten Partien vor, in einem langen Kampf fast
    nie. Ein einzelner hoher Wert beweist nichts über einen Spieler.
accuracy-factors = Was beeinflusst sie außer der Spielstärke?
accuracy-factors-answer =
    Komplizierte Stellungen und kurze Bedenkzeiten senken sie. Einfache Endspiele heben sie, weil dort viele Züge genügen.
    Theoriezüge zählen als „Gut“ und ziehen sie daher in Richtung 75 %. Eine tiefere Suche der Engine findet Mängel, die einer
    flachen entgehen. In Verluststellung gibt es kaum noch etwas zu verlieren, also werden selbst schwache Züge milde
    eingestuft.
acpl = Wie hängt sie mit dem ACPL zusammen?
acpl-answer =
    Der durchschnittliche Centipawn-Verlust gibt an, wie stark die Bewertung im Mittel pro Zug sinkt; weniger ist also besser.
    Meist gehen beide Hand in Hand, umrechnen lassen sie sich aber nicht: Ein einziger großer Einbruch kann den ACPL
    beherrschen, während er hier nur die Punkte eines Zuges kostet.
accuracy-sites = Warum sind sich die Websites uneinig?
accuracy-sites-answer =
    Jede hat ihre eigene Formel, Engine und Suchtiefe. Lichess mittelt einen Wert für jeden Zug und betont die schlechtesten.
    Chess.com veröffentlicht seine Formel nicht. Unsere zählt nur Einstufungen und stimmt daher mit keiner der beiden überein.
label-inputs = Woher bekomme ich die Bewertungen?
label-inputs-answer =
    Wähle „Aus einer Stellung“ und spiele den Zug, oder analysiere die Partie hier und klicke ihn an. Oder notiere, was ein
    beliebiges Analysebrett vor und nach dem Zug anzeigt. Gib beide Werte unverändert ein: Plus ist gut für Weiß, egal wer
    gezogen hat.
blunder-size = Wie viele Bauern kostet ein Patzer?
blunder-size-answer =
    Eine feste Größe gibt es nicht. Die Einstufung richtet sich nach der Gewinnchance, und die ändert sich in ausgeglichener
    Stellung am schnellsten. Bei 0,00 ist der Verlust von 1,69 Bauern ein Patzer. Bei +3,00 braucht es 1,89, und bei +10
    kannst du eine Leichtfigur hergeben und merkst es kaum.
blunder-loses = Verliert ein Patzer immer?
blunder-loses-answer =
    Nein. Er kann aus einer Gewinnstellung einen kleineren Vorteil machen, wie 17.Sf6+ in der Immergrünen Partie, die Weiß
    trotzdem gewann. Und dein Gegner muss die Antwort erst finden.
label-sites = Warum sind sich die Websites uneinig?
label-sites-answer =
    Engines und Suchtiefen unterscheiden sich, die Regeln auch. Lichess behandelt Matts gesondert und bemängelt nie den
    besten Zug seiner Engine. Chess.com veröffentlicht seine Stufen, aber nicht seine Kurve, die vom Rating abhängt. Wir legen
    diese Stufen auf die Kurve von Lichess, daher kann Chess.com selbst anders einstufen.
move-accuracy = Was ist die Zuggenauigkeit?
move-accuracy-answer =
    Die Note von Lichess für einen einzelnen Zug, von 0 bis 100. Sie sinkt mit steigendem Punktverlust und zählt ein Matt
    oder jeden Vorteil über 10 Bauern als 10 Bauern.
