### A review inside someone else’s page.

title = Game review · Blunderscope
open-in-full = Open in Blunderscope
empty = This embed holds no review. Make one with “Copy embed code”.
accuracies = accuracy { $white }% – { $black }%
