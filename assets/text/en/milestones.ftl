take-key = Take the key
pull-lever = Pull the lever
minotaur-falls = The minotaur falls
boulder-falls = A boulder falls
minotaur-on-plate = The minotaur holds a plate
boulder-on-plate = A boulder holds a plate
minotaur-on-gate = The minotaur stands on a gate
minotaur-on-boulder = The minotaur stands on a boulder
boulder-on-gate = A boulder rests on a gate
boulder-on-minotaur = A boulder rests on the minotaur
boulder-on-boulder = A boulder rests on another
boulder-on-another-plate = A boulder holds another plate
minotaur-falls-to = The minotaur falls to floor { $floor }
boulder-falls-to = A boulder falls to floor { $floor }
lure = Lure him { $way }
push = Push a boulder { $way }
make-for-the-exit = Make for the exit
he-is-stuck = He is stuck
can-now-be-skipped = “{ $milestone }” can now be skipped, in { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
now-in-every-escape = “{ $milestone }” is now in every escape
new-milestone = New: “{ $milestone }”
no-longer-needed = “{ $milestone }” is no longer needed
