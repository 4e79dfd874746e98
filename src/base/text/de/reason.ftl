mate =
    { $pattern ->
        [backRankMate] ein Grundreihenmatt
        [smotheredMate] ein ersticktes Matt
        [anastasiaMate] Anastasias Matt
        [arabianMate] ein arabisches Matt
        [hookMate] ein Hakenmatt
        [bodenMate] ein Boden-Matt
        [doubleBishopMate] ein Zweiläufermatt
        [dovetailMate] ein Schwalbenschwanzmatt
       *[none] Matt
    }
line-or-start =
    { $whole ->
        [yes] { $line }
       *[no] Es beginnt mit { $line }
    }
mate-in =
    { $kind ->
        [misses] Das verpasst { mate } in { $moves }: { line-or-start }.
        [ignored-threat] Das ignoriert die Drohung und erlaubt { mate } in { $moves }: { line-or-start }.
       *[allows] Das erlaubt { mate } in { $moves }: { line-or-start }.
    }
mate-by-tactic =
    { $kind ->
        [misses] Das verpasst { mate } in { $moves } { $tactic }: { line-or-start }.
       *[allows] Das erlaubt { mate } in { $moves } { $tactic }: { line-or-start }.
    }
unguards-mate = { piece-subject } deckt { $square } nicht mehr, das erlaubt { mate } in { $moves }: { line-or-start }.

line-wins = { $line } gewinnt { $amount }
loses-piece =
    { $means ->
        [ignored-threat] Das ignoriert die Drohung gegen { placed-accusative }: { line-wins }.
        [attacked-square] { piece-subject } zieht auf ein angegriffenes Feld: { line-wins }.
        [undefended] Das lässt { placed-accusative } ungedeckt: { line-wins }.
        [outnumbered] Danach ist { placed-piece } nicht oft genug gedeckt: { line-wins }.
        [trapped] Danach wird { placed-piece } gefangen: { line-wins }.
       *[taken] Danach kann { placed-piece } geschlagen werden: { line-wins }.
    }
unguards-piece = { piece-subject } deckt { first-target } nicht mehr: { line-wins }.
miscounts = Der Abtausch auf { $square } geht nicht auf: { line-wins }.
allows-tactic =
    { $how ->
        [ignored-threat] Das ignoriert { $tactic }: { line-wins }.
        [later] Das erlaubt eine Kombination { $tactic }: { line-wins }.
       *[now] Das erlaubt { $tactic }: { line-wins }.
    }
unguards-tactic = { piece-subject } deckt { $square } nicht mehr, das erlaubt { $tactic }: { line-wins }.
promotes-in =
    { $moves ->
        [1] Mit { $line } gelingt sie sofort
       *[other] Mit { $line } gelingt sie binnen { $moves } Zügen
    }
allows-promotion = Das erlaubt eine Umwandlung: { promotes-in }.
loses-material = Das verliert Material: { $line } gewinnt{ within } { $amount }.
within =
    { $moves ->
        [1] { "" }
       *[other] { " " }binnen { $moves } Zügen
    }

misses-piece =
    { $means ->
        [undefended] Übersehen wurde, dass { placed-piece } ungedeckt ist: { line-wins }.
        [outnumbered] Übersehen wurde, dass { placed-piece } nicht oft genug gedeckt ist: { line-wins }.
        [trapped] Das verpasst die Chance, { placed-accusative } zu fangen: { line-wins }.
       *[taken] Übersehen wurde, dass { placed-piece } geschlagen werden kann: { line-wins }.
    }
misses-recapture = Das Zurückschlagen wurde versäumt: { $line } nimmt { placed-accusative }.
misses-tactic =
    { $how ->
        [later] Das verpasst eine Kombination { $tactic }: { line-wins }.
       *[now] Das verpasst { $tactic }: { line-wins }.
    }
misses-promotion = Das verpasst eine Umwandlung: { promotes-in }.
misses-material = Das verpasst einen Materialgewinn: { $line } gewinnt{ within } { $amount }.

other-side =
    { $side ->
        [white] { black }
       *[black] { white }
    }
side-adjective =
    { $side ->
        [white] weißen
       *[black] schwarzen
    }
invaded-rank =
    { $side ->
        [white] zweite
       *[black] siebte
    }
traded-pair =
    { $piece ->
        [queen] die Damen
       *[rook] ein Turmpaar
    }
a-piece =
    { $piece ->
        [pawn] einen Bauern
        [queen] die Dame
        [king] den König
       *[rook] einen { piece }
    }
sides-piece =
    { $piece ->
        [pawn] den { side-adjective } Bauern
        [queen] die { $side ->
            [white] weiße
           *[black] schwarze
        } Dame
       *[rook] den { side-adjective } { piece }
    }
weakness =
    { $weakness ->
        [checks] setzt den { side-adjective } König einer Serie von Schachgeboten aus
        [shelter] schwächt den Bauernschutz des { side-adjective } Königs
        [uncastled] hält den { side-adjective } König ohne Rochade in der Mitte fest
        [opposition] kostet { side } die Opposition, sodass der König weichen muss
        [passed-pawn] verschafft { other-side } einen neuen Freibauern auf { $square }
        [advanced-pawn] bringt einen { other-side-adjective } Freibauern nach { $square }
        [seventh-rank] lässt einen { other-side-adjective } Turm auf die { invaded-rank } Reihe nach { $square }
        [shut-in] sperrt { sides-piece } auf { $square } ein
        [trade] tauscht { traded-pair }, obwohl { side } weniger Material hat
        [bishop-pair] kostet { side } das Läuferpaar
        [isolated] beschert { side } einen isolierten Bauern auf { $square }
        [doubled] beschert { side } einen Doppelbauern auf der { $file }-Linie
        [outpost] verschafft { other-side } einen Springer auf { $square }, den kein Bauer vertreiben kann
        [invasion] lässt { a-piece } auf { $square } in die Stellung von { side } eindringen
        [space] engt { side } durch einen Bauern auf { $square } ein
        [development] wirft { side } in der Entwicklung zurück
       *[passive-king] lässt den { side-adjective } König passiver stehen als den { other-side-adjective }
    }
other-side-adjective =
    { $side ->
        [white] schwarzen
       *[black] weißen
    }
weakness-verb-last =
    { $weakness ->
        [checks] den { side-adjective } König einer Serie von Schachgeboten aussetzt
        [shelter] den Bauernschutz des { side-adjective } Königs schwächt
        [uncastled] den { side-adjective } König ohne Rochade in der Mitte festhält
        [opposition] { side } die Opposition kostet, sodass der König weichen muss
        [passed-pawn] { other-side } einen neuen Freibauern auf { $square } verschafft
        [advanced-pawn] einen { other-side-adjective } Freibauern nach { $square } bringt
        [seventh-rank] einen { other-side-adjective } Turm auf die { invaded-rank } Reihe nach { $square } bringt
        [shut-in] { sides-piece } auf { $square } einsperrt
        [trade] { traded-pair } tauscht, während { side } weniger Material hat
        [bishop-pair] { side } das Läuferpaar kostet
        [isolated] { side } einen isolierten Bauern auf { $square } beschert
        [doubled] { side } einen Doppelbauern auf der { $file }-Linie beschert
        [outpost] { other-side } einen Springer auf { $square } verschafft, den kein Bauer vertreiben kann
        [invasion] { a-piece } auf { $square } in die Stellung von { side } eindringen lässt
        [space] { side } durch einen Bauern auf { $square } einengt
        [development] { side } in der Entwicklung zurückwirft
       *[passive-king] den { side-adjective } König passiver stehen lässt als den { other-side-adjective }
    }
weakens-now = Das { weakness }, und { $reply }.
weakens-before = Das { weakness }, und die beste Antwort ist { $line }.
weakens =
    { $whole ->
        [yes] Das erlaubt { $line }, was { weakness-verb-last }.
       *[no] Das erlaubt { $line }, den Beginn einer Variante, die { weakness-verb-last }.
    }
misses-weakness =
    { $whole ->
        [yes] Das verpasst { $line }, was { weakness-verb-last }.
       *[no] Das verpasst { $line }, den Beginn einer Variante, die { weakness-verb-last }.
    }
loses-time = Das verliert ein Tempo: { $line } vertreibt sofort { placed-accusative }.
misses-time = Das verpasst einen Tempogewinn: { $line } vertreibt { placed-accusative }.

stalemate = Das ist Patt: { side } hat keinen legalen Zug, die gewonnene Partie endet remis.
allows-stalemate = Das lässt eine gewonnene Partie im Patt enden: { line-or-start }.
repetition = Das bringt die Stellung zum dritten Mal aufs Brett und verschenkt den Sieg.
allows-repetition = Das lässt { side } durch Stellungswiederholung ins Remis entkommen: { line-or-start }.
allows-pawn-ending = Das erlaubt die Abwicklung in ein Bauernendspiel, das für { side } verloren sein dürfte: { line-or-start }.
misses-pawn-ending = Das verpasst die Abwicklung in ein Bauernendspiel, das für { side } gewonnen sein dürfte: { line-or-start }.

reply = Die beste Antwort ist { $move }.
instead-mates = Stattdessen führt { $move } zum Matt in { $moves }.
avoids = Mit { $move } war das zu vermeiden.
better-move = Besser war { $move }.
no-better-move =
    Die Gewinnchance von { side } fällt von { $from } % auf { $to } %,
    obwohl die Engine keinen besseren Zug fand.

played-at-once = Der Zug kam sofort, bei { $left } Restzeit.
played-quickly = Der Zug kam nach { $spent }, bei { $left } Restzeit.
time-trouble = Der Zug kam in Zeitnot, bei { $left } Restzeit.
seconds =
    { $count ->
        [0] weniger als einer Sekunde
        [one] einer Sekunde
       *[other] { $count } Sekunden
    }
minutes = { $count } Minuten
hours = { $count } Stunden

piece-subject =
    { $piece ->
        [queen] Die
       *[king] Der
    } { piece }
piece-genitive =
    { $piece ->
        [pawn] des Bauern
        [knight] des Springers
        [bishop] des Läufers
        [rook] des Turms
        [queen] der Dame
       *[king] des Königs
    }
placed-genitive =
    { $piece ->
        [king] des Königs
       *[rook] { piece-genitive } auf { $square }
    }
placed-dative =
    { $piece ->
        [pawn] dem Bauern auf { $square }
        [queen] der Dame auf { $square }
        [king] dem König
       *[rook] dem { piece } auf { $square }
    }
piece-relative =
    { $piece ->
        [queen] die
       *[king] der
    }
first-target =
    { $first ->
        [pawn] den Bauern auf { $first-square }
        [knight] den Springer auf { $first-square }
        [bishop] den Läufer auf { $first-square }
        [rook] den Turm auf { $first-square }
        [queen] die Dame auf { $first-square }
       *[king] den König
    }
second-target =
    { $second ->
        [pawn] den Bauern auf { $target }
        [knight] den Springer auf { $target }
        [bishop] den Läufer auf { $target }
        [rook] den Turm auf { $target }
        [queen] die Dame auf { $target }
       *[king] den König
    }
forker =
    { $by ->
        [pawn] Bauern
        [knight] Springer
        [bishop] Läufer
        [rook] Turm
        [queen] Damen
       *[king] Königs
    }
a-feminine =
    { $form ->
        [with] mit einer
        [threat] die drohende
       *[object] eine
    }
a-masculine =
    { $form ->
        [with] mit einem
        [threat] den drohenden
       *[object] einen
    }
a-neuter =
    { $form ->
        [with] mit einem
        [threat] das drohende
       *[object] ein
    }
tactic =
    { $theme ->
        [fork] { a-feminine } { forker }gabel gegen { placed-accusative } und { second-target }
        [pin] { a-feminine } Fesselung { placed-genitive } an { second-target }
        [skewer] { a-masculine } Spieß gegen { placed-accusative } und { second-target }
        [discoveredCheck] { a-neuter } Abzugsschach durch { placed-accusative }
        [discoveredAttack] { a-masculine } Abzugsangriff gegen { placed-accusative }
        [mateThreat] { $form ->
            [with] mit einer
            [threat] die
           *[object] eine
        } Mattdrohung auf { $target }
        [trap] { $form ->
            [with] mit dem
            [threat] den drohenden
           *[object] den
        } Fang { placed-genitive }
        [doubleCheck] { a-neuter } Doppelschach
        [zugzwang] { a-masculine } Zugzwang, bei dem jeder Zug etwas kostet
        [attraction] { a-feminine } Hinlenkung { piece-genitive } nach { $square }
        [intermezzo] { a-masculine } Zwischenzug vor dem Zurückschlagen auf { $target }
        [deflection] { a-feminine } Ablenkung { placed-genitive }, { piece-relative } { $target } deckt
        [capturingDefender] { $form ->
            [with] mit der
            [threat] die drohende
           *[object] die
        } Beseitigung { placed-genitive }, { piece-relative } { $target } deckt
        [interference] { a-feminine } Unterbrechung zwischen { placed-dative } und dem Feld { $target }
        [clearance] { a-feminine } Räumung für { placed-accusative }
       *[xRayAttack] { a-masculine } Röntgenangriff gegen { $target } durch { placed-accusative }
    }

pieces =
    { $piece ->
        [pawn] { $count ->
            [1] einen Bauern
           *[other] { count-word } Bauern
        }
        [knight] { $count ->
            [1] einen Springer
           *[other] { count-word } Springer
        }
        [bishop] { $count ->
            [1] einen Läufer
           *[other] { count-word } Läufer
        }
        [rook] { $count ->
            [1] einen Turm
           *[other] { count-word } Türme
        }
        [queen] { $count ->
            [1] die Dame
           *[other] { count-word } Damen
        }
       *[minor] { $count ->
            [1] eine Figur
           *[other] { count-word } Figuren
        }
    }
count-word =
    { $count ->
        [2] zwei
        [3] drei
       *[other] { $count }
    }
list = { $first } und { $last }
trade = { $won } für { $given }
the-exchange = die Qualität
