effect-verb =
    { $effect ->
        [mates] setzt
        [promotes] holt
        [en-passant] schlägt
        [recaptures] schlägt
        [trades] tauscht
        [takes-defended] schlägt
        [takes-with-check] schlägt
        [takes] schlägt
        [checks] gibt
        [threatens-mate] schafft
        [leaves-check] weicht
        [blocks-check] blockt
        [stops-mate] verhindert
        [saves] bringt
        [defends] deckt
        [meets-threat] pariert
        [attacks] greift
        [castles] bringt
        [pins] fesselt
        [develops] entwickelt
        [pushes-passed-pawn] rückt
        [takes-centre] bringt
        [takes-open-file] stellt
        [centralises] führt
        [offers-trade] bietet
        [presses] setzt
       *[activates] stellt
    }
effect-rest =
    { $effect ->
        [mates] matt
        [promotes] { $piece ->
            [queen] eine neue Dame
           *[rook] einen neuen { piece }
        }
        [en-passant] einen Bauern en passant
        [recaptures] auf { $square } zurück
        [trades] { placed-accusative } ab
        [takes-defended] { placed-accusative } trotz Deckung
        [takes-with-check] { placed-accusative } mit Schach
        [takes] { placed-accusative }
        [checks] Schach
        [threatens-mate] eine Mattdrohung auf { $square }
        [leaves-check] dem Schach aus
        [blocks-check] das Schach ab
        [stops-mate] das Matt auf { $square }
        [saves] { $piece ->
            [pawn] den angegriffenen Bauern
            [queen] die angegriffene Dame
           *[rook] den angegriffenen { piece }
        } in Sicherheit
        [defends] { placed-accusative }
        [meets-threat] die Drohung gegen { placed-accusative }
        [attacks] { placed-accusative } an
        [castles] den König in Sicherheit
        [pins] { placed-accusative }
        [develops] { piece-accusative }
        [pushes-passed-pawn] den Freibauern vor
        [takes-centre] einen Bauern ins Zentrum
        [takes-open-file] den Turm auf eine offene Linie
        [centralises] den König Richtung Zentrum
        [offers-trade] den Abtausch gegen { placed-accusative } an
        [presses] { placed-accusative } unter Druck
       *[activates] { piece-accusative } aktiver auf
    }
effect = { $move } { effect-verb } { effect-rest }
effect-inverted = { effect-verb } { $move } { effect-rest }
sentence = { effect }.

now = Nun { effect-inverted }.
instead = Stattdessen { effect-inverted }.
avoids-too = Stattdessen { effect-inverted } und vermeidet das.
