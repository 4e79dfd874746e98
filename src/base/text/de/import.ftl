title = Partien importieren
site = Website
source = Benutzername oder Link zu Partie oder Studie
player = Benutzername eines der Spieler
start = Importieren
add-pgn = PGN hinzufügen
which-games = Welche Partien
new-games = Neue Partien
open-it = Öffnen
running = Import läuft…
progress = Import
latest = Letzte { $count }
so-far = bisher { $count }

no-lichess-player = Auf Lichess gibt es keinen Spieler namens { $name }. Prüfe die Schreibweise.
no-game = Auf { $site } gibt es unter dieser Adresse keine Partie.
gone = { $site } hat das endgültig entfernt.
refused = { $site } hat die Anfrage abgelehnt.
no-games = { $name } hat auf { $site } keine Partien.
not-their-game = Diese Partie ist nicht unter den Partien von { $name }.
rate-limit = { $site } hat zu viele Anfragen erhalten. Warte { $seconds } s und versuche es dann noch einmal.
cut-off = Die Verbindung zu { $site } ist abgebrochen.
unreachable = { $site } ist nicht erreichbar. Prüfe deine Verbindung.
unreadable = Die Antwort von { $site } konnte nicht gelesen werden.
status = { $site } hat gerade Probleme (Fehler { $status }).
no-chesscom-player =
    Chess.com hat keinen Spieler namens { $name } gefunden. Wenn der Name stimmt, liegt es an Chess.com:
    Versuche es noch einmal.
no-study = Auf Lichess gibt es unter dieser Adresse keine öffentliche Studie.
no-moves = Unter dieser Adresse gibt es keine Züge in Normalschach oder Schach960.
offline = Du bist offline. Zum Importieren brauchst du eine Verbindung.
in-play = Diese Partie läuft noch, eine Analyse wäre also unerlaubte Hilfe. Öffne sie, wenn sie beendet ist.
bot-game = Chess.com gibt Partien gegen Bots nicht heraus.
event = Chess.com gibt die Partien seiner Events nicht heraus.
broadcast = Das ist eine ganze Übertragung. Gib die Adresse einer ihrer Runden oder Partien an.
other-page = Diese Seite von { $site } ist weder eine Partie noch eine Studie oder ein Profil.
months =
    { $others ->
        [0] Chess.com hat die Partien vom { $month } nicht geliefert.
        [one] Chess.com hat die Partien vom { $month } und aus einem früheren Monat nicht geliefert.
       *[other] Chess.com hat die Partien vom { $month } und aus { $others } früheren Monaten nicht geliefert.
    }
how-to-copy =
    Du kannst stattdessen die PGN einfügen: { $site ->
        [lichess] Öffne auf Lichess das Analysebrett der Partie, gehe zum Teilen und Exportieren und kopiere die PGN.
       *[chesscom] Öffne die Partie auf Chess.com, wähle „Teilen“, dann „PGN“, und kopiere sie.
    }
