click-the-start = Щёлкните по старту на кубиках.
click-the-exit = Щёлкните по выходу на кубиках.
read-as-trapped = При таком прочтении выхода нет. Не перепутаны ли скала и проход?
read-as-escaped = При таком прочтении кратчайший путь занимает { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }.
down = Ниже
up = Выше
floor-of = Этаж { $floor } (верхний — { $top })
row-and-column = Строка { $row }, столбец { $column }.
how-to-zoom = Колесо — масштаб, перетаскивание — сдвиг
make-symbol = Считать { $symbol } за
size-in-cubes = Кубиков: { $size }.
how-it-was-read = Как это прочитано
place-the-ends = Старт и выход
correct-it = Исправить
how-this-was-read = Как прочитано: «{ $title }»
first-of = Это первый лабиринт из { $mazes }. Если изменить его, остальные не откроются.
a-guess = Это догадка: укажите внизу, что означает каждый символ.
edit-it = В редактор
click-places = Щелчок по кубикам ставит:
swap-rock-and-air = Поменять скалу и проход
ignore-its-grid = Без учёта сетки
paste-a-maze = Вставить лабиринт
what-to-paste = Уровень, код, олимпиадный тест, лабиринт из символов, матрица вместе с программой или маршрут по этому уровню. Текст можно править здесь.
too-long-to-show = Текст слишком длинный для показа: { $lines ->
        [one] { $lines } строка
        [few] { $lines } строки
       *[other] { $lines } строк
    }.
a-route = Это маршрут, он откроется в разборе.
paste-here = Щёлкните по полю и вставьте или введите текст.
in-doubt = { $doubt }. Исправьте или откройте, чтобы уточнить.
found = Подземелий: { $dungeons }. Размер первого: { $size }.
reading-the-file = Читаем файл…
