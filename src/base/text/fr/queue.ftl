review-all = Tout analyser
stop = Arrêter
games-reviewed = Parties analysées
purpose = Le moteur repère les erreurs et leurs causes.
in-another-tab = Un autre onglet s’en charge.
estimating = Estimation du temps restant…
waiting = { n-games } à analyser
progress =
    { $done } { $done ->
        [one] partie analysée
       *[other] parties analysées
    } sur { $total }
finished = Toutes les parties sont analysées. <a>Travaillez vos erreurs</a>, ou <a>voyez ce qui vous coûte le plus</a>.
keep-screen-on = Garder l’écran allumé
may-sleep = L’analyse se met en pause dès que l’écran s’éteint.
cannot-keep-on = Ce navigateur ne peut pas garder l’écran allumé, et l’analyse se met en pause dès qu’il s’éteint.
