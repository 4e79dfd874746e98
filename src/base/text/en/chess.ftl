### What a game is, and how it ended.

## Endings

checkmate = Checkmate
stalemate = Stalemate
insufficient-material = Insufficient material
threefold = Threefold repetition

## Time controls

bullet = Bullet
blitz = Blitz
rapid = Rapid
classical = Classical
daily = Daily
days-a-move =
    { $days ->
        [one] 1 day a move
       *[other] { $days } days a move
    }

## The classics

classic =
    { $key ->
       *[opera] The Opera Game
        [immortal] The Immortal Game
        [evergreen] The Evergreen Game
    }
