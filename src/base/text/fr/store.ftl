full =
    Le stockage est plein. Ce qui était déjà enregistré est intact : supprimez des parties, ou libérez de la place
    sur cet appareil.
forbidden = Ce navigateur ne permet pas à la page d’enregistrer des données. Autorisez les données de site pour conserver une base de parties.
newer = La base a été utilisée en dernier par une version plus récente de Blunderscope. Rechargez la page pour mettre à jour.
blocked =
    Une ancienne version de Blunderscope est ouverte dans un autre onglet, ce qui bloque la mise à jour de la base.
    Fermez ou rechargez cet onglet.
disconnected = Le navigateur a perdu sa connexion à la base. Ce qui était enregistré est intact : rechargez la page.
failed = Le stockage du navigateur a connu une erreur. Ce qui était enregistré est intact : réessayez.
missing = Cette partie n’est pas dans la base de cet appareil.
unreadable = La fiche de cette partie est illisible. La base la signale et la conserve telle quelle.
