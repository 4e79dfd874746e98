truncated = Dieser Link ist abgeschnitten: Sein Ende fehlt. Manche Apps kürzen lange Links. Kopiere ihn vollständig oder lass ihn dir noch einmal schicken.
damaged = Dieser Link ist beschädigt: Ein Teil wurde nachträglich verändert. Lass ihn dir noch einmal schicken.
oversized = Diese Analyse ist zu groß für einen Link. In eine PGN-Datei passt sie.
newer = Dieser Link stammt aus einer neueren Version von Blunderscope. Aktualisiere die App oder lade sie neu und öffne ihn dann noch einmal.

minor-tags = weniger wichtige Tags
commands = Befehle anderer Programme
unread = nicht lesbarer Text
clocks = Zeitangaben
variations = Varianten
comments = Kommentare
shapes = Pfeile und markierte Felder
marks = Zeichen des Autors
