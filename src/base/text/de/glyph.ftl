name =
    { $glyph ->
        [good] Guter Zug
        [mistake] Fehler
        [brilliant] Brillanter Zug
        [blunder] Patzer
        [interesting] Interessanter Zug
        [dubious] Fragwürdiger Zug
        [only] Einziger Zug
        [equal] Ausgeglichene Stellung
        [unclear] Unklare Stellung
        [white-slightly] Weiß steht etwas besser
        [black-slightly] Schwarz steht etwas besser
        [white-better] Weiß steht besser
        [black-better] Schwarz steht besser
        [white-winning] Weiß steht auf Gewinn
        [black-winning] Schwarz steht auf Gewinn
        [zugzwang] Zugzwang
        [space] Raumvorteil
        [development] Entwicklungsvorsprung
        [initiative] Initiative
        [attack] Angriff
        [compensation] Kompensation
        [counterplay] Gegenspiel
        [time-trouble] Zeitnot
        [idea] Mit der Idee
        [better-is] Besser ist
       *[novelty] Neuerung
    }
