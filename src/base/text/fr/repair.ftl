unplayable = { $move } ne peut pas être joué.
false-sign =
    { $sign ->
        [capture] { $move } est noté comme une prise, mais ne prend rien.
        [check] { $move } est noté comme un échec, mais n’en donne pas.
       *[mate] { $move } est noté comme un mat, mais n’est qu’un échec.
    }

instead = { $move } au lieu de { $written }
swap = Inverser : { $first } et { $last }
add = Ajouter { $move }
add-pair = Ajouter { $first } et { $last }
remove = Retirer { $moves }
keep = Garder { $move }
runs-to-end = La suite est légale
runs-to = Légal jusqu’au coup { $number }
end-here = Arrêter la partie à l’erreur

title = Correction
question = Qu’a-t-on joué ?
withheld = L’analyse s’arrête avant { $move } en attendant votre réponse.
made = Correction faite : { $repair }.
undo = Annuler la correction
replace = Remplacer le coup
play-true-move = Jouez le coup réellement joué dans la partie. Les coups suivants sont conservés.
