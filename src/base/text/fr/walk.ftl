verdict = Verdict et moments clés
start =
    { $yours ->
        [yes] { $count ->
            [1] Revoir votre moment clé
           *[other] Revoir vos { $count } moments clés
        }
       *[no] Moments clés des { side }
    }
place = { $number } sur { $count }
a-mark =
    { $label ->
        [inaccuracy] une imprécision
        [mistake] une erreur
       *[blunder] une gaffe
    }
question = Ici, { $move } était { a-mark }. Jouez un meilleur coup sur l’échiquier.
found = Oui : { $move } est le meilleur coup.
as-good = Oui : { $move } est bon aussi.
same = { $move } est le coup joué dans la partie.
marked = Pas { $move } : c’est { a-mark }.
back-to-question = Retour à la question
see-why = Voir pourquoi
show-answer = Voir la solution
next = Moment suivant
finish = Terminer
end = Quitter le parcours
mistakes-of = Erreur suivante :
both-sides = Les deux camps
