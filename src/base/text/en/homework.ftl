### Exercises that travel as a link.

untitled = Find the better move
window-title = { $title } · Blunderscope
count =
    { $count ->
        [one] 1 exercise
       *[other] { $count } exercises
    }
for-pupil = For { $pupil }

## Making a set

new-set = New homework
purpose = Choose exercises, and send them as one link. They can be solved on a phone, put in a blog or printed.
title = Title
notes = Notes
names-pupil = Address it to { $pupil }
begun-for = This draft was begun for { $pupil }.
start-afresh = Clear the draft
which = Which mistakes
all-mistakes = All mistakes
choose-first = Choose the first { $count }
clear = Choose none
chosen = { $count } chosen
full = A set holds at most { $count } exercises.
none-offered = There is no exercise of this kind.
show-more = Show more
repeated = { $times } times
gone = An exercise whose game has changed or is gone
make = Make the link
searching = Finding every good move: { $done } of { $total }
none-holds = A deeper search found no clearly better move in these exercises. Choose others.
made = The link is ready.
left-out =
    { $count ->
        [one] 1 exercise is left out, since a deeper search did not bear its mistake out.
       *[other] { $count } exercises are left out, since a deeper search did not bear their mistakes out.
    }

## The sets that were made

sets = Homework that you have set
is-long = This link has { $count } characters, and some apps cut those of over { $limit }. Fewer exercises or shorter notes would shorten it.
copy-link = Copy link
open = Open
worksheet = Worksheet
embed = Embed
embed-title = Embed this homework
delete = Delete
delete-warning = This takes “{ $title }” from the list. Its link keeps working and filed results stay, but later ones no longer count as practice.

## Solving

start = Start
resume = Continue
overview = All exercises
exercise = Exercise { $number }
solved = Solved
solved-with-hint = Solved with a hint
solved-after = Solved after trying { $move }
unsolved-after = Tried { $move }, and did not solve it
# $line is the start of the combination.
solved-after-line = Found { $line }, tried { $move }, and then solved it
unsolved-after-line = Found { $line }, then tried { $move } and did not solve it
gave-up = Looked at the answer
not-answered = Not answered
score =
    { $solved } of { $total } solved without help{ $left ->
        [0] .
       *[other] , and { $left } not answered.
    }
first-go = Your first go is the one that counts.
hand-over = Start as someone else
hand-over-warning = This clears the answers on this device. Send their result link first.
send = Send your result
send-purpose = Send this link to your coach. Nothing leaves this device until you do.
your-name = Your name
result-link = Result link
copy-result = Copy result link
share-result = Share…
not-kept = This browser does not keep your answers, so send them before you leave the page.
made-with = Made with <a>Blunderscope</a>, which turns your own mistakes into exercises.

## On paper

print = Print
name-line = Name:
task = { side } played { $move }. Find a better move.
answers = Answers
