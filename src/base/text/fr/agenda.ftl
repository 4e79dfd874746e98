drill-one-motif = Travailler un thème
nothing-to-practise = Vos parties analysées ne contiennent aucune erreur qui mérite un exercice.
all-done = Tout est fait.
practise-more = S’entraîner encore
start = Commencer
spacing = Chaque exercice revient juste avant que vous ne l’oubliiez.
due-today = <strong>{ $count }</strong> à faire aujourd’hui
due-and-new = { $due } à revoir et { $new } à découvrir, à partir de vos parties.
all-done-until = Tout est fait. À venir : { n-exercises } { when }.
when =
    { $days ->
        [0] aujourd’hui
        [1] demain
       *[other] dans { $days } jours
    }
tried = Exercices déjà tentés : { $tried } sur { $all }.

won-positions = Positions gagnantes non converties
won-purpose = Rejouez chacune contre le moteur, jusqu’à la gagner.
won-position = Coup { $move } contre { $opponent }
new = Nouvelle
due = À jouer
comes-back = Revient { when }
due-to-play =
    { $count } { $count ->
        [one] position gagnante est
       *[other] positions gagnantes sont
    } à rejouer ci-dessous.
