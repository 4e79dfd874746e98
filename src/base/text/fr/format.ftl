unreadable = Impossible de lire ce fichier.
decoder-not-downloaded =
    Le module de Blunderscope qui lit les archives et les encodages autres qu’UTF-8 n’a pas pu être téléchargé.
    Vérifiez votre connexion et choisissez à nouveau le fichier.
not-text =
    { $format ->
        [rar] Aucune partie trouvée : ce fichier est une archive RAR. Décompressez-la d’abord.
        [bzip2] Aucune partie trouvée : ce fichier est compressé avec bzip2. Décompressez-le d’abord.
        [seven-zip] Aucune partie trouvée : ce fichier est une archive 7-Zip. Décompressez-la d’abord.
        [pdf] Aucune partie trouvée : ce fichier est un PDF. Enregistrez les parties en texte brut.
        [rtf] Aucune partie trouvée : ce fichier est en texte enrichi. Enregistrez les parties en texte brut.
       *[image] Aucune partie trouvée : ce fichier est une image. Fournissez les parties en texte brut.
    }
archive =
    { $error ->
        [too-large] Une fois décompressée, cette archive dépasse la limite de 50 Mo. Décompressez-la et répartissez ses parties en fichiers plus petits.
        [nested] Cette archive en contient une autre. Décompressez d’abord la première.
        [unsupported] Cette archive ZIP est protégée par un mot de passe, ou compressée autrement qu’avec Deflate. Décompressez-la d’abord.
        [no-games] Aucune partie trouvée : c’est un fichier de traitement de texte, ou une archive ZIP sans fichier PGN. Enregistrez les parties en texte brut.
       *[damaged] Cette archive est endommagée ou incomplète. Téléchargez-la à nouveau.
    }
in-file = { $name } : { $problem }
too-much = Ensemble, les fichiers dépassent la limite de 50 Mo : celui-ci n’a donc pas été ouvert.
unknown-json = Aucune partie trouvée : ce JSON n’est un export ni de Lichess ni de Chess.com.
cut-json = Ce JSON est endommagé ou incomplet : ses dernières parties n’ont pas pu être lues.
