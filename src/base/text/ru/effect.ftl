effect =
    { $effect ->
        [mates] { $move } ставит мат
        [promotes] { $move } превращает пешку в { piece-accusative }
        [en-passant] { $move } берёт пешку на проходе
        [recaptures] { $move } отыгрывает материал на { $square }
        [trades] { $move } разменивает { placed-accusative }
        [takes-defended] { $move } берёт { placed-accusative }, несмотря на защиту
        [takes-with-check] { $move } забирает { placed-accusative } с шахом
        [takes] { $move } забирает { placed-accusative }
        [checks] { $move } даёт шах
        [threatens-mate] { $move } грозит матом на { $square }
        [leaves-check] { $move } уводит короля из-под шаха
        [blocks-check] { $move } закрывает короля от шаха
        [stops-mate] { $move } защищает от мата на { $square }
        [saves] { $move } уводит { piece-accusative } из-под удара
        [defends] { $move } защищает { placed-accusative }
        [meets-threat] { $move } отражает угрозу { placed-dative }
        [attacks] { $move } нападает на { placed-accusative }
        [castles] { $move } уводит короля в укрытие
        [pins] { $move } связывает { placed-accusative }
        [develops] { $move } развивает { piece-accusative }
        [pushes-passed-pawn] { $move } продвигает проходную пешку
        [takes-centre] { $move } занимает пешкой центр
        [takes-open-file] { $move } ставит ладью на открытую линию
        [centralises] { $move } приближает короля к центру
        [offers-trade] { $move } предлагает размен { placed-genitive }
        [presses] { $move } усиливает давление на { placed-accusative }
       *[activates] { $move } активизирует { piece-accusative }
    }
sentence = { effect }.

move-with-aim =
    { $effect ->
        [mates] { $move } с матом
        [promotes] { $move }, превращая пешку в { piece-accusative }
        [en-passant] { $move }, забирая пешку на проходе
        [recaptures] { $move }, отыгрывая материал на { $square }
        [trades] { $move }, разменивая { placed-accusative }
        [takes-defended] { $move }, забирая { placed-accusative }, несмотря на защиту
        [takes-with-check] { $move }, забирая { placed-accusative } с шахом
        [takes] { $move }, забирая { placed-accusative }
        [checks] { $move } с шахом
        [threatens-mate] { $move } с угрозой мата на { $square }
        [leaves-check] { $move }, уходя из-под шаха
        [blocks-check] { $move }, закрываясь от шаха
        [stops-mate] { $move }, защищаясь от мата на { $square }
        [saves] { $move }, уводя { piece-accusative } из-под удара
        [defends] { $move }, защищая { placed-accusative }
        [meets-threat] { $move }, отражая угрозу { placed-dative }
        [attacks] { $move }, нападая на { placed-accusative }
        [castles] { $move }, уводя короля в укрытие
        [pins] { $move }, связывая { placed-accusative }
        [develops] { $move }, развивая { piece-accusative }
        [pushes-passed-pawn] { $move }, продвигая проходную пешку
        [takes-centre] { $move }, занимая пешкой центр
        [takes-open-file] { $move }, занимая ладьёй открытую линию
        [centralises] { $move }, приближая короля к центру
        [offers-trade] { $move }, предлагая размен { placed-genitive }
        [presses] { $move }, усиливая давление на { placed-accusative }
       *[activates] { $move }, активизируя { piece-accusative }
    }
now = Теперь { effect }.
instead = Лучше было { move-with-aim }.
avoids-too = Чтобы этого избежать, стоило сыграть { move-with-aim }.
