deleted =
    { $earlier ->
        [0] Se eliminó { $title }
        [one] Se eliminó { $title } y, antes, otra partida
       *[other] Se eliminó { $title } y, antes, otras { $earlier } partidas
    }
undo = Deshacer
dismiss = Cerrar
