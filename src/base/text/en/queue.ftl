### Reviewing every saved game.

review-all = Review all
stop = Stop
games-reviewed = Games reviewed
purpose = The engine finds the mistakes and the reasons for them.
in-another-tab = Another tab is doing the work.
estimating = Working out the time left…
waiting =
    { $count ->
        [one] 1 game to review
       *[other] { $count } games to review
    }
progress =
    { $total ->
        [one] Reviewed { $done } of 1 game
       *[other] Reviewed { $done } of { $total } games
    }
finished = Every game is reviewed. <a>Practise your mistakes</a>, or <a>see what costs you most</a>.
keep-screen-on = Keep the screen on
may-sleep = The review pauses whenever the screen goes off.
cannot-keep-on = This browser will not keep the screen on, and the review pauses whenever it goes off.
