### How hard the engine searches, and for how long.

effort = Effort
quick = Quick
standard = Standard
deep = Deep
reference = Reference
seconds-left = { $seconds } s left
minutes-left = { $minutes } min left
