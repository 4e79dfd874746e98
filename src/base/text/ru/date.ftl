day = { $day } { month-name } { $year }
month = { month-nominative } { $year }
month-name =
    { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }
month-nominative =
    { $month ->
        [3] март
        [5] май
        [6] июнь
        [7] июль
       *[other] { month-name }
    }
