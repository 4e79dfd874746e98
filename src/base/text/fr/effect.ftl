action =
    { $effect ->
        [mates] fait mat
        [promotes] promeut le pion en { piece }
        [en-passant] prend un pion en passant
        [recaptures] reprend en { $square }
        [trades] échange { placed-piece }
        [takes-defended] prend { placed-piece } malgré sa protection
        [takes-with-check] prend { placed-piece } avec échec
        [takes] prend { placed-piece }
        [checks] donne échec
        [threatens-mate] menace de mater en { $square }
        [leaves-check] soustrait le roi à l’échec
        [blocks-check] couvre l’échec
        [stops-mate] pare le mat en { $square }
        [saves] met { the-piece } à l’abri
        [defends] protège { placed-piece }
        [meets-threat] pare la menace sur { placed-piece }
        [attacks] attaque { placed-piece }
        [castles] met le roi en sécurité
        [pins] cloue { placed-piece }
        [develops] développe { the-piece }
        [pushes-passed-pawn] pousse le pion passé
        [takes-centre] installe un pion au centre
        [takes-open-file] place la tour sur une colonne ouverte
        [centralises] centralise le roi
        [offers-trade] propose l’échange { of-placed-piece }
        [presses] fait pression sur { placed-piece }
       *[activates] active { the-piece }
    }
effect = { $move } { action }
sentence = { effect }.

now = La réponse { effect }.
instead = Mieux valait { $move }, qui { action }.
avoids-too = Mieux valait { $move }, qui évite cela et { action }.
