untitled = Trouvez un meilleur coup
window-title = { $title } · Blunderscope
count = { n-exercises }
for-pupil = Pour { $pupil }

new-set = Nouveau devoir
purpose =
    Choisissez des exercices et envoyez-les en un seul lien. On peut les résoudre sur un téléphone, les publier sur
    un blog ou les imprimer.
title = Titre
notes = Notes
names-pupil = L’adresser à { $pupil }
begun-for = Ce brouillon a été commencé pour { $pupil }.
start-afresh = Effacer le brouillon
which = Quelles erreurs
all-mistakes = Toutes les erreurs
choose-first =
    { $count ->
        [1] Choisir le premier
       *[other] Choisir les { $count } premiers
    }
clear = Tout décocher
chosen =
    { $count } { $count ->
        [one] choisi
       *[other] choisis
    }
full = Un devoir contient au plus { $count } exercices.
none-offered = Il n’y a aucun exercice de ce type.
show-more = Voir plus
repeated = { $times } fois
gone = Un exercice dont la partie a changé ou disparu
make = Créer le lien
searching = Recherche de tous les bons coups : { $done } sur { $total }
none-holds = Un calcul plus profond n’a trouvé aucun coup nettement meilleur dans ces exercices. Choisissez-en d’autres.
made = Le lien est prêt.
left-out =
    { $count } { $count ->
        [one] exercice est écarté
       *[other] exercices sont écartés
    }, car un calcul plus profond n’a pas confirmé l’erreur.

sets = Les devoirs que vous avez donnés
is-long =
    Ce lien fait { $count } caractères, et certaines applications coupent au-delà de { $limit }. Moins d’exercices
    ou des notes plus brèves le raccourciraient.
copy-link = Copier le lien
open = Ouvrir
worksheet = Feuille d’exercices
embed = Intégrer
embed-title = Intégrer ce devoir
delete = Supprimer
delete-warning =
    « { $title } » sera retiré de la liste. Son lien fonctionnera toujours et les résultats déjà classés resteront,
    mais les suivants ne compteront plus comme entraînement.

start = Commencer
resume = Continuer
overview = Tous les exercices
exercise = Exercice { $number }
solved = Résolu
solved-with-hint = Résolu avec un indice
solved-after = Résolu après avoir essayé { $move }
unsolved-after = Non résolu, après avoir essayé { $move }
solved-after-line = Résolu après avoir trouvé { $line }, puis essayé { $move }
unsolved-after-line = Non résolu, après avoir trouvé { $line }, puis essayé { $move }
gave-up = Solution consultée
not-answered = Sans réponse
score =
    { $solved } sur { $total } { $solved ->
        [one] résolu
       *[other] résolus
    } sans aide{ $left ->
        [0] .
       *[other] , et { $left } sans réponse.
    }
first-go = Seul votre premier essai compte.
hand-over = Changer d’élève
hand-over-warning = Les réponses seront effacées de cet appareil. Envoyez d’abord le lien de leur résultat.
send = Envoyez votre résultat
send-purpose = Envoyez ce lien à votre entraîneur. D’ici là, rien ne quitte cet appareil.
your-name = Votre nom
result-link = Lien du résultat
copy-result = Copier le lien du résultat
share-result = Partager…
not-kept = Ce navigateur ne conserve pas vos réponses : envoyez-les avant de quitter la page.
made-with = Créé avec <a>Blunderscope</a>, qui transforme vos propres erreurs en exercices.

print = Imprimer
name-line = Nom :
task = Les { side } ont joué { $move }. Trouvez mieux.
answers = Solutions
