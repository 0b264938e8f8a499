close = Close
cancel = Cancel
save = Save
save-as = Save as…
discard = Discard
not-now = Not now
export = Export
nothing-exported = Nothing was exported
delete-is-final = This cannot be undone, and takes the backup too. A pack is deleted only when it is empty.
ask-to-delete = Delete { $name }?
delete = Delete
keep-it = Keep it
no-code = No code was made
renaming-is-needed = A pack is played in the order of its file names, so this renames { $files ->
        [one] { $files } file
       *[other] { $files } files
    } in { $folder }.
rename-these-files = Rename these files?
rename = Rename
save-before-quitting = Save your level before quitting?
save-before-opening = Save your level before opening another?
file-is-gone = “{ $title }” was in a file that is no longer there. Unless you save, that work is lost.
in-no-file = “{ $title }” is not saved in any file. Unless you save, that work is lost.
has-changes = “{ $title }” has changes that are not saved. Unless you save, that work is lost.
that-cannot-be-opened = That cannot be opened
mend-it = Mend it in the editor
pack-exists = My levels has a pack called “{ $name }” already. An update puts that one aside, in the folder .earlier.
update = Update
keep-both = Keep both
update-your-pack = Update your pack?
code-holds-level = This code holds the level “{ $title }”. You can play it either way.
code-holds-pack = This code holds the pack “{ $name }”, of { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }. You can play it either way.
ask-to-keep = Keep it in My levels?
keep = Keep
not-kept = It was not kept
recover-without-file =
    “{ $title }”, { $size }, last changed { $when }, was not saved when Undercroft closed.
    It was never saved to a file.
recover-with-file =
    “{ $title }”, { $size }, last changed { $when }, was not saved when Undercroft closed.
    Its file is { $path }
recover-with-changed-file =
    “{ $title }”, { $size }, last changed { $when }, was not saved when Undercroft closed.
    Its file is { $path }
    That file may hold newer work, so saving will ask first.
recover = Recover
recover-unsaved-work = Recover unsaved work?
show-the-route = Show the route?
route-is-the-answer = It gives the answer away, and the medal for this run will be hollow.
show-it = Show it
not-yet = Not yet
saving-drops-the-comments = Saving drops the comments
has-comments = { $name } has comments that the editor cannot keep. The backup, { $name }.bak, holds them until the next save.
the-file-has-changed = The file has changed
another-version = { $name } is not the version that you began from. Saving replaces it, and keeps it as { $name }.bak.
save-anyway = Save anyway
save-the-level = Save the level
not-replaced = { $name } is a maze in another format, so it is not replaced with RON.
choose-another-name = Choose another name
cannot-be-written = { $path } cannot be written: { $error }. Your draft is still here, and any older file is as it was.
not-saved = The level was not saved
changed-elsewhere = Another program has changed { $name }, and you have unsaved edits. Undo brings yours back after a reload.
reload = Reload
keep-mine = Keep mine
not-judge-text = It cannot be written as judge text
export-the-level = Export the level
not-exported = The level was not exported
