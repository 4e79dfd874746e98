### The marks that an author gives a move or a position.

name =
    { $glyph ->
        [good] Good move
        [mistake] Mistake
        [brilliant] Brilliant move
        [blunder] Blunder
        [interesting] Interesting move
        [dubious] Dubious move
        [only] Only move
        [equal] Equal position
        [unclear] Unclear position
        [white-slightly] White is slightly better
        [black-slightly] Black is slightly better
        [white-better] White is better
        [black-better] Black is better
        [white-winning] White is winning
        [black-winning] Black is winning
        [zugzwang] Zugzwang
        [space] More space
        [development] Lead in development
        [initiative] Initiative
        [attack] Attack
        [compensation] Compensation
        [counterplay] Counterplay
        [time-trouble] Time trouble
        [idea] With the idea
        [better-is] Better is
       *[novelty] Novelty
    }
