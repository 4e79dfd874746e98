retry = Corriger mes erreurs
save = Enregistrer dans ma base
saved = Partie enregistrée dans votre <a>base</a>.
replaced = Partie enregistrée dans votre <a>base</a>. Elle y remplace sa version plus courte.
no-move-yet = Pas encore enregistrée : la base n’accepte une partie qu’à partir du premier coup.
failed = Cette analyse n’a pas été enregistrée. { $cause }
