average-loss = pérdida media { $centipawns } cp
chances =
    Las opciones de ganar de las blancas pasan del { $first } % al { $last } %, con un mínimo del { $least } %
    y un máximo del { $most } %.
no-chances = Gráfico de las opciones de ganar, aún sin evaluaciones.
time-key = Tiempo: blancas arriba, negras abajo
longest = Máx. { $time }
times =
    Tiempo empleado en cada jugada. La más pensada de las blancas llevó { $white }, y la de las negras, { $black }.
