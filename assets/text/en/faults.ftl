rock-in-the-way = There is rock in the way.
locked = Locked. Find the key with the same symbol.
against-the-current = This current only lets you go { $way }.
in-a-pit = The only way out of a pit is down.
gate-is-shut = The gate is shut. Gates swap at a lever, or while every plate is held down.
minotaur-in-the-way = The minotaur is in the way.
no-room-behind = There is no room behind the boulder.
boulder-is-barred = A boulder cannot be pushed into an exit, a door or a portal.
boulder-in-the-shaft = A boulder is in the way, and cannot be pushed up or down.
nothing-to-wait-for = There is nothing to wait for without a minotaur.
no-start = The level has no start
second-start = A second start
no-exit = The level has no exit
lone-portal = Portal { $digit } has no twin
third-portal = A third portal { $digit }
too-many-keys = With { $keys ->
        [one] { $keys } key
       *[other] { $keys } keys
    }, a level of this size is too large to search
too-many-keys-and-gates = With gates and { $keys ->
        [one] { $keys } key
       *[other] { $keys } keys
    }, a level of this size is too large to search
second-minotaur = A second minotaur
fifth-boulder = More than four boulders
minotaur-hangs = The minotaur has nothing under him, and would fall
boulder-hangs = A boulder has nothing under it, and would fall
too-large-for-heavy-things = With a minotaur or a boulder, a level can have at most 65,536 cells
too-open = The level is too open to solve: use fewer boulders, or less open floor
door-without-key = Door { $letter } has no key
gate-without-switch = The gate never moves: there is no lever or plate
lever-without-gate = The lever does nothing: there is no gate
plate-without-gate = The plate does nothing: there is no gate
closed-border = The border has no opening
trapped = No exit can be reached
trapped-by-minotaur = No exit can be reached: the minotaur catches or blocks you on every route
rocks-to-dig = No exit can be reached without digging { $rocks ->
        [one] { $rocks } rock
       *[other] { $rocks } rocks
    }
sealed-pocket = A sealed pocket of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
more-pockets = { $pockets ->
        [one] { $pockets } more sealed pocket
       *[other] { $pockets } more sealed pockets
    }
unknown-place = The theme is not one that this release knows
size-is-empty = A level needs at least one floor, one row and one column.
side-is-too-long = A level can have at most { $most } cells a side.
too-many-cells = A level can have at most { $most } cells.
no-room = The size leaves no room for that. Ask for a larger size.
no-room-for-keys = The size leaves no room for { $keys ->
        [one] { $keys } key that is
       *[other] { $keys } keys that are
    } really needed. Ask for a larger size or fewer keys.
ask-for-fewer-keys = That is too many keys for a level of that size. Ask for fewer.
trapped-with-minutes = Ask for minutes or for a trap, not both.
minutes-not-found = No escape of { $least } to { $most } minutes was found; the closest takes { $closest }. Change the minutes or the size. Mazes give the longest routes.
minutes-out-of-reach = With that size and those keys an escape takes from { $least } to { $most } minutes. Change the minutes or the size.
nothing-moves = Those pieces alone make a maze and no puzzle. Add the minotaur, boulders or levers.
grade-not-found = No puzzle of that grade was found that needs all its pieces. Ask for fewer kinds of piece, or an easier grade.
