why-not-go-straight = Why not go straight there?
back-to-the-route = Back to the route
as-quick = It is as quick as any.
slower = It takes { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }: { $more } more.
can-no-longer-happen = This can no longer happen: “{ $milestone }”.
dead-end = A dead end
no-move-leads-out = No move leads to the exit from here.
going-straight-works = Going straight works
going-straight-fails = Going straight fails
caught-at = At minute { $minute } the minotaur catches you.
crushed-at = At minute { $minute } something heavy falls on you.
gate-at = At minute { $minute } a shut gate is in the way.
door-at = At minute { $minute } a locked door is in the way.
minotaur-at = At minute { $minute } the minotaur is in the way.
boulder-at = At minute { $minute } a boulder is in the way, and cannot be pushed on.
shaft-at = At minute { $minute } a boulder blocks the shaft.
barred-at = At minute { $minute } the way is barred.
just-as-long = just as long
less-can-be-skipped = less can be skipped
more-can-be-skipped = more can be skipped
no-way-out = no way out
without-him = Without him: { $outcome }
without-it = Without it: { $outcome }
