play-mode = Play
edit-mode = Edit
watch-mode = Watch
follow-mode = Follow
play-this-level = Play this level
watch-the-search = Watch the search find its route
view = View
choose-the-view = Choose the view
slice = Slice
floors = Floors
whole = Whole
first-person = First person
simplified = Simplified: its small turns are left out.
ties = The thin lines are just as short.
maze = Maze
maze-slider = How much of the maze is shown
exit-floor = Exit: floor { $floor }
name-and-floor = { $name }, floor { $floor }
exit-above = Exit, { $floors ->
        [one] { $floors } floor
       *[other] { $floors } floors
    } up
exit-below = Exit, { $floors ->
        [one] { $floors } floor
       *[other] { $floors } floors
    } down
searching = Searching… { $percent }%
not-finished-yet = Not finished yet
too-open-to-solve = Too open to solve
the-solver-has-failed = The solver has failed
no-way-out = No way out
way-out-takes = The way out takes { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
