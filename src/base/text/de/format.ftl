unreadable = Die Datei konnte nicht gelesen werden.
decoder-not-downloaded =
    Der Teil von Blunderscope, der Archive und andere Kodierungen als UTF-8 liest, konnte nicht geladen werden.
    Prüfe deine Verbindung und wähle die Datei noch einmal.
not-text =
    Keine Partie gefunden: { $format ->
        [rar] Diese Datei ist ein RAR-Archiv. Entpacke sie zuerst.
        [bzip2] Diese Datei ist mit bzip2 komprimiert. Entpacke sie zuerst.
        [seven-zip] Diese Datei ist ein 7-Zip-Archiv. Entpacke sie zuerst.
        [pdf] Diese Datei ist ein PDF. Speichere die Partien als reinen Text.
        [rtf] Diese Datei enthält formatierten Text. Speichere die Partien als reinen Text.
       *[image] Diese Datei ist ein Bild. Gib die Partien als reinen Text an.
    }
archive =
    { $error ->
        [too-large] Entpackt überschreitet dieses Archiv die Grenze von 50 MB. Entpacke es und verteile die Partien auf kleinere Dateien.
        [nested] Das ist ein Archiv in einem Archiv. Entpacke zuerst das äußere.
        [unsupported] Dieses ZIP-Archiv hat ein Passwort oder ist nicht mit Deflate komprimiert. Entpacke es zuerst.
        [no-games] Keine Partie gefunden: Das ist die Datei einer Textverarbeitung oder ein ZIP-Archiv ohne PGN-Datei. Speichere die Partien als reinen Text.
       *[damaged] Dieses Archiv ist beschädigt oder unvollständig. Lade es noch einmal herunter.
    }
in-file = { $name }: { $problem }
too-much = Zusammen überschreiten die Dateien die Grenze von 50 MB, daher wurde diese nicht geöffnet.
unknown-json = Keine Partie gefunden: Dieses JSON ist kein Export von Lichess oder Chess.com.
cut-json = Dieses JSON ist beschädigt oder unvollständig, daher konnten die weiteren Partien nicht gelesen werden.
