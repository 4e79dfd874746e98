chances-stay = Les chances des { side } restent à { $chances } %.
chances-are = Les chances des { side } sont de { $chances } %.
chances-rise = Les chances des { side } passent de { $from } % à { $to } %.
chances-fall = Les chances des { side } tombent de { $from } % à { $to } % : { n-points-lost }.
chances-fall-counted =
    Les chances des { side } tombent de { $from } % à { $to } % : { n-points-lost }, ce qui compte pour
    { counted-moves }.
threshold = Le seuil « { label } » est à { n-points }.
sacrifice =
    { $left ->
        [yes] Un sacrifice correct : les { side } laissent { placed-piece } en prise, sans s’en porter plus mal.
       *[no] Un sacrifice correct : les { side } offrent { placed-piece }, sans s’en porter plus mal.
    }
only-move = Le seul bon coup : le deuxième choix ne laisserait aux { side } que { $chances } % de chances.
spoken-move = Coup { $number }, { side } : { $move }
spoken-null = passent leur tour
book = Un coup d’ouverture connu.
forced = Le seul coup légal.
top-move = Il n’y avait pas mieux.
prefers = Le moteur préfère { $move }.
null-move = Les { side } passent leur tour. Un coup nul ne reçoit pas d’appréciation.

variation-starts =
    { $nesting ->
        [one] Début d’une variante
       *[other] Début d’une variante, niveau { $nesting }
    }
variation-ends = Fin de la variante.
authors-marks = Symbole de l’auteur : { $marks }.
alternatives = À la place, avec la flèche vers le bas : { $moves }.
