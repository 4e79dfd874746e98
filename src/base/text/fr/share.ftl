share = Partager
this-game = Cette partie
this-position = Cette position
as-a-file = En fichier
copy-fen = Copier la FEN
download-pgn = Télécharger le PGN
download-json = Télécharger le JSON
writing = Écriture du fichier
copy-link = Copier le lien
copy-embed-code = Copier le code à intégrer
embed-options = Options d’intégration…
download-image = Télécharger l’image
download-diagram = Télécharger le diagramme

dismiss = Fermer
link-copied = Lien copié.
code-copied = Code copié. L’analyse s’ouvrira au coup affiché sur l’échiquier.
fen-copied = FEN copiée.
picture-saved = Image téléchargée.
games-saved =
    { $count ->
        [1] Partie téléchargée.
        [one] { $count } partie téléchargée.
       *[other] { $count } parties téléchargées.
    }
unfinished = L’analyse n’est pas terminée : des appréciations peuvent manquer ou encore changer.
unreviewed = Elle n’a pas été analysée : elle n’a donc ni appréciations ni explications.
some-unfinished =
    { $count ->
        [1] L’analyse de l’une d’elles
       *[other] L’analyse de { $count } d’entre elles
    } n’est pas terminée : des appréciations peuvent manquer ou encore changer.
some-unreviewed =
    { $count } { $count ->
        [one] partie n’a pas été analysée et n’a
       *[other] parties n’ont pas été analysées et n’ont
    } donc ni appréciations ni explications. Ouvrir une partie lance son analyse.
link-is-long = Le lien fait { $count } caractères, et certains forums et messageries coupent au-delà de { $limit }.
short-link-omits = Un lien court omet : { $parts }.
copy-short-link = Copier le lien court
short-link-copied = Lien court copié.

embed-title = Intégrer cette analyse
the-start = Le début
starting-move = Coup de départ
this-variation = Cette variante
at-the-bottom = En bas
caption = Légende
hide-engine = Masquer le texte du moteur

make-a-puzzle = Créer un problème
puzzle-title = Intégrer un problème
position = Position
before-move = Avant { $move }
after-move = Après { $move }
finding-solutions = Recherche de tous les coups qui valent à peu près le meilleur…
no-move-left = Il n’y a aucun coup légal dans cette position : elle ne peut pas servir de problème.
answer = Solution
as-played = Joué : { $move }
engines-move = Moteur : { $move }
accepts = Le problème accepte { $moves }.
much-worse = Le moteur juge { $move } bien plus faible que { $best }.
copy-puzzle-link = Copier le lien du problème
