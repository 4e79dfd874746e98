title =
    { $count ->
        [one] 1 gespeicherte Partie ist nicht lesbar
       *[other] { $count } gespeicherte Partien sind nicht lesbar
    }
kept = Was nicht lesbar ist, bleibt unverändert erhalten, auch in Sicherungen. Deine anderen Partien sind nicht betroffen.
unnamed = Partie ohne Namen
newer = Mit einer neueren Version von Blunderscope gespeichert. Aktualisiere die App, um sie zu öffnen.
damaged = Die gespeicherten Daten sind beschädigt. Füge die Partie erneut hinzu, um sie zu analysieren.
download = Herunterladen
download-label = Eintrag zu { $title } herunterladen
delete = Löschen
delete-label = { $title } löschen
settings = Deine gespeicherten Namen konnten nicht gelesen werden. Sie bleiben unverändert erhalten, auch in Sicherungen. Gib deine Namen hier noch einmal an.
