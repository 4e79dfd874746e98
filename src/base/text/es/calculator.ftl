result = { $title }: { $headline }
heading = ¿Fue tan mala esa jugada?
intro = Escribe los números o <a>revisa una partida</a> para que se completen solos.
open-in-full = Abrir en Blunderscope
examples = Ejemplos
questions = Preguntas frecuentes
copy-link = Copiar enlace
copy-result = Copiar resultado
reset = Reiniciar
download-image = Descargar imagen
embed = Insertar
embed-title = Insertar esta calculadora
waiting = Faltan datos válidos.
evaluation-before = Evaluación antes
evaluation-after = Evaluación después
flip-before = ± Cambiar el signo antes de la jugada
flip-after = ± Cambiar el signo después de la jugada
working = El cálculo

choose = Calculadoras
short-name =
    { $tool ->
        [impact] Impacto
        [accuracy] Precisión
       *[classify] Etiqueta
    }
from-position = Desde una posición
to-impact = Impacto de esta jugada
to-label = Etiquetar la jugada de las { side-plural }

enter-eval = Escribe peones (1,5; −0,8) o mate (#3).
enter-minutes = Escribe minutos (5) o tiempo (2:30).
eval-too-large = Escribe peones entre −9999 y 9999.
enter-stage = Escribe un número de 0 a 1, como 0,7.
enter-rating = Escribe un entero de 100 a 4000.
enter-count = Escribe un entero: 0 o más jugadas.
like-centipawns = Son peones. ¿Centipeones? Pon { $pawns }.
rounded = Se redondea a { $eval } (centipeones).
