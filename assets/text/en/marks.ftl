place = floor { $floor }, row { $row }, column { $column }
outside = That is outside the dungeon.
refused = It goes { $way } from { $place }. { $why }
leap = It jumps from { $from } to { $to }, which is not next to it.
move-going = Move { $next }: { $way }
cannot-be-made = Move { $next } cannot be made
move-jumps = Move { $next } jumps
numbered-move = Move { $next }
caught = The minotaur catches you.
crushed = Something heavy falls on you.
move-is-fatal = Move { $next } is fatal
wrong-turn-label = Move { $number }: wrong turn
escapes-slowly = It escapes in { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }; the shortest takes { $best }.
ends-near-an-exit = It ends at { $place }, { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } from an exit.
ends-trapped = It ends at { $place }, and there is no way out from there.
ends = It ends at { $place }.
wrong-turn = Move { $number } is a wrong turn
leaves-the-route = Going { $way } from { $place } leaves every shortest route. { $ending }
already-out = Already out
past-the-exit = The route goes on past the exit
surplus = It is out after { $made ->
        [one] { $made } move
       *[other] { $made } moves
    }, and has { $more } more.
shortest = This is a shortest route
escapes = It escapes in { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
stops-here = Stops here
stops-short = The route stops short
minutes-lost = +{ $minutes } min
dig-here = Dig here
stayed-shut = Stayed shut
would-fall-at-once = Would fall at once
