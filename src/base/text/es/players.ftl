me = Yo
player = Jugador

your-names = Tus nombres
names-of = Nombres de { $pupil }
names-purpose = “Práctica” y “Progreso” usan las partidas jugadas con estos nombres.
name-field = Un nombre tuyo
name-field-of = Un nombre con el que juega { $pupil }
name-hint = Nombre o usuario
add-name = Añadir nombre
remove-name = Quitar { $name }
coaching = ¿Das clases? <a>Añade a tus alumnos</a>.
choose-pupil = Ninguna de las partidas es tuya. Elige a un alumno en la lista de arriba o <a>consulta la lista completa</a>.
see-pupils = <a>Ver a todos tus alumnos</a>.

is-this-you = ¿Eres tú?
you-or-pupil = ¿Eres tú o un alumno?
unknown-purpose = Estas partidas no cuentan en “Práctica” ni en “Progreso” hasta que indiques de quién son.
claim-name = Soy { $name }
whose = ¿Quién es { $name }?
new-pupil = Nuevo alumno
assign = Añadir
none-of-these = Ninguno de estos
stop-asking = No preguntar por los nombres restantes ({ $count })

pupils = Alumnos
no-pupils = Añade a un alumno e importa sus partidas. Cada uno tiene su práctica, su progreso y sus tareas.
pupil-name = Nombre del alumno
add-pupil = Añadir alumno
name-missing = Escribe antes el nombre del alumno.
name-taken = Ya tienes un alumno llamado { $name }.
no-games = Aún no hay partidas. Añade los nombres con los que juega e <a>importa sus partidas</a>.
unreviewed = Sus partidas aún no están revisadas. <a>Revísalas en la biblioteca</a>.
reviewed-games =
    { $count ->
        [one] 1 partida revisada
       *[other] { $count } partidas revisadas
    }
trend = Tendencia
weakness = Punto más débil
weakness-figures =
    { $habit }: { $times ->
        [one] una vez
       *[other] { $times } veces
    }, y { $games ->
        [0] aún no le ha costado ninguna partida
        [one] le costó 1 partida
       *[other] le costó { $games } partidas
    }.
no-weakness = Aún no se aprecia ninguno.
practice-figures = Ejercicios intentados: { $tried } de { $all }. Para repasar hoy: { $due }.
set-homework = Asignar tarea
edit = Nombres y ajustes
rename = Renombrar
remove = Quitar alumno
remove-warning = Se quitará a { $pupil }, con sus nombres y los resultados de sus tareas. Sus partidas y sus intentos se quedan en la biblioteca.

result = Resultado de la tarea
result-from = Resultado de { $pupil } en “{ $title }”
result-of = Resultado de “{ $title }”
filed = Archivado en la ficha de { $pupil }.
for-coach = Este enlace es para quien asignó la tarea. Si eres tú, indica de quién es el resultado.
file-under = Archivar para { $pupil }
file = Archivar para un nuevo alumno
instead-of = Mejor que { $move }:
remove-result = Quitar resultado
remove-result-warning = El resultado se quitará de la ficha de { $pupil }. Puedes recuperarlo abriendo otra vez su enlace.
