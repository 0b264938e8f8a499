so-far = пока { $minutes }
none-yet = пока нет
none = нет
running-the-other-searches = Идут остальные поиски…
search-column = ПОИСК
route-column = МИНУТ
steps-column = ШАГОВ
search-row = { $name }: маршрут { $route }, шагов { $steps }
race-all-four = Гонка всех четырёх
floor-below = Этаж ниже
floor-above = Этаж выше
choose-a-search = Выберите поиск, чтобы увидеть его в подземелье.
about-breadth-first = Берёт сначала ближние клетки, поэтому первый найденный выход — ближайший.
about-depth-first = Идёт вперёд, пока не упрётся. Путь находит, но редко кратчайший.
every-path-was-stopped = В итоге верно, но шагов слишком много: остановлен на шаге { $steps }.
about-every-path = Рекурсия перебирает все пути и запоминает лучший. Верно, но медленно.
about-a-star = Берёт клетку с наименьшей суммой пройденного пути и оценки остатка. Ответ точный.
waits-for-verdict = Поиск будет показан, когда появится ответ.
recording = Поиск записывается для показа… { $percent }%
about-the-race = Шаг поиска — одна клетка. Меньше шагов — быстрее поиск, но маршрут может выйти длиннее.
too-many-states = Состояний слишком много для показа: вода остановится через { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[other] { $steps } шагов
    }.
comes-back = Поиск перебирает все расстановки, поэтому возвращается на уже залитые клетки.
about-the-water = За минуту вода проходит клетку. Ответ — время, за которое она дойдёт до выхода.
filled-cells = Вода залила { $cells ->
        [one] { $cells } клетку
        [few] { $cells } клетки
       *[other] { $cells } клеток
    } и не дошла до выхода.
touched-no-exit = Вода не дошла до выхода.
digging-would-do = Достаточно прокопать { $rocks ->
        [one] { $rocks } клетку
        [few] { $rocks } клетки
       *[other] { $rocks } клеток
    }.
doors-stayed-shut = Закрытых дверей осталось: { $doors }.
facts-are-hidden = Это выдало бы ответ.
still-searching = Поиск ещё идёт…
shortest-routes = Кратчайших маршрутов
within-reach = Достижимо клеток: { $cells }.
only-the-nearest-exit = Слишком многое может двигаться, чтобы искать дальше ближайшего выхода.
there-are-more = Есть и другие: полный список даёт solve --explain.
rocks-to-dig = Где прокопать
shut-doors = Двери, оставшиеся закрытыми
never = никогда
exits = { $exits ->
        [one] { $exits } выход
        [few] { $exits } выхода
       *[other] { $exits } выходов
    }
still-dry = Пока сухо
out-of-reach = От старта не дойти
from-the-start = { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    } от старта
no-way-to-an-exit = До выхода не дойти
to-the-exit = { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    } до выхода
water-came-in = Вода пришла, двигаясь { $way }
pieces-as-then = Всё расставлено, как было тогда
drag-it = Перетащите, чтобы решить заново
on-the-route = На маршруте в минуту: { $minutes }
cell = Этаж { $floor }, строка { $row }, столбец { $column }
more = Ещё
watch-the-search = Показать ход поиска
water = Вода
minutes-on-the-cells = Минуты на клетках
all-shortest-routes = Все кратчайшие маршруты
one-cell-at-a-time = По одной клетке
hide-the-answer = Скрыть ответ
compare-four-searches = Сравнить четыре поиска
count-routes-and-exits = Число маршрутов и выходов
present-to-a-class = Показ для класса
route-is-hidden = Маршрут выдал бы ответ.
search-has-no-route = Этот поиск ещё не нашёл маршрута.
your-program-is-trapped = Ваша программа: выхода нет
your-program = Ваша программа: { $answer }
reached = Клеток
distance = Глубина
