title = Ajustes
name =
    { $setting ->
       *[lang] Idioma
        [theme] Tema
        [notation] Notación
        [scale] Escala de etiquetas
        [effort] Nivel de análisis
        [board] Tablero
        [pieces] Piezas
        [coordinates] Coordenadas
        [animation] Animación
        [sounds] Sonidos
    }
browsers-language = Automático
theme =
    { $theme ->
       *[system] El del sistema
        [light] Claro
        [dark] Oscuro
    }
notation =
    { $notation ->
       *[local] Española: { $example }
        [english] Inglesa: { $example }
        [figurines] Figuras: { $example }
    }
board =
    { $board ->
       *[blue] Azul
        [brown] Marrón
        [green] Verde
        [grey] Gris
        [purple] Morado
    }
note = Se guardan en este dispositivo y en tus copias de seguridad. Salvo el inglés, los idiomas están traducidos por un modelo de IA.
not-kept = Este navegador no permite que la página guarde ajustes, así que solo valen para esta pestaña.
not-downloaded = Ese idioma aún no está en este dispositivo. Conéctate y recarga la página.
