field = Eine Partie, ihre Adresse oder ein Benutzername
prompt = Partie, Link oder Benutzername
open = Analysieren
my-last-game =
    { $site ->
        [lichess] Meine letzte Partie: { $name } auf Lichess
       *[chesscom] Meine letzte Partie: { $name } auf Chess.com
    }
last-game = Meine letzte Partie
my-games = Meine Partien
other-address =
    Unter dieser Adresse wurde keine Partie gefunden. Abrufen lassen sich nur Partien, Studien und Spieler von Lichess und
    Chess.com. Kopiere sonst die PGN der Partie und füge sie hier ein.
asks-only = Eine Adresse oder ein Name wird bei Lichess oder Chess.com abgefragt. Sonst verlässt nichts dein Gerät.

list-games = Partien von { $name } auf { $site }
get-game = Partie von { $site } laden
get-games = Partien von { $site } laden
open-position = Stellung öffnen
open-link = Link öffnen
asking = Anfrage an { $site }…
find-game = Auf Chess.com suchen
latest-games = Letzte Partien von { $name } auf { $site }
forget = Namen vergessen
close-list = Liste schließen
is-backup = Das ist die Sicherung einer Sammlung. Beim Wiederherstellen kommen ihre Partien zu deinen hinzu, entfernt wird nichts.
restore = Sicherung wiederherstellen
