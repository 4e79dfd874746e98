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

## Beside a field

enter-eval = Enter pawns, such as 1.5 or −0.8, or a mate, such as #3 or #−3.
enter-minutes = Enter minutes, such as 5, or a clock, such as 2:30 or 1:05:00.
eval-too-large = Enter pawns between −9999 and 9999, or a mate, such as #3.
enter-stage = Enter a number from 0 to 1, such as 0.7.
enter-rating = Enter a whole number from 100 to 4000.
enter-count = Enter a whole number of moves, from 0 to a million.
like-centipawns = Read as pawns. If these are centipawns, enter { $pawns }.
rounded = Read as { $eval }: scores are whole centipawns.
