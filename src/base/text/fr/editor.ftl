tools = Effet d’un appui ou de la touche Entrée sur une case
move-pieces = Déplacer
erase = Effacer
white-or-black-piece =
    { $piece ->
        [pawn] Pion
        [knight] Cavalier
        [bishop] Fou
        [rook] Tour
        [queen] Dame
       *[king] Roi
    } { piece-colour }
keys =
    Sur une case, tapez la lettre anglaise d’une pièce : <kbd>N</kbd> pour un cavalier blanc, <kbd>n</kbd> pour un
    noir. <kbd>Suppr</kbd> vide la case.
turn = Trait
to-move = Trait aux { side }
castling = Roque
may-castle =
    { $kingside ->
        [yes] { side } O-O
       *[no] { side } O-O-O
    }
en-passant = Prise en passant
no-en-passant = Pas de prise en passant
en-passant-on = Prise en passant en { $square }
start-position = Position initiale
clear-board = Tout vider
flip-board = Retourner
fen = FEN
mend-fen = Corrigez la FEN, ou modifiez l’échiquier.
use-position = Utiliser cette position

legal = La position est légale, avec le trait aux { side }.
checkmated = La position est légale, et les { side } sont mat.
stalemated = La position est légale, et les { side } sont pat.

no-kings = Il faut un roi à chaque camp.
no-king = Les { side } n’ont pas de roi.
kings = Les { side } ont { $count } rois, mais n’ont droit qu’à un seul.
pawn-on-back-rank = Les { side } ont un pion en { $square }. Aucun pion ne peut se trouver sur la première ou la dernière rangée.
pawns = Les { side } ont { $count } pions, mais n’ont droit qu’à 8.
promoted =
    Les { side } ont { $count } { $piece ->
        [knight] cavaliers
        [rook] tours
       *[queen] dames
    } et { pawns-left }. { extra-pieces }
bishops =
    Les { side } ont { $count } fous de cases { $light ->
        [yes] blanches
       *[no] noires
    } et { pawns-left }. { extra-pieces }
pawns-left =
    { $pawns } { $pawns ->
        [one] pion
       *[other] pions
    }
extra-pieces = Chaque pièce en plus doit venir d’une promotion : retirez une pièce ou un pion.
kings-touch = Les rois ne peuvent pas être côte à côte.
check-out-of-turn = Les { side } sont mis en échec par { the-piece } { $square } : le trait doit donc être aux { side }.
double-check =
    Les { side } sont en échec à la fois depuis { $first } et { $second }, et aucun coup ne peut donner ces deux
    échecs.
checks = Les { side } sont mis en échec par { $count } pièces, or un coup donne au plus deux échecs.
impossible = Aucune partie ne peut mener à cette position.
