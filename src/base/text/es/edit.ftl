not-here = Eso no se puede hacer en esta jugada.
too-large =
    La partida quedaría demasiado grande. Admite { $moves } jugadas en variantes, { $nesting } variantes
    anidadas y líneas de { $plies } medias jugadas.
no-moves-left = Una partida necesita al menos una jugada. Para quitarla entera, elimínala en la biblioteca.
deleted =
    { $count ->
        [one] Se eliminó 1 jugada. Puedes recuperarla con “Deshacer”.
       *[other] Se eliminaron { $count } jugadas. Puedes recuperarlas con “Deshacer”.
    }

notes = Tus notas
comment = Comentario
comment-before = Comentario antes de la jugada
comment-prompt = Tu comentario sobre esta jugada
intro-prompt = Tu introducción a la partida
marks = Tus signos
more-marks = Más
promote = Subir variante
make-main-line = Hacer principal
delete = Eliminar jugada
delete-played = ¿Eliminar jugadas de la propia partida?
delete-played-effect =
    Esta jugada y las siguientes se quitan de la partida, también en tu biblioteca. Puedes recuperarlas con “Deshacer” mientras no recargues la página.
delete-from-here = Eliminar desde aquí
clear-shapes = Borrar los dibujos
undo = Deshacer
redo = Rehacer

edit-details = Editar datos
details = Datos de la partida
details-are-saved = Cada campo se guarda al salir de él. Si lo dejas vacío, se quita de la partida.
tag =
    { $tag ->
        [white] Blancas
        [black] Negras
        [whiteelo] Elo de las blancas
        [blackelo] Elo de las negras
        [event] Torneo
        [site] Lugar
        [date] Fecha
        [round] Ronda
       *[timecontrol] Ritmo de juego
    }
result = Resultado
no-result = Desconocido
new-tag = Otro campo
new-value = Su valor
add-tag = Añadir campo
bad-tag-name = El nombre de un campo es una sola palabra con letras de la A a la Z (sin ñ ni tildes) y dígitos, como Annotator.
derived-tag = Ese campo depende de la posición inicial o del resultado, así que no se puede escribir.
bad-date = Eso no es una fecha. Empieza por el año: 2024-03-09, 2024-03 o 2024.
bad-rating = El Elo es un entero de hasta 4000.
long-tag = Un campo admite hasta { $count } caracteres.
many-tags = La partida no admite más campos.
