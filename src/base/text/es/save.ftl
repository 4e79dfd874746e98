retry = Corregir mis errores
save = Guardar en la biblioteca
saved = Guardada en tu <a>biblioteca</a>.
replaced = Guardada en tu <a>biblioteca</a>. Sustituye a la misma partida con menos jugadas.
no-move-yet = Aún sin guardar: la biblioteca solo admite partidas con alguna jugada.
failed = Esta revisión no se guardó. { $cause }
