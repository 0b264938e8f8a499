click-the-start = Click the start on the cubes.
click-the-exit = Click the exit on the cubes.
read-as-trapped = Read like this, it has no way out. Are rock and air the right way round?
read-as-escaped = Read like this, the shortest way out takes { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
down = Down
up = Up
floor-of = Floor { $floor } (the top is { $top })
row-and-column = Row { $row }, column { $column }.
how-to-zoom = Scroll to zoom, drag to move
make-symbol = Make { $symbol }
size-in-cubes = { $size } cubes.
how-it-was-read = How it was read
place-the-ends = Place the ends
correct-it = Correct it
how-this-was-read = How “{ $title }” was read
first-of = This is the first of { $mazes } mazes. If you change it, the others are left out.
a-guess = This is a guess: choose below what each symbol is.
edit-it = Edit it
click-places = A click on the cubes places:
swap-rock-and-air = Swap rock and air
ignore-its-grid = Ignore its grid
paste-a-maze = Paste a maze
what-to-paste = A level, a share code, a judge file, a maze drawn in text, a matrix with the code around it, or a route through this level. You can edit it here.
too-long-to-show = The text is too long to show: { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    }.
a-route = A route, which opens in the review.
paste-here = Click the box, then paste or type.
in-doubt = { $doubt }. Correct it, or open it to say which.
found = { $dungeons ->
        [one] { $dungeons } dungeon,
       *[other] { $dungeons } dungeons, the first
    } { $size }.
reading-the-file = Reading the file…
