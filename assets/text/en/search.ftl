gives = { $search }: { $result }
the-shortest = { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }, the shortest
stopped = Stopped; its best is { $found }
stopped-with-none = Stopped, with no route yet
no-way-out = No way out
too-long = { $found ->
        [one] { $found } minute
       *[other] { $found } minutes
    }, but { $shortest } would do
the-answer-is-hidden = The answer is hidden
finish = The finish
step = Step { $step }
