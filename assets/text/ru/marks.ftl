place = этаж { $floor }, строка { $row }, столбец { $column }
outside = Это за пределами подземелья.
refused = Это ход { $way } из клетки ({ $place }). { $why }
leap = Это прыжок из { $from } в { $to }, а они не соседние.
move-going = Ход { $next }: { $way }
cannot-be-made = Ход { $next } невозможен
move-jumps = Ход { $next }: прыжок
numbered-move = Ход { $next }
caught = Вас ловит минотавр.
crushed = На вас падает что-то тяжёлое.
move-is-fatal = Ход { $next } смертелен
wrong-turn-label = Ход { $number }: не туда
escapes-slowly = Он выводит за { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }, а кратчайший — за { $best }.
ends-near-an-exit = Он кончается в клетке ({ $place }), до выхода ещё { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }.
ends-trapped = Он кончается в клетке ({ $place }), откуда выхода нет.
ends = Он кончается в клетке ({ $place }).
wrong-turn = Ход { $number } ведёт не туда
leaves-the-route = Ход { $way } из клетки ({ $place }) уводит со всех кратчайших маршрутов. { $ending }
already-out = Уже снаружи
past-the-exit = Маршрут продолжается после выхода
surplus = Выход достигнут за { $made ->
        [one] { $made } ход
        [few] { $made } хода
       *[other] { $made } ходов
    }, а лишних ходов — { $more }.
shortest = Это кратчайший маршрут
escapes = Он выводит за { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }.
stops-here = Кончается здесь
stops-short = Маршрут не доходит до выхода
minutes-lost = +{ $minutes } мин
dig-here = Копайте здесь
stayed-shut = Так и не открылась
would-fall-at-once = Сразу упадёт
