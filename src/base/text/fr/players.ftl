me = Moi
player = Joueur

your-names = Vos noms
names-of = { $pupil } : ses noms
names-purpose = Les exercices et le bilan s’appuient sur les parties jouées sous ces noms.
name-field = Un de vos noms
name-field-of = Un nom sous lequel joue { $pupil }
name-hint = Nom ou pseudo
add-name = Ajouter le nom
remove-name = Retirer { $name }
coaching = Vous êtes entraîneur ? <a>Ajoutez vos élèves</a>.
choose-pupil = Aucune de ces parties n’est la vôtre. Choisissez un élève dans la liste ci-dessus, ou <a>affichez-les tous</a>.
see-pupils = <a>Voir tous vos élèves</a>.

is-this-you = Est-ce vous ?
you-or-pupil = Est-ce vous, ou un élève ?
unknown-purpose = Ces parties restent hors des exercices et du bilan tant que vous n’avez pas dit à qui elles sont.
claim-name = Je suis { $name }
whose = Qui joue sous le nom { $name } ?
new-pupil = Nouvel élève
assign = Ajouter
none-of-these = Aucun de ces noms
stop-asking = Ne plus demander pour les noms restants ({ $count })

pupils = Élèves
no-pupils = Ajoutez un élève, puis importez ses parties. Chacun aura ses exercices, son bilan et ses devoirs.
pupil-name = Nom de l’élève
add-pupil = Ajouter l’élève
name-missing = Tapez d’abord le nom de l’élève.
name-taken = Un de vos élèves s’appelle déjà { $name }.
no-games = Pas encore de parties. Ajoutez les noms sous lesquels joue l’élève, et <a>importez ses parties</a>.
unreviewed = Ses parties ne sont pas encore analysées. <a>Analysez-les dans votre base</a>.
reviewed-games =
    { $count } { $count ->
        [one] partie analysée
       *[other] parties analysées
    }
trend = Tendance
weakness = Principal point faible
weakness-figures =
    { $habit } : { $times } fois, { $games ->
        [0] sans que cela ait encore coûté de partie
       *[other] ce qui a coûté { games-played }
    }.
no-weakness = Aucun ne ressort pour l’instant.
practice-figures = Exercices tentés : { $tried } sur { $all }. À revoir aujourd’hui : { $due }.
set-homework = Donner un devoir
edit = Noms et réglages
rename = Renommer
remove = Retirer l’élève
remove-warning =
    Vous allez retirer { $pupil }, avec ses noms et les résultats de ses devoirs. Ses parties et ses essais restent
    dans la base.

result = Résultat du devoir
result-from = Résultat du devoir « { $title } », envoyé par { $pupil }
result-of = Résultat du devoir « { $title } »
filed = Attribué à { $pupil }.
for-coach = Ce lien est destiné à l’entraîneur qui a donné le devoir. Si c’est vous, indiquez de quel élève il s’agit.
file-under = Attribuer à { $pupil }
file = Attribuer à un nouvel élève
instead-of = Mieux que { $move } :
remove-result = Retirer le résultat
remove-result-warning = Ce résultat ne sera plus attribué à { $pupil }. Il suffit de rouvrir son lien pour le rétablir.
