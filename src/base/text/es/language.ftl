decimal-point = ,
thousands-separator = { "\u00A0" }
percent-sign = { "\u00A0" }%
piece-letters = R D T A C
