### How hard the engine searches, and for how long.

quick = Quick
standard = Standard
deep = Deep
reference = Reference
seconds-left = { $seconds } s left
minutes-left = { $minutes } min left
