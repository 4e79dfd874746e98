truncated = Este enlace está cortado: le falta el final. Algunas aplicaciones cortan los enlaces largos, así que cópialo entero o pídelo de nuevo.
damaged = Este enlace está dañado: una parte ha cambiado desde que se creó. Pídelo de nuevo.
oversized = Esta revisión es demasiado grande para un enlace. Puedes usar un archivo PGN.
newer = Este enlace se creó con una versión más reciente de Blunderscope. Actualiza o recarga la aplicación y vuelve a abrirlo.

minor-tags = datos secundarios
commands = comandos de otros programas
unread = el texto que no se pudo leer
clocks = tiempos
variations = variantes
comments = comentarios
shapes = flechas y casillas
marks = los signos del autor
