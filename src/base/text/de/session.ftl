no-moves = Darin sind keine Züge enthalten.
still-open = Das wurde nicht geöffnet, deine Partie ist unverändert.
attempt-not-saved = Dieser Versuch wurde nicht gespeichert. { $cause }
attempt-without-game = Dieser Versuch wird nicht gespeichert, weil seine Partie nicht in deiner Sammlung ist. Mit „In Sammlung speichern“ auf der Analyseseite behältst du beides.

engine-download = Die Engine konnte nicht geladen werden. Prüfe deine Verbindung.
engine-crash = Die Engine stürzt immer wieder ab. Schließe andere Tabs, das kann Speicher freigeben.
engine-hang = Die Engine antwortet nicht mehr.
engine-unsupported = Dieser Browser ist zu alt für die Engine, die WebAssembly SIMD braucht. Aktualisiere ihn, auf iPhone und iPad auf iOS 16.4 oder neuer.
