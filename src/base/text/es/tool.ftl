home = Entiende tus errores en ajedrez
impact = Impacto del error
accuracy = Precisión ponderada
classify = Imprecisión, error o error grave
review = Revisión de partida
analysis = Tablero de análisis
library = Biblioteca
practice = Práctica
insights = Progreso
players = Jugadores
homework = Tareas
play = Contra el motor
openings = Aperturas

calculators-in-menu = Calcular
review-in-menu = Revisión
analysis-in-menu = Tablero
