title = Revisión de partida · Blunderscope
open-in-full = Abrir en Blunderscope
empty = Aquí no hay ninguna revisión insertada. Crea una con “Copiar código”.
accuracies = precisión { $white } % – { $black } %
