truncated =
    Ce lien est tronqué : il en manque la fin. Certaines applications coupent les liens longs ; copiez-le en entier,
    ou redemandez-le.
damaged = Ce lien est endommagé : il a été altéré depuis sa création. Redemandez-le.
oversized = Cette analyse est trop volumineuse pour un lien. Un fichier PGN peut la contenir.
newer = Ce lien vient d’une version plus récente de Blunderscope. Mettez à jour ou rechargez l’application, puis rouvrez-le.

minor-tags = les balises secondaires
commands = les commandes d’autres logiciels
unread = le texte illisible
clocks = les temps
variations = les variantes
comments = les commentaires
shapes = les flèches et les cases
marks = les symboles de l’auteur
