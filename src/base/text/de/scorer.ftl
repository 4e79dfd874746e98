play-move = { side } am Zug. Spiele den Zug, der bewertet werden soll, und wenn nötig vorher die Züge dorthin.
game-over = In dieser Stellung ist kein Zug möglich.
searching = Stockfish bewertet { $move }…
scored = { $move }: { $before } → { $after } aus weißer Sicht. { label }.
take-back = Zug zurück
set-up = Aufbauen
use-move = Zug übernehmen
fen-hint = Stellung einfügen
