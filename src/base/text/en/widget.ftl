### Controls that several pages use.

try-again = Try again
cancel = Cancel
copied = Copied
copy-by-hand = Copy this by hand:

## Narrowing the games

time-control = Time control
any-speed = Any speed
your-colour = Your colour
any-colour = Any colour
as-white = As White
as-black = As Black
date = Date
any-date = Any date
last-week = Last 7 days
last-month = Last 30 days
last-quarter = Last 90 days
last-year = Last year
