title = Analyse de partie · Blunderscope
open-in-full = Ouvrir dans Blunderscope
empty = Ce cadre ne contient aucune analyse. Créez-en un avec « Copier le code à intégrer ».
accuracies = précision { $white } % – { $black } %
