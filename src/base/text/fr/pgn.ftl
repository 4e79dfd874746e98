too-large = Ce fichier dépasse la limite de 50 Mo. Découpez-le en fichiers plus petits.
no-game = Aucune partie trouvée. Fournissez un fichier PGN, ou des coups comme 1. e4 e5 2. Cf3.

too-many-tags = Partie { $game } : elle dépasse la limite de { $count } balises, les suivantes sont donc ignorées.
unknown-variant =
    Partie { $game } : la variante { $variant } n’est pas prise en charge, seuls les échecs standard et le
    Chess960 le sont.
bad-fen = Partie { $game } : la FEN « { $fen } » est inutilisable, car { fen-cause }.
stray-fen = Partie { $game } : la FEN « { $fen } » est inutilisable, car { fen-cause } ; la position initiale la remplace.
bad-position = Cette position est inutilisable : { fen-cause }.
fen-cause =
    { $cause ->
        [variant] elle relève d’une variante du jeu d’échecs
        [turn] le trait doit être w ou b
        [castling] les droits au roque doivent s’écrire comme KQkq, ou par un tiret
        [en-passant] le champ de la prise en passant doit être une case ou un tiret
        [counters] les compteurs de coups doivent être des entiers
        [fields] il faut huit rangées de huit cases, puis cinq autres champs au plus
        [kings] il faut exactement un roi à chaque camp
        [pawn] un pion se trouve sur la première ou la dernière rangée
        [opposite-check] le camp qui n’a pas le trait est en échec
        [impossible-check] aucun coup n’a pu donner cet échec
        [material] un camp a plus de pièces qu’une partie ne le permet
       *[impossible] la position est impossible
    }

place =
    { $side ->
        [white] Partie { $game }, coup { $move }
       *[black] Partie { $game }, coup { $move } des Noirs
    }
illegal = { $at } : { $written } n’est pas légal ici.
after-checkmate = { $at } : { $written } n’est pas légal après le mat.
unknown-letter = { $at } : { $written } ne désigne aucune pièce dans la langue de cette partie.
no-promotion = { $at } : { $written } n’indique pas en quelle pièce le pion est promu.
ambiguous = { $at } : { $written } est ambigu : ce peut être { $one } ou { $other }.
two-languages = { $at } : { $written } n’est pas le même coup en { $one } et en { $other } ; écrivez K, Q, R, B et N.
null-move = { $at } : { $written } est un coup nul, impossible pour un camp en échec.
not-a-move = { $at } : { $written } n’est pas un coup.
unclosed = { $at } : la parenthèse ou l’accolade ouverte à « { $written } » n’est jamais fermée.
too-long = { $at } : la partie dépasse la limite de { $plies } demi-coups et s’arrête donc ici.
too-much-text = { $at } : la partie contient trop de texte et s’arrête donc ici.
too-deep = { $at } : les variantes imbriquées sur plus de { $depth } niveaux sont ignorées.
language =
    { $code ->
       *[en] anglais
        [de] allemand
        [fr] français
        [es] espagnol
        [pt] portugais
        [nl] néerlandais
        [pl] polonais
        [cs] tchèque
        [hu] hongrois
        [ro] roumain
        [fi] finnois
        [is] islandais
        [et] estonien
        [tr] turc
        [ru] russe
        [uk] ukrainien
    }
