dark-is-on = In the dark you see only what the lantern has seen.
the-lights-are-on = The lights are on.
only-looked-at = This was pasted in, and is only looked at. Go back to play.
run-goes-on = Your run goes on, { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } in. Restart to begin anew.
side-room-has-opened = A side room has opened. It is harder, and can wait.
next-place = The way leads on down. Next: { $place }.
next-place-and-tower = The way leads on down. Next: { $place }. The tower has opened too, at the top of the map.
choose-next-level-map = Choose your next level on the map.
place-the-start = This level has no start yet. Click a cell to place the start.
place-the-exit = This level has no exit yet. Click a cell to place the exit.
cannot-be-played = This level cannot be played yet. { $fault }.
editing-a-copy = This is a copy. The built-in level stays as it is.
cut-off = Cut off: { $lost }. Undo takes it back.
too-many-boulders = A level holds at most { $most } boulders. Take one away first.
select-something-first = Select something first.
would-not-fit = Turned, it would not fit in the level.
did-not-work = That did not work: { $error }.
more-levels = There are more levels here: the menu lists them.
came-in-a-code = This came in a code. The menu can keep it in My levels.
run-cannot-go-on = “{ $title }” has changed or moved, so that run cannot go on.
kept = Kept in My levels.
no-recovery-copy = No recovery copy can be written: { $error }. Save often.
unsaved-work-found = Unsaved work from last time was found. Open the menu to recover it.
saved = Saved { $name }
reloaded = Reloaded { $name }, which another program changed.
draft-is-kept = { $name } has changed but cannot be read, so your draft is kept: { $error }
as-it-was = { $name } has changed but cannot be read, so this is as it was before: { $error }
copied-block = Copied a block of { $size }
daily-result = Undercroft daily { $date } ({ $grade }): out in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, shortest { $shortest }. { $medal }.
daily-result-with-help = Undercroft daily { $date } ({ $grade }): out in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, shortest { $shortest }. { $medal }, assisted.
copied-result = Copied: { $line }
only-from-the-start = Only a run from the level's start can be copied.
copied-code = Copied a code of { $length ->
        [one] { $length } character
       *[other] { $length } characters
    }. A friend opens it by pasting it into Undercroft.
block-is-too-large = That block is larger than the level. Extend the level first.
copied-level = Copied the whole level. A friend can paste it into Undercroft.
exported = Exported { $path }
run-cannot-be-saved = Your run cannot be saved to { $folder }: { $error }.
newer-run = A run from a newer release is waiting in { $path }.
damaged-run = A kept run is damaged. What is left of it is in { $path }.
newer-work = Unsaved work from a newer release is waiting in { $path }.
damaged-copy = A recovery copy of unsaved work is damaged. What is left of it is in { $path }.
left-out = Left out { $name }: { $error }
only-the-first = Only the first { $levels } levels were opened.
rest-left-out = Dungeon { $number } and any after it were left out: { $error }
cannot-save = { $path } cannot be saved: { $error }.
file-is-unreadable = { $path } cannot be read: { $error }. It is left as it is, and changes made now will not be kept.
file-is-newer = { $path } is from a newer release. It is left as it is, and changes made now will not be kept.
file-was-set-aside = { $path } was damaged ({ $damage }), and is set aside as { $aside }.
file-is-damaged = { $path } is damaged ({ $damage }). It is left as it is, and changes made now will not be kept.
name-is-taken = There is already a { $name }
no-file-manager = no file manager could be started to show { $folder }
no-backup = its backup cannot be made: { $error }
job-failed = That failed because of a fault in Undercroft. Nothing has been changed.
gamepad-connected = { $name } is connected.
