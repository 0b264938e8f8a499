stop = Stop
done = Done
show-me = Show me
none-goes-in = None goes in
ask-take = Click the cell that comes out of the queue next.
ask-add = { $cell } is taken. Click each cell that goes into the queue.
ask-distance = What is the distance of each new cell? Choose it at the bottom left.
ask-enter-with-floors = Click the cell that it enters next. It tries the sides clockwise from the top, then up and down.
ask-enter = Click the cell that it enters next. It tries the sides clockwise from the top.
ask-return = { $cell } has no way on. Go back: click the latest cell that still has one.
ask-parent = The exit is found. Read the route back: click the cell that { $cell } was reached from.
finished = You did it! The route takes { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }. Mistakes: { $mistakes }.
finished-trapped = You did it! There is no way out. Mistakes: { $mistakes }.
right = Your last answer was right.
tie = That would do too: the two are level. This search takes the front one, { $cell }.
shown = The last answer was { $answer }.
shown-none = None went in: that cell had no unseen neighbour.
rock = That is rock. The search never enters it.
not-in-queue = That cell is not in the queue. Choose among the cards.
not-the-front = Another cell went in on an earlier step. First in is first out.
not-the-least = Its sum is { $own }, and another cell's is { $least }.
not-a-neighbour = That is not one move from { $cell }.
barred = A move from { $cell } cannot end there now.
seen = That cell is marked as seen, so it is left alone.
missing = Look again: an open neighbour has no number yet.
wrong-distance = The cell that was taken is at { $taken }, and a neighbour is one move further.
tried-later = { $cell } comes earlier in that order, and is open and unseen.
not-on-stack = That cell is not on the stack. It goes back the way that it came.
dead-end = That cell has no unseen neighbour, so it goes further back.
too-far-back = Too far: a later cell still has an unseen neighbour.
not-the-parent = The arrow on { $cell } points elsewhere.
right-and-more = Right. Another cell goes in too.
