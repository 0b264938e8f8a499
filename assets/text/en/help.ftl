how-it-works = How it works
basics = Each move takes a minute: north, south, east, west, up or down. Drag to turn, Shift-drag to pan, scroll or pinch to zoom.
pieces = The pieces
keys = The keys
gamepad = A gamepad
gamepad-note = The arrows are the D-pad or the left stick. LS and RS are the sticks, pressed in. Next level and Review come after an escape. In menus, A chooses and B goes back.
