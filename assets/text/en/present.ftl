play = Play
pause = Pause
to-the-start = To the start
step-back = Step back
step-on = Step on
to-the-end = To the end
faster = Faster
slower = Slower
one-floor-of = Floor { $floor }, one of { $floors }
later-distance = then { $minutes }
earlier-distance = was { $minutes }
taken = Taken
queue-is-too-long = Too many steps to list the queue
stack-empty = Stack: empty
stack = Stack: { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, the top on the right
queue-empty = Queue: empty
queue = Queue: { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
queue-with-front = Queue: { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, the front on the left
more-cards = { $cards } more
gone-back-from = gone back from
sum = sum { $sum }
code-breadth-first =
    queue the start at 0, mark it seen
    while the queue is not empty:
     take the front cell, at distance d
     if it is an exit, answer d
     for each neighbour not yet seen:
      mark it seen, queue it at d + 1
    answer Trapped!
code-with-arrows =
    queue the start at 0, mark it seen
    while the queue is not empty:
     take the front cell, at distance d
     if it is an exit, follow the arrows back
     for each neighbour not yet seen:
      mark it with an arrow, queue it at d + 1
    answer Trapped!
code-a-star =
    queue the start at 0, mark it seen
    while the queue is not empty:
     take the cell of least d + guess
     if it is an exit, answer d
     for each neighbour unseen, or now nearer:
      mark it seen, queue it at d + 1
    answer Trapped!
code-depth-first =
    visit(cell, d):
     if it is an exit, answer d
     mark the cell seen
     for each neighbour not yet seen:
      visit(neighbour, d + 1)
     go back; the cell stays marked
    answer Trapped!
code-every-path =
    visit(cell, d):
     if it is an exit, keep the least d
     mark the cell seen
     for each neighbour not yet seen:
      visit(neighbour, d + 1)
     unmark the cell, and go back
    answer the least d
begin = The queue holds only the start, at distance 0.
exit-on-a-path = The exit, at { $d }. The least so far is { $least }.
exit-is-nearest = The exit, at { $d }. Nothing in the queue is nearer.
exit = { $cell } is the exit, at { $d }.
begin-recursion = It begins at the start, at 0.
enter = On to { $cell }, at distance { $d }.
enter-again = On to { $cell }, at distance { $d }: visit number { $times }.
take = Take { $cell }, at distance { $d }.
take-with-key = Take { $cell } with the key, at distance { $d }.
take-with-guess = Take { $cell }: { $d } so far, and at least { $guess } to go.
between-cells = { " and " }
add-nothing = { $cell } has no new neighbour.
add = Add { $cells }, at distance { $d }.
add-with-key = Add { $cells }, at distance { $d }. With the key, every cell is new again.
add-exit = Add { $cells }, at distance { $d }. The exit is touched: no later way is shorter.
go-back = No way on. Back { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, to { $cell }.
reached-from = { $cell } was reached from { $parent }.
end = { $result }. The search took { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }.
steps = { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
how-to-change = Click to make or break a wall. Drag S or E.
key-route = the route
key-on-stack = on the stack
key-just-taken = just taken
key-just-added = just added
key-in-queue = in the queue
key-taken-earlier = taken earlier
key-here = here
key-left = just gone back from
key-finished = finished with
key-free = free to enter again
key-times = ×n: times entered
key-sum = 2+5: d + guess
key-ladder = ladder: a way up
key-hole = hole: a way down
key-holding = holding the key
key-waiting = queue or stack
key-searched = searched
key-entries = ×n entries
key-its-route = its route
done = done
searching = searching
race = Race
lesson = { $number } of { $lessons }: { $name }
stop-presenting = Stop presenting
next = Next
the-one-before = The one before
your-turn = Your turn
put-back = Put back
