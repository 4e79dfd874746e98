title = Partieanalyse · Blunderscope
open-in-full = In Blunderscope öffnen
empty = Diese Einbettung enthält keine Analyse. Erstelle eine mit „Einbettungscode kopieren“.
accuracies = Genauigkeit { $white } % – { $black } %
