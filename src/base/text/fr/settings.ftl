title = Réglages
name =
    { $setting ->
       *[lang] Langue
        [theme] Thème
        [notation] Notation
        [scale] Barème des coups
        [effort] Effort d’analyse
        [board] Échiquier
        [pieces] Pièces
        [coordinates] Coordonnées
        [animation] Animation
        [sounds] Sons
    }
browsers-language = Automatique
theme =
    { $theme ->
       *[system] Celui du système
        [light] Clair
        [dark] Sombre
    }
notation =
    { $notation ->
       *[local] Française : { $example }
        [english] Anglaise : { $example }
        [figurines] Figurines : { $example }
    }
board =
    { $board ->
       *[blue] Bleu
        [brown] Marron
        [green] Vert
        [grey] Gris
        [purple] Violet
    }
note = Conservés sur cet appareil et dans vos sauvegardes. Les langues autres que l’anglais sont traduites par un modèle d’IA.
not-kept = Ce navigateur ne laisse pas la page enregistrer les réglages : ils ne valent que pour cet onglet.
not-downloaded = Cette langue n’est pas encore sur cet appareil. Connectez-vous à Internet, puis rechargez la page.
