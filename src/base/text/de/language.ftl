decimal-point = ,
thousands-separator = { "." }
percent-sign = { "\u00A0" }%
piece-letters = K D T L S
