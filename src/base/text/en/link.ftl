### Why a review’s link cannot be read or made.

truncated = This link is truncated: its end is missing. Some apps cut long links short, so copy all of it, or ask for it again.
damaged = This link is damaged: part of it has changed since it was made. Ask for it again.
oversized = This review is too large for a link. A PGN file can carry it.
newer = This link was made by a newer version of Blunderscope. Update or reload the app, then open it again.

## What a short link may leave out, as the items of a list

minor-tags = minor tags
commands = other programs’ commands
unread = the text that could not be read
clocks = clocks
variations = variations
comments = comments
shapes = arrows and squares
marks = the author’s marks
