idle = { $piece }: does not matter
opens-bypass = { $piece }: lets a milestone be skipped
closes-bypass = { $piece }: keeps a milestone from being skipped
minutes-without = { $piece }: { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } without it
trapped-without = { $piece }: no way out without it
too-open-without = { $piece }: too open to solve without it
pit-over-rock = A pit has only rock under it
can-get-stuck = A player can get stuck for good here
equal-routes = { $count } routes are equally short
unused-cells = { $cells ->
        [one] { $cells } cell is
       *[other] { $cells } cells are
    } on no shortest route
unused-and-useless-cells = { $cells ->
        [one] { $cells } cell is
       *[other] { $cells } cells are
    } on no shortest route, { $never } of them on no route at all
unused-shafts = { $shafts ->
        [one] { $shafts } shaft
       *[other] { $shafts } shafts
    } that no shortest route takes
too-many-pieces = The level is too large to try without each of its pieces
too-large = The level is too large for the other findings
about-shafts = Air above air is a shaft: a way up and down.
route-was-cut = That edit cut the route from { $before } minutes to { $after }
more-news = { $news }, and { $others ->
        [one] { $others } other milestone
       *[other] { $others } other milestones
    } changed too
undo-or-suggest = Click to undo it, or see Suggest.
click-to-undo-it = Click to undo it.
can-be-skipped = can be skipped
play-the-bypass = Play the route that skips it, in { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
idle-label = does not matter
bypass-label = opens a way round
minutes-label = { $minutes } min without
trapped-label = no way out without
over-rock = over rock
stuck = stuck
unused-shaft = unused shaft
they-part-here = they part here
shortcut = shortcut
dig-label = dig
remove-label = remove
dig-here = Dig here
wall-this-up = Wall this up
take-away = Take away: { $piece }
put = Put here: { $piece }
opens-a-way-out = Opens a way out, of { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
keeps-a-milestone = Keeps a milestone from being skipped
longer-route = Makes the route { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
deeper = Makes it deeper: { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
deeper-with-grade = Makes it deeper: { $grade }, { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
raises-a-doubt = Raises a doubt.
trying = Trying changes… { $percent }%
mend-first = First mend what Insight lists.
too-large-to-try = The level is too large to try changes in.
nothing-helps = No change of one cell helps.
nothing-tried-helps = None of the changes that there was time to try helps.
click-one = Click one to make it.
click-one-of-some = Click one to make it. There was not time to try every change.
