window-title = { $page } · Blunderscope
embed-landmark = Blunderscope: { $page }
menu = Werkzeuge
privacy = Alles läuft auf deinem Gerät. Kein Konto, kein Tracking.
blog-example = In deinen Blog einbetten
licences = Freie Software: Lizenzen und Danksagung
close-dialog = Schließen

loading = Wird geladen…
not-downloaded = Ein Teil von Blunderscope konnte nicht geladen werden. Prüfe deine Verbindung.
try-again = Erneut versuchen
reload = Seite neu laden

ready-offline = Offline bereit
offline-interrupted = Keine Offline-Kopie. Neuer Versuch folgt.
update-ready = Neue Version
update = Update

install = Installieren
install-on-ios = Auf iPhone oder iPad installieren
ios-share = Tippe auf „Teilen“, das Quadrat mit dem Pfeil.
ios-add = Wähle „Zum Home-Bildschirm“.
ios-open = Öffne Blunderscope einmal über sein Symbol, während du online bist.
