named-opening = Ouverture jouée : { $name } ({ $eco }).
left-book = Ouverture jouée : { $name } ({ $eco }) ; <a>{ $move }</a> sort de la théorie.

faulty-move =
    { $fault ->
        [none] <a>{ $move }</a>
       *[named] <a>{ $move }</a> ({ $fault })
    }
chances-fell =
    { $whose ->
        [you] a fait passer vos chances de { $from } % à { $to } %
        [opponent] a fait passer les chances de votre adversaire de { $from } % à { $to } %
       *[side] a fait passer les chances des { side } de { $from } % à { $to } %
    }
result =
    { $whose ->
        [you] Vous avez perdu
        [opponent] Vous avez gagné
       *[side] Les { side } ont perdu
    }
because-of =
    { $whose ->
        [opponent] grâce à
       *[side] à cause de
    }
outcome =
    { $how ->
        [at-once] { result } { because-of } { faulty-move }, qui { chances-fell }.
        [slowly] { result } petit à petit. L’une des étapes a été { faulty-move }, qui { chances-fell }.
       *[undecided] Le tournant a été { faulty-move }, qui { chances-fell }.
    }
lost-off-the-board =
    { $whose ->
        [you] Vous avez perdu, mais pas sur l’échiquier : vos chances étaient encore de { $chances } %.
        [opponent] Vous avez gagné, mais pas sur l’échiquier : les chances de votre adversaire étaient encore de { $chances } %.
       *[side] Les { side } ont perdu, mais pas sur l’échiquier : leurs chances étaient encore de { $chances } %.
    }
lost-without-mark = { result } petit à petit, sans qu’un coup précis soit en cause.
no-turning-point = Aucun des deux camps n’a commis la moindre imprécision.
cost =
    { $moves ->
        [1] un coup a
       *[other] { $moves } coups ont
    } coûté { $points } points de chances de gain
lesson =
    { $whose ->
        [you] À travailler : { $topic } ({ cost }).
       *[side] À travailler pour les { side } : { $topic } ({ cost }).
    }
