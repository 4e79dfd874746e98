is-best = { $move } ist der beste Zug.
is-as-good = { $move } ist etwa so gut wie der Engine-Zug { $best }.
is-worse = Nach { $line } liegt deine Gewinnchance bei { $chances } %. Der beste Zug hält { $best } %.
hint =
    Es zieht { $piece ->
        [queen] die
       *[king] der
    } { piece } auf { $square }.
answer = Der beste Zug ist { $move }.
whole-answer = Die Kombination lautet { $line }.
is-whole = Das ist die ganze Kombination: { $line }.
is-not-answer = { $move } ist nicht die Lösung. Versuche einen anderen Zug.
lets-go = { $move } vergibt die Chance. Es gibt einen stärkeren Zug.
