chapter = Chapter { $number }  ·  { $escaped } of { $levels } escaped
side-room-is-locked = A side room. Escape the level that it opens off.
tower-is-locked = The tower opens when you reach the labyrinth.
level-is-locked = Escape one of the open levels to go further.
side-room = A harder side room
beacon = The beacon
tower-ending = There is no floor above this one. Tonight they will see you for miles.
daylight = Daylight
ending = You climb the last step, and the lantern goes pale in the morning.
back-to-the-map = Back to the map
build-your-own = Build your own
stay-a-while = Stay a while
all-escaped = You have escaped every level.
still-unescaped = Still unescaped: { $levels ->
        [one] { $levels } level
       *[other] { $levels } levels
    }.
medals = { $gold } gold, { $silver } silver and { $bronze } bronze.
in-the-cellars = It smells of old wine, and the door has shut behind you.
in-the-vault = Roots have broken in, and something heavy walks among them.
in-the-aqueduct = Under the ice the water still runs.
in-the-forge = Nobody tends these fires, and they have never gone out.
in-the-labyrinth = All of this was built for him.
in-the-tower = Open sky at last, and a long way for things to fall.
