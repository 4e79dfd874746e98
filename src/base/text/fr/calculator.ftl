result = { $title } : { $headline }
heading = Ce coup était-il si mauvais ?
intro = Saisissez les valeurs, ou <a>analysez une partie</a> pour qu’elles se remplissent seules.
open-in-full = Ouvrir dans Blunderscope
examples = Exemples
questions = Questions fréquentes
copy-link = Copier le lien
copy-result = Copier le résultat
reset = Réinitialiser
download-image = Télécharger l’image
embed = Intégrer
embed-title = Intégrer ce calculateur
waiting = En attente de valeurs valides.
evaluation-before = Évaluation avant
evaluation-after = Évaluation après
flip-before = ± Inverser le signe avant le coup
flip-after = ± Inverser le signe après le coup
working = Détail du calcul

choose = Calculateurs
short-name =
    { $tool ->
        [impact] Impact
        [accuracy] Précision
       *[classify] Appréciation
    }
from-position = Depuis une position
to-impact = Impact de ce coup
to-label = Juger le coup des { side }

enter-eval = En pions (1,5 ou −0,8) ou un mat (#3).
enter-minutes = En minutes (5) ou en temps (2:30).
eval-too-large = En pions, entre −9999 et 9999.
enter-stage = Un nombre de 0 à 1, comme 0,7.
enter-rating = Entrez un entier de 100 à 4000.
enter-count = Un nombre entier de coups, 0 ou plus.
like-centipawns = Lu en pions. Centipions ? Entrez { $pawns }.
rounded = Lu comme { $eval } : arrondi au centipion.
