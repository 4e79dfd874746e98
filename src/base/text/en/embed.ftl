### A review inside someone else’s page.

title = Game review · Blunderscope
open-in-full = Open in Blunderscope
empty = This embed holds no review. Make one with “Copy embed code”.
no-puzzle = This review has no mistake with a known better move, so it cannot be a puzzle.
wrong-puzzle = The puzzle must be the ply of a mistake. In this review: { $plies }.
accuracies = accuracy { $white }% – { $black }%
