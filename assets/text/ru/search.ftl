gives = { $search }: { $result }
the-shortest = { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }, короче нельзя
stopped = Остановлен; лучшее — { $found }
stopped-with-none = Остановлен, маршрута пока нет
no-way-out = Выхода нет
too-long = { $found ->
        [one] { $found } минута
        [few] { $found } минуты
       *[other] { $found } минут
    }, а можно за { $shortest }
the-answer-is-hidden = Ответ скрыт
finish = Финиш
step = Шаг { $step }
