play = Пуск
pause = Пауза
to-the-start = В начало
step-back = Шаг назад
step-on = Шаг вперёд
to-the-end = В конец
faster = Быстрее
slower = Медленнее
one-floor-of = Этаж { $floor }, всего { $floors }
later-distance = затем { $minutes }
earlier-distance = было { $minutes }
taken = Взята
queue-is-too-long = Шагов слишком много, чтобы показать очередь
stack-empty = Стек пуст
stack = Стек: { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[other] { $cells } клеток
    }, вершина справа
queue-empty = Очередь пуста
queue = Очередь: { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[other] { $cells } клеток
    }
queue-with-front = Очередь: { $cells ->
        [one] { $cells } клетка
        [few] { $cells } клетки
       *[other] { $cells } клеток
    }, начало слева
more-cards = ещё { $cards }
gone-back-from = откат
sum = сумма { $sum }
code-breadth-first =
    старт — в очередь, d = 0, отметить
    пока очередь не пуста:
     взять первую клетку, её расстояние d
     если это выход, ответ: d
     для каждого неотмеченного соседа:
      отметить, добавить в очередь с d + 1
    ответ: выхода нет
code-with-arrows =
    старт — в очередь, d = 0, отметить
    пока очередь не пуста:
     взять первую клетку, её расстояние d
     если это выход, идти назад по стрелкам
     для каждого неотмеченного соседа:
      отметить стрелкой, в очередь с d + 1
    ответ: выхода нет
code-a-star =
    старт — в очередь, d = 0, отметить
    пока очередь не пуста:
     взять клетку с наименьшим d + оценка
     если это выход, ответ: d
     для каждого соседа, нового или ставшего ближе:
      отметить, добавить в очередь с d + 1
    ответ: выхода нет
code-depth-first =
    обход(клетка, d):
     если это выход, ответ: d
     отметить клетку
     для каждого неотмеченного соседа:
      обход(сосед, d + 1)
     вернуться; отметка остаётся
    ответ: выхода нет
code-every-path =
    обход(клетка, d):
     если это выход, запомнить наименьшее d
     отметить клетку
     для каждого неотмеченного соседа:
      обход(сосед, d + 1)
     снять отметку и вернуться
    ответ: наименьшее d
begin = В очереди только старт, его расстояние 0.
exit-on-a-path = Выход, расстояние { $d }. Наименьшее пока { $least }.
exit-is-nearest = Выход, расстояние { $d }. Ближе в очереди ничего нет.
exit = { $cell } — выход, расстояние { $d }.
begin-recursion = Начинаем со старта, расстояние 0.
enter = Идём в { $cell }, расстояние { $d }.
enter-again = Идём в { $cell }, расстояние { $d }: уже в { $times }-й раз.
take = Берём { $cell }, расстояние { $d }.
take-with-key = Берём { $cell } с ключом, расстояние { $d }.
take-with-guess = Берём { $cell }: пройдено { $d }, осталось не меньше { $guess }.
between-cells = { " и " }
add-nothing = У { $cell } нет новых соседей.
add = Добавляем { $cells }, расстояние { $d }.
add-with-key = Добавляем { $cells }, расстояние { $d }. С ключом все клетки снова новые.
add-exit = Добавляем { $cells }, расстояние { $d }. Выход найден: короче пути уже не будет.
go-back = Дальше пути нет. Назад на { $cells ->
        [one] { $cells } клетку
        [few] { $cells } клетки
       *[other] { $cells } клеток
    }, в { $cell }.
reached-from = В { $cell } пришли из { $parent }.
end = { $result }. Поиск занял { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[other] { $steps } шагов
    }.
steps = { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[other] { $steps } шагов
    }
how-to-change = Щелчок ставит или убирает стену. Старт S и выход E можно перетаскивать.
key-route = маршрут
key-on-stack = в стеке
key-just-taken = только что взята
key-just-added = только что добавлена
key-in-queue = в очереди
key-taken-earlier = взята раньше
key-here = здесь
key-left = откат
key-finished = пройдена
key-free = можно войти снова
key-times = ×n: сколько раз входили
key-sum = 2+5: d + оценка
key-ladder = лестница: вверх
key-hole = люк: вниз
key-holding = с ключом
key-waiting = очередь или стек
key-searched = просмотрено
key-entries = ×n посещений
key-its-route = найденный путь
done = готово
searching = ищет
race = Гонка
lesson = { $number } из { $lessons }. { $name }
stop-presenting = Закончить показ
next = Дальше
the-one-before = Предыдущий
your-turn = Ваш ход
put-back = Как было
