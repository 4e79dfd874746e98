title = Einstellungen
name =
    { $setting ->
       *[lang] Sprache
        [theme] Design
        [notation] Notation
        [scale] Skala der Einstufung
        [effort] Suchtiefe der Analyse
        [board] Brett
        [pieces] Figuren
        [coordinates] Koordinaten
        [animation] Animation
        [sounds] Töne
    }
browsers-language = Automatisch
theme =
    { $theme ->
       *[system] Wie das System
        [light] Hell
        [dark] Dunkel
    }
notation =
    { $notation ->
       *[local] Deutsch: { $example }
        [english] Englisch: { $example }
        [figurines] Symbole: { $example }
    }
board =
    { $board ->
       *[blue] Blau
        [brown] Braun
        [green] Grün
        [grey] Grau
        [purple] Violett
    }
note = Wird auf diesem Gerät und in deinen Sicherungen gespeichert. Alle Sprachen außer Englisch hat ein KI-Modell übersetzt.
not-kept = Dieser Browser lässt die Seite keine Einstellungen speichern, sie gelten daher nur für diesen Tab.
not-downloaded = Diese Sprache ist noch nicht auf dem Gerät. Geh online und lade die Seite neu.
