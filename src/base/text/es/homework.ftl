untitled = Encuentra una jugada mejor
window-title = { $title } · Blunderscope
count =
    { $count ->
        [one] 1 ejercicio
       *[other] { $count } ejercicios
    }
for-pupil = Para { $pupil }

new-set = Nueva tarea
purpose = Elige ejercicios y envíalos en un solo enlace. Se pueden resolver en el teléfono, poner en un blog o imprimir.
title = Título
notes = Notas
names-pupil = Dirigirla a { $pupil }
begun-for = Este borrador se empezó para { $pupil }.
start-afresh = Vaciar el borrador
which = Qué errores
all-mistakes = Todos los errores
choose-first =
    { $count ->
        [one] Elegir el primero
       *[other] Elegir los { $count } primeros
    }
clear = Desmarcar todos
chosen =
    { $count ->
        [one] 1 elegido
       *[other] { $count } elegidos
    }
full = Una tarea admite { $count } ejercicios como máximo.
none-offered = No hay ejercicios de este tipo.
show-more = Ver más
repeated = { $times } veces
gone = Un ejercicio cuya partida cambió o ya no está
make = Crear el enlace
searching = Buscando todas las jugadas buenas: { $done } de { $total }
none-holds = Un análisis más profundo no encontró ninguna jugada claramente mejor en estos ejercicios. Elige otros.
made = El enlace está listo.
left-out =
    { $count ->
        [one] Se omite 1 ejercicio, porque un análisis más profundo no confirmó el error.
       *[other] Se omiten { $count } ejercicios, porque un análisis más profundo no confirmó los errores.
    }

sets = Tareas que has asignado
is-long = Este enlace tiene { $count } caracteres, y algunas aplicaciones cortan los de más de { $limit }. Puedes acortarlo con menos ejercicios o notas más breves.
copy-link = Copiar enlace
open = Abrir
worksheet = Hoja de ejercicios
embed = Insertar
embed-title = Insertar esta tarea
delete = Eliminar
delete-warning = “{ $title }” se quitará de la lista. Su enlace seguirá funcionando y los resultados archivados se conservan, pero los nuevos ya no contarán como práctica.

start = Empezar
resume = Continuar
overview = Todos los ejercicios
exercise = Ejercicio { $number }
solved = Resuelto
solved-with-hint = Resuelto con pista
solved-after = Resuelto tras probar { $move }
unsolved-after = Sin resolver tras probar { $move }
solved-after-line = Resuelto tras encontrar { $line } y probar { $move }
unsolved-after-line = Sin resolver tras encontrar { $line } y probar { $move }
gave-up = Solución consultada
not-answered = Sin responder
score =
    { $solved } de { $total } { $solved ->
        [one] resuelto
       *[other] resueltos
    } sin ayuda{ $left ->
        [0] .
       *[other] { " " }y { $left } sin responder.
    }
first-go = El primer intento es el que cuenta.
hand-over = Empezar como otra persona
hand-over-warning = Se borrarán las respuestas de este dispositivo. Envía antes el enlace con su resultado.
send = Envía tu resultado
send-purpose = Envía este enlace a tu entrenador. Hasta entonces, nada sale de este dispositivo.
your-name = Tu nombre
result-link = Enlace del resultado
copy-result = Copiar enlace del resultado
share-result = Compartir…
not-kept = Este navegador no guarda tus respuestas, así que envíalas antes de salir de la página.
made-with = Hecho con <a>Blunderscope</a>, que convierte tus propios errores en ejercicios.

print = Imprimir
name-line = Nombre:
task = Las { side-plural } jugaron { $move }. Encuentra una jugada mejor.
answers = Soluciones
