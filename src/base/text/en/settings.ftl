### The settings dialog, and an embed’s look.

title = Settings
name =
    { $setting ->
       *[lang] Language
        [theme] Theme
        [notation] Notation
        [scale] Scale of labels
        [effort] Effort of a review
        [board] Board
        [pieces] Pieces
        [coordinates] Coordinates
        [animation] Animation
        [sounds] Sounds
    }
browsers-language = The browser’s
theme =
    { $theme ->
       *[system] The system’s
        [light] Light
        [dark] Dark
    }
# $example is a move, written so.
notation =
    { $notation ->
       *[local] Local: { $example }
        [english] English: { $example }
        [figurines] Figurines: { $example }
    }
board =
    { $board ->
       *[blue] Blue
        [brown] Brown
        [green] Green
        [grey] Grey
        [purple] Purple
    }
note = Kept on this device and in your backups. Languages other than English are model-translated.
not-kept = This browser does not let the page store settings, so they hold for this tab only.
not-downloaded = That language is not on this device yet. Connect, then reload.
