so-far = { $minutes } so far
none-yet = none yet
none = none
running-the-other-searches = Running the other searches…
search-column = SEARCH
route-column = ROUTE
steps-column = STEPS
search-row = { $name }: { $route }, { $steps } steps
race-all-four = Race all four
floor-below = Floor below
floor-above = Floor above
choose-a-search = Choose a search to see it alone, in the dungeon.
about-breadth-first = Takes the nearest cells first, so the first exit it meets is the nearest.
about-depth-first = Runs on until it is stuck. It finds a way, but seldom the shortest.
every-path-was-stopped = Right in the end, but its steps explode: it was stopped at { $steps }.
about-every-path = Recursion that tries every path and keeps the best. Right, but slow.
about-a-star = Takes the least sum of the distance so far and a guess at the rest. Still exact.
waits-for-verdict = The search is played back once there is a verdict.
recording = Recording the search, to play it back… { $percent }%
about-the-race = Each takes up one cell a step. Fewer steps is faster, and a route may still be too long.
too-many-states = There are too many states to play back: the water stops after { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }.
comes-back = It tries every way that the pieces could stand, so it comes back to cells that are wet.
about-the-water = Water spreads a cell a minute. When it touches an exit, that minute is the answer.
filled-cells = The water filled { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    } and touched no exit.
touched-no-exit = The water touched no exit.
digging-would-do = Digging { $rocks ->
        [one] { $rocks } rock
       *[other] { $rocks } rocks
    } would do.
doors-stayed-shut = { $doors ->
        [one] { $doors } door
       *[other] { $doors } doors
    } stayed shut.
facts-are-hidden = These would give the answer away.
still-searching = Still searching…
shortest-routes = Shortest routes
within-reach = { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    } within reach.
only-the-nearest-exit = Too much can move to search past the nearest exit.
there-are-more = There are more: solve --explain lists them all.
rocks-to-dig = The fewest rocks to dig
shut-doors = Doors that stayed shut
never = never
exits = { $exits ->
        [one] { $exits } exit
       *[other] { $exits } exits
    }
still-dry = Still dry
out-of-reach = Out of reach of the start
from-the-start = { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } from the start
no-way-to-an-exit = No way to an exit
to-the-exit = { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } to the exit
water-came-in = The water came in heading { $way }
pieces-as-then = The pieces stand as they did then
drag-it = Drag it to solve again
on-the-route = On the route at minute { $minutes }
cell = Floor { $floor }, row { $row }, column { $column }
more = More
watch-the-search = Watch the search
water = Water
minutes-on-the-cells = Minutes on the cells
all-shortest-routes = All shortest routes
one-cell-at-a-time = One cell at a time
hide-the-answer = Hide the answer
compare-four-searches = Compare four searches
count-routes-and-exits = Count routes and exits
present-to-a-class = Present to a class
route-is-hidden = The route would give the answer away.
search-has-no-route = The search on show has found no route yet.
your-program-is-trapped = Your program: trapped
your-program = Your program: { $answer }
reached = Reached
distance = Distance
