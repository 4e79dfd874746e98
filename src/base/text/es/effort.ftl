effort = Análisis
quick = Rápido
standard = Normal
deep = Profundo
reference = De referencia
seconds-left =
    { $seconds ->
        [one] queda 1 s
       *[other] quedan { $seconds } s
    }
minutes-left =
    { $minutes ->
        [one] queda 1 min
       *[other] quedan { $minutes } min
    }
