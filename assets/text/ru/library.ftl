name-the-pack = Имя нового набора, затем Enter
how-to-arrange = Щёлкните по уровню, чтобы играть. Перетащите его, чтобы изменить порядок или перенести в набор.
nothing-yet = Пока пусто. Здесь появятся сохранённые уровни, а папка с ними — это набор.
new-level-in-pack = Новый уровень в наборе
new-pack = Новый набор
open-a-folder = Открыть папку…
show-in-folder = Показать в папке
your-folder = Ваша папка
play-these-in-order = Играть по порядку
copy-their-code = Копировать их код
recent = Недавние
edit = Править
play = Играть
more-for = Ещё: { $name }
new-name = Новое имя, затем Enter
rename-the-file = Переименовать файл
duplicate = Дублировать
move-up = Выше
move-down = Ниже
delete = Удалить
move-to-your-folder = Перенести в вашу папку
move-to = Перенести в «{ $pack }»
empty-pack = Пустой набор: перетащите сюда уровень
pack-of = Набор: { $levels ->
        [one] { $levels } уровень
        [few] { $levels } уровня
       *[other] { $levels } уровней
    }
unreadable = Не читается
shortest = Минимум { $minutes } мин
not-yet-escaped = Ещё не пройден
your-best-min = Рекорд: { $minutes } мин
