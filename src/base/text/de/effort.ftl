effort = Suchtiefe
quick = Schnell
standard = Standard
deep = Tief
reference = Referenz
seconds-left = noch { $seconds } s
minutes-left = noch { $minutes } Min.
