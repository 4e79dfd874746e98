full = Der Speicher ist voll. Bisher Gespeichertes ist sicher: Lösche einige Partien oder schaffe Platz auf diesem Gerät.
forbidden = Dieser Browser lässt die Seite nichts speichern. Erlaube Websitedaten, um eine Sammlung zu führen.
newer = Die Sammlung wurde zuletzt mit einer neueren Version von Blunderscope benutzt. Lade die Seite neu, um zu aktualisieren.
blocked = In einem anderen Tab ist eine ältere Version von Blunderscope offen, daher lässt sich die Sammlung noch nicht aktualisieren. Schließe den Tab oder lade ihn neu.
disconnected = Der Browser hat die Verbindung zur Sammlung verloren. Gespeichertes ist sicher: Lade die Seite neu.
failed = Im Speicher des Browsers ist ein Fehler aufgetreten. Gespeichertes ist sicher: Versuche es noch einmal.
missing = Diese Partie ist nicht in der Sammlung auf diesem Gerät.
unreadable = Der Eintrag dieser Partie ist nicht lesbar. Die Sammlung führt ihn auf und lässt ihn unverändert.
