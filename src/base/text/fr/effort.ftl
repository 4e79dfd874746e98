effort = Effort
quick = Rapide
standard = Standard
deep = Approfondi
reference = Référence
seconds-left = encore { $seconds } s
minutes-left = encore { $minutes } min
