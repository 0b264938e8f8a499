name-the-pack = The new pack's name, then Enter
how-to-arrange = Click a level to play it. Drag it to change the order, or onto a pack to move it there.
nothing-yet = Nothing here yet. The levels that you save appear here, and a folder of them is a pack.
new-level-in-pack = New level in this pack
new-pack = New pack
open-a-folder = Open a folder…
show-in-folder = Show in folder
your-folder = Your folder
play-these-in-order = Play these in order
copy-their-code = Copy their code
recent = Recent
edit = Edit
play = Play
more-for = More for { $name }
new-name = A new name, then Enter
rename-the-file = Rename the file
duplicate = Duplicate
move-up = Move up
move-down = Move down
delete = Delete
move-to-your-folder = Move to your folder
move-to = Move to { $pack }
empty-pack = An empty pack: drag a level here
pack-of = A pack of { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }
unreadable = It cannot be read
shortest = Shortest { $minutes } min
not-yet-escaped = Not yet escaped
your-best-min = Your best { $minutes } min
