next-goal = Дальше: { $goal }
pasted = Вставлено
with-help = С подсказкой
test = Проба
replay = Повтор
player = Игрок
restart = Заново
wait = Ждать
nudge = Намёк
hint = Подсказка
backward = назад
look-closer = Показать ближе
ask-again = Нажмите ещё раз, чтобы узнать ход.
level-is-trapped = С этого уровня выхода нет.
go-to-exit = Идите к отмеченному выходу.
go-to-lever = Переключите отмеченный рычаг.
go-to-plate = Идите к отмеченной плите.
go-to-key = Возьмите отмеченный ключ.
go-to-boulder = Встаньте на отмеченную клетку у валуна.
go-to-lure = Встаньте на отмеченную клетку и посмотрите, куда он пойдёт.
go-to-cell = Идите к отмеченной клетке.
caught = Вас поймал минотавр
crushed = Вас придавило сверху
stuck = Отсюда выхода нет
undo-moves = Отменить { $undos ->
        [one] { $undos } ход
        [few] { $undos } хода
       *[other] { $undos } ходов
    }
undo-that-move = Отменить ход
next-level = Дальше
to-the-map = На карту
another = Ещё один
step-outside = Выйти наружу
climb-to-the-roof = Подняться на крышу
escaped = Вы выбрались за { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }!
no-way-is-shorter = Быстрее не бывает.
can-be-done-in = Можно за { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }.
medal-with-help = { $medal } (с подсказкой).
medal = { $medal }.
playtest-has-no-medal = За пробную игру медалей нет.
replay-has-no-medal = За повтор медалей нет.
review = Разбор
copy-result = Копировать результат
they-escaped = Игрок выбрался за { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }.
they-died = Игрок погиб, пройдя { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }.
they-stopped = Игрок остановился, пройдя { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }.
they-took-no-hint = Без подсказок.
they-took-hints = Подсказки взяты в { $places ->
        [one] { $places } месте
        [few] { $places } местах
       *[other] { $places } местах
    }.
the-try-before = Предыдущая попытка
the-next-try = Следующая попытка
last-try = Попытка { $number } из { $tries }, последняя
try-taken-back = Попытка { $number } из { $tries }, отменена
too-much-can-move = Отсюда маршрут не найти: слишком многое может двигаться.
how-to-push = Перетащите валун, чтобы толкнуть его.
no-way-there = Открытого пути туда не видно.
first-step-is-fatal = Первый же шаг туда смертелен.
cannot-get-behind = Не зайти за валун, чтобы толкнуть его туда.
cannot-push = Туда его не толкнуть, или это опасно.
your-time = Ваше время
