why-not-go-straight = Почему не напрямик?
back-to-the-route = Назад к маршруту
as-quick = Так не дольше.
slower = Так выходит { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }: на { $more } больше.
can-no-longer-happen = Это уже невозможно: «{ $milestone }».
dead-end = Тупик
no-move-leads-out = Отсюда ни один ход не ведёт к выходу.
going-straight-works = Напрямик можно
going-straight-fails = Напрямик не выйдет
caught-at = На { $minute }-й минуте вас ловит минотавр.
crushed-at = На { $minute }-й минуте на вас падает что-то тяжёлое.
gate-at = На { $minute }-й минуте путь преграждает решётка.
door-at = На { $minute }-й минуте путь преграждает запертая дверь.
minotaur-at = На { $minute }-й минуте путь преграждает минотавр.
boulder-at = На { $minute }-й минуте мешает валун, и дальше его не толкнуть.
shaft-at = На { $minute }-й минуте шахту перекрывает валун.
barred-at = На { $minute }-й минуте путь закрыт.
just-as-long = время не изменится
less-can-be-skipped = обойти можно меньше
more-can-be-skipped = обойти можно больше
no-way-out = выхода нет
without-him = Без него: { $outcome }
without-it = Если убрать: { $outcome }
