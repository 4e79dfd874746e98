mate =
    { $pattern ->
        [backRankMate] un mat du couloir
        [smotheredMate] un mat à l’étouffée
        [anastasiaMate] un mat d’Anastasie
        [arabianMate] un mat arabe
        [hookMate] un mat du crochet
        [bodenMate] un mat de Boden
        [doubleBishopMate] un mat des deux fous
        [dovetailMate] un mat en queue d’aronde
       *[none] un mat
    }
line-or-start =
    { $whole ->
        [yes] { $line }
       *[no] la suite commence par { $line }
    }
mate-in =
    { $kind ->
        [misses] Ce coup manque { mate } en { $moves } : { line-or-start }.
        [ignored-threat] Ce coup ignore la menace et permet { mate } en { $moves } : { line-or-start }.
       *[allows] Ce coup permet { mate } en { $moves } : { line-or-start }.
    }
mate-by-tactic =
    { $kind ->
        [misses] Ce coup manque { mate } en { $moves }, { $tactic } : { line-or-start }.
       *[allows] Ce coup permet { mate } en { $moves }, { $tactic } : { line-or-start }.
    }
unguards-mate = { piece-as-subject } ne contrôle plus { $square }, ce qui permet { mate } en { $moves } : { line-or-start }.

piece-as-subject =
    { $piece ->
        [pawn] Le pion
        [knight] Le cavalier
        [bishop] Le fou
        [rook] La tour
        [queen] La dame
       *[king] Le roi
    }
line-wins = { $line } gagne { $amount }
loses-piece =
    { $means ->
        [ignored-threat] Ce coup ignore la menace sur { placed-piece } : { line-wins }.
        [attacked-square] { piece-as-subject } se place sur une case attaquée : { line-wins }.
        [undefended] Ce coup laisse { placed-piece } sans défense : { line-wins }.
        [outnumbered] Ce coup laisse { placed-piece } à court de défenseurs : { line-wins }.
        [trapped] Ce coup permet à l’adversaire d’enfermer { placed-piece } : { line-wins }.
       *[taken] Ce coup laisse { placed-piece } en prise : { line-wins }.
    }
unguards-piece = { piece-as-subject } ne défend plus { first-target } : { line-wins }.
miscounts = Les prises en { $square } sont mal comptées : { line-wins }.
allows-tactic =
    { $how ->
        [ignored-threat] Ce coup ignore { $tactic } : { line-wins }.
        [later] Ce coup permet une combinaison { $tactic } : { line-wins }.
       *[now] Ce coup permet { $tactic } : { line-wins }.
    }
unguards-tactic = { piece-as-subject } ne contrôle plus { $square }, ce qui permet { $tactic } : { line-wins }.
how-soon =
    { $moves ->
        [1] aussitôt
       *[other] en { $moves } coups
    }
allows-promotion = Ce coup permet à l’adversaire de promouvoir un pion : { $line } y parvient { how-soon }.
loses-material = Ce coup perd du matériel : { $line } gagne { $amount }{ within }.
within =
    { $moves ->
        [1] { "" }
       *[other] { " " }en { $moves } coups
    }

line-won = { $line } gagnait { $amount }
misses-piece =
    { $means ->
        [undefended] Ce coup oublie que { placed-piece } est sans défense : { line-won }.
        [outnumbered] Ce coup oublie que { placed-piece } manque de défenseurs : { line-won }.
        [trapped] Ce coup manque l’occasion d’enfermer { placed-piece } : { line-won }.
       *[taken] Ce coup oublie que { placed-piece } est en prise : { line-won }.
    }
misses-recapture = Ce coup omet de reprendre { placed-piece } par { $line }.
misses-tactic =
    { $how ->
        [later] Ce coup manque une combinaison { $tactic } : { line-won }.
       *[now] Ce coup manque { $tactic } : { line-won }.
    }
misses-promotion = Ce coup manque l’occasion de promouvoir un pion : { $line } y parvenait { how-soon }.
misses-material = Ce coup manque un gain de matériel : { line-won }{ within }.

weakness =
    { $weakness ->
        [checks] expose le roi { side-masculine } à une série d’échecs
        [shelter] dégarnit l’abri de pions du roi { side-masculine }
        [uncastled] laisse le roi { side-masculine } au centre, privé de roque
        [opposition] fait perdre l’opposition au roi { side-masculine }, obligé de céder du terrain
        [passed-pawn] laisse les { side } face à un nouveau pion passé en { $square }
        [advanced-pawn] laisse les { side } face à un pion passé en { $square }
        [seventh-rank] laisse les { side } face à une tour sur la septième rangée, en { $square }
        [shut-in] laisse { the-piece } { piece-colour } hors jeu en { $square }
        [trade] mène à l’échange { $piece ->
            [queen] des dames
           *[rook] d’une paire de tours
        } alors que les { side } ont moins de matériel
        [bishop-pair] coûte aux { side } la paire de fous
        [isolated] laisse les { side } avec un pion isolé en { $square }
        [doubled] laisse les { side } avec des pions doublés sur la colonne { $file }
        [outpost] laisse les { side } face à un cavalier en { $square } qu’aucun pion ne peut chasser
        [invasion] laisse entrer { a-piece } en { $square }, dans le camp des { side }
        [space] laisse les { side } à l’étroit face à un pion en { $square }
        [development] laisse les { side } en retard de développement
       *[passive-king] laisse aux { side } le roi le moins actif
    }
weakens-now = Ce coup { weakness }, et { $reply }.
weakens-before = Ce coup { weakness }, et la meilleure réponse est { $line }.
weakens =
    { $whole ->
        [yes] Ce coup permet { $line }, qui { weakness }.
       *[no] Ce coup permet { $line }, début d’une suite qui { weakness }.
    }
misses-weakness =
    { $whole ->
        [yes] Ce coup passe à côté de { $line }, qui { weakness }.
       *[no] Ce coup passe à côté de { $line }, début d’une suite qui { weakness }.
    }
loses-time = Ce coup perd un temps : { $line } chasse aussitôt { placed-piece }.
misses-time = Ce coup manque un gain de temps : { $line } chassait { placed-piece }.

stalemate = C’est pat : les { side } n’ont aucun coup légal, et une partie gagnée finit par la nulle.
allows-stalemate = Ce coup laisse une partie gagnée finir par un pat : { line-or-start }.
repetition = Ce coup répète la position pour la troisième fois et laisse échapper le gain.
allows-repetition = Ce coup permet aux { side } d’arracher la nulle par répétition : { line-or-start }.
allows-pawn-ending = Ce coup permet à l’adversaire de liquider vers une finale de pions que les { side } devraient perdre : { line-or-start }.
misses-pawn-ending = Ce coup manque le passage dans une finale de pions que les { side } devraient gagner : { line-or-start }.

reply = La meilleure réponse est { $move }.
instead-mates = Mieux valait { $move }, qui mate en { $moves }.
avoids = Mieux valait { $move }, qui évite cela.
better-move = Mieux valait { $move }.
no-better-move = Les chances de gain des { side } tombent de { $from } % à { $to } %, mais le moteur n’a pas trouvé mieux.

played-at-once = Le coup a été joué a tempo, avec { $left } à la pendule.
played-quickly = Le coup a été joué en { $spent }, avec { $left } à la pendule.
time-trouble = Le coup a été joué en zeitnot, avec { $left } à la pendule.
seconds =
    { $count ->
        [0] moins d’une seconde
        [one] { $count } seconde
       *[other] { $count } secondes
    }
minutes = { $count } minutes
hours = { $count } heures

first-target =
    { $first ->
        [pawn] le pion { $first-square }
        [knight] le cavalier { $first-square }
        [bishop] le fou { $first-square }
        [rook] la tour { $first-square }
        [queen] la dame { $first-square }
       *[king] le roi
    }
second-target =
    { $second ->
        [pawn] le pion { $target }
        [knight] le cavalier { $target }
        [bishop] le fou { $target }
        [rook] la tour { $target }
        [queen] la dame { $target }
       *[king] le roi
    }
forker =
    { $by ->
        [pawn] pion
        [knight] cavalier
        [bishop] fou
        [rook] tour
        [queen] dame
       *[king] roi
    }
# « La menace d’élimination » takes no article.
elided-article =
    { $form ->
        [threat] { "" }
       *[object] l’
    }
tactic =
    { $form ->
        [with] avec{ " " }
        [threat] la menace d’
       *[object] { "" }
    }{ $theme ->
        [fork] une fourchette de { forker } sur { placed-piece } et { second-target }
        [pin] un clouage { of-placed-piece } sur { second-target }
        [skewer] une enfilade sur { placed-piece } et { second-target }
        [discoveredCheck] un échec à la découverte par { placed-piece }
        [discoveredAttack] une attaque à la découverte sur { placed-piece }
        [mateThreat] une menace de mat en { $target }
        [trap] { elided-article }enfermement { of-placed-piece }
        [doubleCheck] un échec double
        [zugzwang] un zugzwang, où tout coup perd quelque chose
        [attraction] { elided-article }attraction { of-piece } en { $square }
        [intermezzo] un coup intermédiaire avant la reprise en { $target }
        [deflection] une déviation { of-placed-piece }, qui garde { $target }
        [capturingDefender] { elided-article }élimination { of-placed-piece }, qui défend { $target }
        [interference] une interception entre { placed-piece } et la case { $target }
        [clearance] un dégagement pour { placed-piece }
       *[xRayAttack] une attaque en rayons X { of-placed-piece } sur { $target }
    }

pieces =
    { $piece ->
        [pawn] { $count ->
            [1] un pion
            [2] deux pions
            [3] trois pions
           *[other] { $count } pions
        }
        [knight] { $count ->
            [1] un cavalier
            [2] deux cavaliers
            [3] trois cavaliers
           *[other] { $count } cavaliers
        }
        [bishop] { $count ->
            [1] un fou
            [2] deux fous
            [3] trois fous
           *[other] { $count } fous
        }
        [rook] { $count ->
            [1] une tour
            [2] deux tours
            [3] trois tours
           *[other] { $count } tours
        }
        [queen] { $count ->
            [1] la dame
            [2] deux dames
            [3] trois dames
           *[other] { $count } dames
        }
       *[minor] { $count ->
            [1] une pièce
            [2] deux pièces
            [3] trois pièces
           *[other] { $count } pièces
        }
    }
list = { $first } et { $last }
trade = { $won } contre { $given }
the-exchange = la qualité
