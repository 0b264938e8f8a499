take-key = Взять ключ
pull-lever = Переключить рычаг
minotaur-falls = Минотавр падает
boulder-falls = Валун падает
minotaur-on-plate = Минотавр прижимает плиту
boulder-on-plate = Валун прижимает плиту
minotaur-on-gate = Минотавр стоит на решётке
minotaur-on-boulder = Минотавр стоит на валуне
boulder-on-gate = Валун лежит на решётке
boulder-on-minotaur = Валун лежит на минотавре
boulder-on-boulder = Валун лежит на валуне
boulder-on-another-plate = Валун прижимает другую плиту
minotaur-falls-to = Минотавр падает на этаж { $floor }
boulder-falls-to = Валун падает на этаж { $floor }
lure = Заманить его { $way }
push = Толкнуть валун { $way }
make-for-the-exit = Идти к выходу
he-is-stuck = Он застрял
can-now-be-skipped = Этап «{ $milestone }» теперь можно обойти за { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }
now-in-every-escape = Этап «{ $milestone }» теперь не обойти
new-milestone = Новый этап: «{ $milestone }»
no-longer-needed = Этап «{ $milestone }» больше не нужен
