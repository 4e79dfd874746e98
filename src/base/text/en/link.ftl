### Why a review’s link cannot be read or made.

truncated = This link is truncated: its end is missing. Some apps cut long links short, so copy all of it, or ask for it again.
damaged = This link is damaged: part of it has changed since it was made. Ask for it again.
oversized = This review is too large for a link. A PGN file can carry it.
newer = This link was made by a newer version of Blunderscope. Update or reload the app, then open it again.
