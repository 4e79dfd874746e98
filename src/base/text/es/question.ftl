impact-inputs = ¿De dónde saco estos números?
impact-inputs-answer =
    Elige “Desde una posición” y haz la jugada, o revisa aquí la partida y haz clic en la jugada. También puedes tomar las
    evaluaciones de cualquier tablero de análisis. Se dan desde el lado de las blancas, así que cambia los dos signos
    si movieron las negras. El tiempo es el que le quedaba a quien movió; la fase la estimas tú.
impact-clock = ¿Por qué importan el reloj y el Elo?
impact-clock-answer =
    La puntuación mide lo difícil que es reponerse del error. Con poco tiempo no puedes organizar la defensa:
    dos minutos pesan 2,72 veces lo que doce. La fórmula también supone que un jugador más fuerte
    se repone mejor, así que un Elo de 1000 pesa el doble que uno de 2000.
impact-trust = ¿Hasta qué punto es fiable la puntuación?
impact-trust-answer =
    Es orientativa: no se ha ajustado con partidas reales y ningún sitio de ajedrez la usa. El nombre “Serio”
    y contar un mate como 10 peones son decisiones nuestras. Como cuenta peones, pasar de +12 a +8 puntúa alto
    aunque la partida siga ganada. El porcentaje de victoria perdido es un dato más sólido.
blunder-less = ¿Cómo cometo menos errores graves?
blunder-less-answer =
    Antes de mover, pregúntate qué amenaza la última jugada del rival y mira qué jaques y
    capturas tendrá después de la tuya. Cuenta tus piezas indefensas. Guarda tiempo para el final y repasa las
    posiciones que fallaste hasta que veas la solución al instante.
fix-first = ¿Qué errores debo corregir primero?
fix-first-answer =
    Los errores graves que se repiten, empezando por los cometidos en posiciones iguales o mejores y con
    tiempo en el reloj: un buen hábito los evita. Después, los demás errores. Las imprecisiones pueden esperar a que
    los errores graves sean raros.
accuracy-counts = ¿De dónde saco las cifras?
accuracy-counts-answer =
    Revisa aquí la partida y se completan con un clic. También puedes pegar el informe de un sitio, en inglés, o elegir
    el sitio y copiar las cifras de un jugador. En Chess.com, Brillante y Genial cuentan como Mejor; Teoría, como Buena,
    y Omisión, como Error. Lichess solo da imprecisiones, errores y errores graves: indica también el número de
    jugadas y el resto se estima a partir de partidas reales.
good-accuracy = ¿Qué es una buena precisión?
good-accuracy-answer =
    Depende de tu Elo: escríbelo y el resultado se comparará con partidas reales. Nuestros niveles
    son orientativos: Novato por debajo de 40, Principiante desde 40, Club desde 65, Fuerte desde 80 y Élite
    desde 95. Describen una partida, no a un jugador.
perfect = ¿Se puede llegar al 100 %?
perfect-answer =
    Sí, cuando todas las jugadas coinciden con las del motor. Ocurre en partidas cortas o muy forzadas, y casi
    nunca en una lucha larga. Una sola cifra alta no demuestra nada sobre un jugador.
accuracy-factors = ¿Qué influye, aparte del nivel?
accuracy-factors-answer =
    Las posiciones complejas y los ritmos rápidos la bajan. Los finales sencillos la suben, porque muchas jugadas
    sirven. Las jugadas de teoría cuentan como buenas, así que la acercan al 75 %. Un análisis más profundo encuentra
    fallos que uno superficial no ve. En una posición perdida queda poco que perder, y hasta las jugadas flojas
    reciben buenas etiquetas.
acpl = ¿Qué relación tiene con el ACPL?
acpl-answer =
    El ACPL, o pérdida media en centipeones, es lo que cae de media la evaluación en cada jugada: cuanto más bajo,
    mejor. Las dos medidas suelen ir de la mano, pero una no se deduce de la otra: una sola caída enorme dispara el ACPL,
    mientras que aquí solo cuesta los puntos de una jugada.
accuracy-sites = ¿Por qué no coinciden los sitios?
accuracy-sites-answer =
    Cada uno tiene su fórmula, su motor y su profundidad. Lichess promedia una cifra por jugada y
    da más peso a las peores. Chess.com no publica su fórmula. Esta solo cuenta etiquetas, así que
    no coincidirá con ninguna de las dos.
label-inputs = ¿De dónde saco las evaluaciones?
label-inputs-answer =
    Elige “Desde una posición” y haz la jugada, o revisa aquí la partida y haz clic en la jugada. También puedes anotar lo
    que marca cualquier tablero de análisis antes y después de la jugada. Escribe las dos tal cual: un valor positivo favorece
    a las blancas, mueva quien mueva.
blunder-size = ¿Cuántos peones son un error grave?
blunder-size-answer =
    No hay una cantidad fija. Las etiquetas dependen de las opciones de ganar, que cambian más rápido en una posición
    igualada. Desde 0,00, perder 1,69 peones es un error grave. Desde +3,00 hacen falta 1,89, y desde +10 puedes
    entregar una pieza menor sin apenas notarlo.
blunder-loses = ¿Un error grave siempre pierde?
blunder-loses-answer =
    No. Puede convertir una posición ganada en una ventaja menor, como 17.Cf6+ en la Siempreviva, que las blancas
    ganaron de todos modos. Además, tu rival tiene que encontrar la respuesta.
label-sites = ¿Por qué no coinciden los sitios?
label-sites-answer =
    Usan motores, profundidades y reglas diferentes. Lichess trata los mates aparte y nunca
    marca la mejor jugada de su motor. Chess.com publica sus tramos, pero no su curva, que depende del
    Elo. Nosotros aplicamos esos tramos a la curva de Lichess, así que la etiqueta de Chess.com puede ser otra.
move-accuracy = ¿Qué es la precisión de una jugada?
move-accuracy-answer =
    La nota que Lichess da a una jugada, de 0 a 100. Baja cuantos más puntos se pierden, y cuenta un mate,
    o cualquier ventaja de más de 10 peones, como 10 peones.
