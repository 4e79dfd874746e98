unplayable = No se puede jugar { $move }.
false-sign =
    { $sign ->
        [capture] { $move } está anotada como captura, pero no captura nada.
        [check] { $move } está anotada como jaque, pero no lo da.
       *[mate] { $move } está anotada como mate, pero solo es jaque.
    }

instead = { $move } en vez de { $written }
swap = Invertir el orden: { $first } y { $last }
add = Añadir { $move }
add-pair = Añadir { $first } y { $last }
remove = Quitar { $moves }
keep = Mantener { $move }
runs-to-end = El resto es legal
runs-to = Legal hasta la jugada { $number }
end-here = Terminar la partida en el fallo

title = Corregir
question = ¿Qué se jugó?
withheld = La revisión se detiene antes de { $move } hasta que lo indiques.
made = Corregido: { $repair }.
undo = Deshacer la corrección
replace = Sustituir jugada
play-true-move = Haz la jugada que se hizo realmente. Las siguientes se conservan.
