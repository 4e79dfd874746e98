retry = Meine Fehler üben
save = In Sammlung speichern
saved = In deiner <a>Sammlung</a> gespeichert.
replaced = In deiner <a>Sammlung</a> gespeichert. Sie ersetzt dort dieselbe Partie mit weniger Zügen.
no-move-yet = Noch nicht gespeichert: Die Sammlung nimmt eine Partie erst ab dem ersten Zug auf.
failed = Diese Analyse wurde nicht gespeichert. { $cause }
