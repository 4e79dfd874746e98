deleted =
    { $earlier ->
        [0] Удалена партия { $title }
       *[other] Удалена партия { $title } и ещё { $earlier } до неё
    }
undo = Отменить
dismiss = Закрыть
