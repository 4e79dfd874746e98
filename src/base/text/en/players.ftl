### Whose games the library holds.

me = Me
player = Player

## One player’s names

your-names = Your names
names-of = Names of { $pupil }
names-purpose = Practice and insights use the games played under these names.
name-field = A name of yours
name-field-of = A name that { $pupil } plays under
name-hint = Name or user name
add-name = Add name
remove-name = Remove { $name }
coaching = Do you coach? <a>Add your pupils</a>.
choose-pupil = None of the games is your own. Choose a pupil in the list above, or <a>see them all</a>.
see-pupils = <a>See all your pupils</a>.

## Names that are no one’s yet

is-this-you = Is this you?
you-or-pupil = Is this you, or a pupil?
unknown-purpose = These games stay out of practice and insights until you say whose they are.
claim-name = I am { $name }
whose = Whose name is { $name }?
new-pupil = New pupil
assign = Add
none-of-these = None of these
stop-asking = Stop asking about the names that are left ({ $count })

## The coach’s page

pupils = Pupils
no-pupils = Add a pupil, then import their games. Each gets practice, insights and homework of their own.
pupil-name = Pupil’s name
add-pupil = Add pupil
name-missing = Type the pupil’s name first.
name-taken = You already have a pupil called { $name }.
no-games = No games yet. Add the names that they play under, and <a>import their games</a>.
unreviewed = Their games are not reviewed yet. <a>Review them in the library</a>.
reviewed-games =
    { $count ->
        [one] 1 reviewed game
       *[other] { $count } reviewed games
    }
trend = Trend
weakness = Biggest weakness
weakness-figures =
    { $habit }: { $times ->
        [one] once
       *[other] { $times } times
    }, and it { $games ->
        [0] has not cost a game yet
        [one] cost 1 game
       *[other] cost { $games } games
    }.
no-weakness = None has shown yet.
practice-figures = Tried { $tried } of { $all } exercises. To repeat today: { $due }.
set-homework = Set homework
edit = Names and settings
rename = Rename
remove = Remove pupil
remove-warning = This removes { $pupil }, with their names and homework results. Their games and attempts stay in the library.

## A result that has come in

result = Homework result
result-from = Result of “{ $title }” from { $pupil }
result-of = Result of “{ $title }”
filed = Filed under { $pupil }.
for-coach = This link is for the coach who set the homework. If that is you, say whose it is.
file-under = File under { $pupil }
file = File under a new pupil
instead-of = Better than { $move }:
remove-result = Remove result
remove-result-warning = This takes the result from { $pupil }. Opening its link again brings it back.
