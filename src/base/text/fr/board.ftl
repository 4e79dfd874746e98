from-side = Échiquier, vu du côté des { side }
occupied-square = { $square }, { piece } { piece-colour }
can-move-here = { $square }, coup possible
in-check = { $square }, en échec
promote-to = Promouvoir en { piece }
promotion = Promotion

draw = Dessiner
draw-hint =
    Faites glisser pour une flèche, ou touchez deux fois une case pour un cercle. Le bouton droit de la souris
    dessine à tout moment.
colour = Couleur
brush-name =
    { $brush ->
       *[green] Vert
        [red] Rouge
        [blue] Bleu
        [yellow] Jaune
    }
drawn-arrow =
    Flèche { $brush ->
       *[green] verte
        [red] rouge
        [blue] bleue
        [yellow] jaune
    } de { $from } à { $to }
drawn-circle =
    Cercle { $brush ->
       *[green] vert
        [red] rouge
        [blue] bleu
        [yellow] jaune
    } en { $square }
drawn = Dessins sur l’échiquier : { $shapes }.
drawing-from = { $square }, départ du tracé

no-evaluation = Pas d’évaluation
level = La position est égale
ahead = Les { side } ont un avantage de { $pawns }
mates-in = Les { side } matent en { n-moves }
has-won = Les { side } ont gagné

pawn-move =
    { $capture ->
        [yes] prend { $to }
       *[no] { $to }
    }
pawn-move-from = { $from } { pawn-move }
piece-move = { piece } { pawn-move }
piece-move-from = { piece } { $from } { pawn-move }
promotes = { $move }, promotion en { piece }
check = { $move }, échec
checkmate = { $move }, échec et mat
castles-kingside = petit roque
castles-queenside = grand roque
