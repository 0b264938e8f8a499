idle = { $piece }: ни на что не влияет
opens-bypass = { $piece }: позволяет обойти этап
closes-bypass = { $piece }: не даёт обойти этап
minutes-without = { $piece }: если убрать, { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }
trapped-without = { $piece }: если убрать, выхода нет
too-open-without = { $piece }: если убрать, слишком просторно для поиска
pit-over-rock = Под ямой только скала
can-get-stuck = Здесь можно застрять навсегда
equal-routes = Кратчайших маршрутов: { $count }
unused-cells = Клеток вне кратчайших маршрутов: { $cells }
unused-and-useless-cells = Клеток вне кратчайших маршрутов: { $cells }, из них вне любых: { $never }
unused-shafts = Шахт вне кратчайших маршрутов: { $shafts }
too-many-pieces = Уровень слишком велик, чтобы проверить его без каждого элемента
too-large = Для остальных проверок уровень слишком велик
about-shafts = Проход над проходом — это шахта: путь вверх и вниз.
route-was-cut = Правка сократила маршрут с { $before } до { $after } мин
more-news = { $news }; изменилось ещё этапов: { $others }
undo-or-suggest = Щёлкните, чтобы отменить, или откройте «Советы».
click-to-undo-it = Щёлкните, чтобы отменить.
can-be-skipped = можно обойти
play-the-bypass = Показать обход за { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }
idle-label = не влияет
bypass-label = даёт обход
minutes-label = без этого { $minutes } мин
trapped-label = без этого не выйти
over-rock = над скалой
stuck = тупик
unused-shaft = лишняя шахта
they-part-here = здесь расходятся
shortcut = срезка
dig-label = копать
remove-label = убрать
dig-here = Прокопать здесь
wall-this-up = Замуровать
take-away = Убрать: { $piece }
put = Поставить: { $piece }
opens-a-way-out = Открывает выход за { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }
keeps-a-milestone = Не даёт обойти этап
longer-route = Маршрут займёт { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }
deeper = Уровень станет сложнее: { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }.
deeper-with-grade = Уровень станет сложнее: { $grade }, { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }.
raises-a-doubt = Появится замечание.
trying = Пробуем изменения… { $percent }%
mend-first = Сначала исправьте то, что указано в «Анализе».
too-large-to-try = Уровень слишком велик, чтобы пробовать изменения.
nothing-helps = Изменение одной клетки не поможет.
nothing-tried-helps = Из того, что успели проверить, не помогает ничего.
click-one = Щёлкните, чтобы применить.
click-one-of-some = Щёлкните, чтобы применить. Проверить всё не хватило времени.
