### Repairing a game that was typed with a slip. `$move` has its number: 4…Nf6.

unplayable = { $move } cannot be played.
false-sign =
    { $sign ->
        [capture] { $move } is written as a capture, but takes nothing.
        [check] { $move } is written as a check, but gives none.
       *[mate] { $move } is written as mate, but is only a check.
    }

## The name of a repair

instead = { $move } instead of { $written }
swap = Swap to { $first } and { $last }
add = Add { $move }
add-pair = Add { $first } and { $last }
remove = Remove { $moves }
keep = Keep { $move }
runs-to-end = The rest is legal
runs-to = Legal up to move { $number }
end-here = End the game at the error

## Around the offers

title = Repair
question = What was played?
withheld = The review stops before { $move } until you say.
made = Repaired: { $repair }.
undo = Undo the repair
replace = Replace move
play-true-move = Play the move that was really made. The later moves are kept.
