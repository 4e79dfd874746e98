### What the three calculators share.

result = { $title }: { $headline }
heading = How bad was that move?
intro = Type in the numbers, or <a>review a game</a> to have them filled in.
open-in-full = Open in Blunderscope
examples = Examples
questions = Questions people ask
copy-link = Copy link
copy-result = Copy result
reset = Reset
download-image = Download image
embed = Embed
embed-title = Embed this calculator
waiting = Waiting for valid inputs.
evaluation-before = Evaluation before
evaluation-after = Evaluation after
flip-before = ± Flip the sign before the move
flip-after = ± Flip the sign after the move
working = The working

choose = Calculators
short-name =
    { $tool ->
        [impact] Impact
        [accuracy] Accuracy
       *[classify] Move label
    }
from-position = From a position
to-impact = This move’s impact
to-label = Label { side }’s move

## Beside a field. Each has one line on a narrow phone.

enter-eval = Enter pawns (1.5, −0.8) or a mate (#3).
enter-minutes = Enter minutes (5) or a clock (2:30).
eval-too-large = Enter pawns between −9999 and 9999.
enter-stage = Enter a number from 0 to 1, such as 0.7.
enter-rating = Enter a whole number from 100 to 4000.
enter-count = Enter a whole number of moves, 0 or more.
like-centipawns = Read as pawns. For centipawns, enter { $pawns }.
rounded = Read as { $eval }: whole centipawns.
