minutes = minutes
unit = pions, côté joueur
game-stage = Stade de la partie
stage-slider = Curseur du stade
time-left = Temps restant
rating = Elo
whose-rating = du joueur
really-lost = Chances vraiment perdues
purpose = Ce coup a-t-il pesé lourd ? Le score est indicatif.

minor-means = Un impact mineur (moins de { $from }) signale un faux pas que la suite de la partie peut rattraper.
serious-means = Un impact sérieux (de { $from } à { $to }) signale une faute qui change la partie et mérite d’être étudiée.
deciding-means = Un impact décisif (plus de { $over }) signale le genre de faute qui scelle une partie.
it-rose = Ce coup n’a rien perdu : l’évaluation a monté. La formule note tout écart, quel qu’en soit le sens.
unchanged = Ce coup n’a rien perdu : les chances de gain sont inchangées.
chances-held =
    Le score compte en pions et exagère la faute : les chances de gain n’ont baissé que de { $lost } { $lost ->
        [one] point
       *[other] points
    }.
worse-than-scored =
    Le score est faible, mais les chances de gain ont baissé de { $lost } points : cela reste { $label ->
        [mistake] une erreur
       *[blunder] une gaffe
    }. La formule minimise une faute commise tôt, ou avec beaucoup de temps à la pendule.
mate-in-pawns = Un mat compte ici pour 10 pions.
inputs = { $before } → { $after } au stade { $stage }, avec { $clock } à la pendule, Elo { $rating }.
loss = Chances de gain { $chances } : { n-points-lost }.

swing = Écart
stage = Stade
clock = Pendule
least-stage = { $weight } (minimum)

chart-title = Impact selon les minutes restantes
empty-chart = Graphique de l’impact selon le temps restant, en attente de valeurs valides.
chart =
    L’impact est de { $score }, dans la tranche « { $band } ». Il serait de { $with-none } sans temps à la pendule,
    de { $with-ten } avec 10 minutes et de { $with-twenty } avec 20.
