next-goal = Next: { $goal }
pasted = Pasted
with-help = With help
test = Test
replay = Replay
player = Player
restart = Restart
wait = Wait
nudge = Nudge
hint = Hint
backward = back
look-closer = Look closer
ask-again = Ask again for a move.
level-is-trapped = There is no way out of this level.
go-to-exit = Make for the marked exit.
go-to-lever = Pull the marked lever.
go-to-plate = Make for the marked plate.
go-to-key = Fetch the marked key.
go-to-boulder = Get to the marked cell, by the boulder.
go-to-lure = Go to the marked cell, and see where it draws him.
go-to-cell = Make for the marked cell.
caught = The minotaur has caught you
crushed = You were crushed from above
stuck = There is no way out from here
undo-moves = Undo { $undos ->
        [one] { $undos } move
       *[other] { $undos } moves
    }
undo-that-move = Undo that move
next-level = Next level
to-the-map = To the map
another = Another
step-outside = Step outside
climb-to-the-roof = Climb to the roof
escaped = You escaped in { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }!
no-way-is-shorter = No way is shorter.
can-be-done-in = It can be done in { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
medal-with-help = { $medal }, with help.
medal = { $medal }.
playtest-has-no-medal = A playtest earns no medal.
replay-has-no-medal = A replay earns no medal.
review = Review
copy-result = Copy result
they-escaped = They escaped in { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
they-died = Their run ends fatally, after { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
they-stopped = They stopped after { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
they-took-no-hint = They took no hint.
they-took-hints = They took a hint in { $places ->
        [one] { $places } place
       *[other] { $places } places
    }.
the-try-before = The try before
the-next-try = The next try
last-try = Try { $number } of { $tries }, the last
try-taken-back = Try { $number } of { $tries }, taken back
too-much-can-move = From here the route is out of reach: too much can move.
how-to-push = Drag a boulder to push it.
no-way-there = No open way in sight leads there.
first-step-is-fatal = The first step that way would be fatal.
cannot-get-behind = You cannot get behind it, to push it that way.
cannot-push = It cannot be pushed that way, or not safely.
your-time = You
