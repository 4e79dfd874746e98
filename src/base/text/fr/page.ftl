language = Français
title = Blunderscope : comprenez vos erreurs aux échecs
description =
    Calculez l’impact d’une gaffe et votre précision, jugez un coup, analysez vos parties avec Stockfish. Tout se
    passe dans votre navigateur, sans compte.
preview = Cette gaffe était-elle si grave ? Trois calculateurs et une analyse complète de vos parties, dans votre navigateur.
picture = Les trois calculateurs, chacun avec son résultat et son graphique
splash = Comprenez vos erreurs aux échecs.
no-script =
    Blunderscope a besoin de JavaScript, car tout le travail se fait sur votre appareil. Activez JavaScript et
    rechargez la page.
no-wasm =
    Blunderscope a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur. Activez-le, ou essayez un
    autre navigateur.
not-loaded =
    Blunderscope n’a pas pu être chargé. Vérifiez votre connexion et rechargez la page. Si rien n’y fait, le
    navigateur est peut-être trop ancien.
