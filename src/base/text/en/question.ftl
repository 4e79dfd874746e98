### What people ask about each calculator.

impact-inputs = Where do I get these numbers?
impact-inputs-answer =
    Choose “From a position” and play the move, or review the game here and click on it. Or read the
    evaluations off any analysis board. Those take White’s view, so flip both signs for a move by Black. The time is
    what the mover had left; the stage is your own estimate.
impact-clock = Why do the clock and the rating matter?
impact-clock-answer =
    The score asks how hard the error is to recover from. With little time left you cannot dig in:
    two minutes weigh 2.72 times as much as twelve. The formula also assumes that a stronger player
    recovers better, so a rating of 1000 weighs twice as much as 2000.
impact-trust = How far can I trust the score?
impact-trust-answer =
    It is a rule of thumb, not fitted to real games, and no chess site uses it. The name Serious,
    and counting a mate as 10 pawns, are our own choices. It counts pawns, so +12 to +8 scores high
    though the game is still won. The Win% lost is the sounder figure.
blunder-less = How do I blunder less?
blunder-less-answer =
    Before each move, ask what your opponent’s last move threatens, then look for their checks and
    captures after yours. Count your undefended pieces. Keep time for the end, and replay the
    positions you got wrong until you see the answer at once.
fix-first = Which errors should I fix first?
fix-first-answer =
    The blunders that keep coming back, starting with those made in level or better positions with
    time on the clock: a habit can prevent them. Mistakes come next. Inaccuracies can wait until
    blunders are rare.
accuracy-counts = Where do I get the counts?
accuracy-counts-answer =
    Review the game here, and one click fills them in. Or paste a site’s report, or choose the site
    and copy one player’s counts. Chess.com’s Brilliant and Great count as Best, Book as Good, and a
    Miss as a Mistake. Lichess lists only inaccuracies, mistakes and blunders: give the number of
    moves too, and the rest is estimated from real games.
good-accuracy = What is a good accuracy?
good-accuracy-answer =
    It depends on your rating: enter that, and the result is compared with real games. Our classes
    are a rule of thumb: Novice under 40, Beginner from 40, Club from 65, Strong from 80 and Elite
    from 95. They describe a game, not a player.
perfect = Is 100% possible?
perfect-answer =
    Yes, when every move is the engine’s choice. That happens in short or forcing games, and almost
    never in a long fight. One high figure proves nothing about a player.
accuracy-factors = What moves it, apart from skill?
accuracy-factors-answer =
    Complex positions and fast time controls lower it. Simple endgames raise it, since many moves
    hold. Book moves count as Good, so they pull it towards 75%. A deeper engine search finds faults
    that a shallow one missed. In a lost position there is little left to lose, so even poor moves
    get kind labels.
acpl = How does it relate to ACPL?
acpl-answer =
    Average centipawn loss is the mean drop in evaluation per move, so lower is better. The two
    usually move together, but neither converts to the other: one huge drop can swamp ACPL, while
    here it costs a single move’s points.
accuracy-sites = Why do sites disagree?
accuracy-sites-answer =
    Each has its own formula, engine and depth. Lichess averages a figure for every move, and
    stresses the worst ones. Chess.com does not publish its formula. This one only counts labels, so
    it will match neither.
label-inputs = Where do I get the evaluations?
label-inputs-answer =
    Choose “From a position” and play the move, or review the game here and click on it. Or note what any analysis board
    shows before and after the move. Enter both as they stand: plus is good for White, whoever
    moved.
blunder-size = How many pawns is a blunder?
blunder-size-answer =
    There is no fixed size. Labels go by winning chances, which change fastest in a level position.
    From 0.00, losing 1.69 pawns is a blunder. From +3.00 it takes 1.89, and from +10 you can give
    up a minor piece and hardly notice.
blunder-loses = Does a blunder always lose?
blunder-loses-answer =
    No. It can turn a win into a smaller edge, as 17.Nf6+ did in the Evergreen Game, which White
    still won. And your opponent has to find the reply.
label-sites = Why do sites disagree?
label-sites-answer =
    Their engines and depths differ, and so do their rules. Lichess treats mates apart, and never
    marks its engine’s top move. Chess.com publishes its bands but not its curve, which depends on
    rating. We lay those bands on Lichess’s curve, so Chess.com’s own label can differ.
move-accuracy = What is move accuracy?
move-accuracy-answer =
    Lichess’s mark for one move, from 0 to 100. It falls as the points lost grow, and counts a mate,
    or any lead over 10 pawns, as 10 pawns.
