to-move = Trait aux { side }
task = Les { side } ont joué ici { $move }. Trouvez mieux.
find-the-move = Trouvez le coup des { side }.
find-the-best = Trouvez le meilleur coup des { side }.
is-best = Exact : { $move } est le meilleur coup.
is-answer = Exact : { $move } est la solution.
is-as-good = Exact : { $move } vaut à peu près le meilleur coup.
is-good-too = Exact : { $move } est bon aussi. La solution de l’auteur est { $answer }.
was-played = { $move } est le coup de la partie. Cherchez mieux.
is-worse = { $move } ne suffit pas. Essayez un autre coup.
is-unknown = { $move } n’est pas le choix du moteur. Essayez un autre coup.
is-not-answer = { $move } n’est pas la solution. Essayez un autre coup.
best = Le meilleur coup est { $move }.
answer = La solution est { $move }.
also-good = Également possible : { $moves }.
game-went = Dans la partie, on a joué { $move }.
show-the-answer = Voir la solution
play-the-answer = Jouer la solution
show-why = Pourquoi { $move } échoue
try-again = Réessayer

no-such-move =
    Le problème doit désigner un coup de cette partie : un demi-coup de 1 à { $plies }, ou un coup de variante tel
    que l’écrit « Créer un problème ».
no-better-move = L’analyse ne connaît pas de meilleur coup que { $move }. Passez par « Créer un problème », qui en cherche un.
