play-mode = Игра
edit-mode = Редактор
watch-mode = Поиск
follow-mode = По маршруту
play-this-level = Играть на этом уровне
watch-the-search = Посмотреть, как поиск находит маршрут
view = Вид
choose-the-view = Выбрать вид
slice = Срез
floors = Этажи
whole = Целиком
first-person = От первого лица
simplified = Упрощён: мелкие повороты не показаны.
ties = Тонкие линии — такие же короткие.
maze = Стены
maze-slider = Насколько виден лабиринт
exit-floor = Выход: этаж { $floor }
name-and-floor = { $name }, этаж { $floor }
exit-above = Выход на { $floors ->
        [one] { $floors } этаж
        [few] { $floors } этажа
       *[other] { $floors } этажей
    } выше
exit-below = Выход на { $floors ->
        [one] { $floors } этаж
        [few] { $floors } этажа
       *[other] { $floors } этажей
    } ниже
searching = Поиск… { $percent }%
not-finished-yet = Ещё не готов
too-open-to-solve = Слишком просторно
the-solver-has-failed = Сбой поиска
no-way-out = Не выбраться
way-out-takes = Можно выйти за { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }
