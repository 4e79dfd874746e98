no-moves = Aucun coup n’y figure.
still-open = Rien n’a été ouvert, et votre partie est inchangée.
attempt-not-saved = Cet essai n’a pas été enregistré. { $cause }
attempt-without-game =
    Cet essai n’est pas enregistré, car sa partie n’est pas dans votre base. « Enregistrer dans ma base », sur la
    page d’analyse, conserve les deux.

engine-download = Le moteur n’a pas pu être téléchargé. Vérifiez votre connexion.
engine-crash = Le moteur plante sans cesse. Fermer d’autres onglets peut libérer de la mémoire.
engine-hang = Le moteur ne répond plus.
engine-unsupported =
    Ce navigateur est trop ancien pour le moteur, qui a besoin de WebAssembly SIMD. Mettez-le à jour : sur iPhone ou
    iPad, passez à iOS 16.4 ou plus récent.
