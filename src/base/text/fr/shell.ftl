window-title = { $page } · Blunderscope
embed-landmark = Blunderscope : { $page }
menu = Outils
privacy = Tout se passe sur votre appareil. Ni compte ni pistage.
blog-example = L’intégrer à votre blog
licences = Logiciel libre : licences et crédits
close-dialog = Fermer

loading = Chargement…
not-downloaded = Une partie de Blunderscope n’a pas pu être téléchargée. Vérifiez votre connexion.
try-again = Réessayer
reload = Recharger la page

ready-offline = Prêt hors ligne
offline-interrupted = Copie hors ligne reportée.
update-ready = Nouvelle version
update = Actualiser

install = Installer
install-on-ios = Installer sur iPhone ou iPad
ios-share = Touchez Partager, le carré avec une flèche.
ios-add = Choisissez « Sur l’écran d’accueil ».
ios-open = Ouvrez une fois Blunderscope depuis son icône en étant en ligne.
