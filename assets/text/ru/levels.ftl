classics-name = Классика
lessons-name = Уроки
old-passages-name = Старые ходы

first-light-name = Первый луч
first-light-notes = Доведите фонарь до зелёной арки. Каждый ход занимает минуту.

the-ladder-name = Лестница
the-ladder-notes = Лестница ведёт вверх, а люк — вниз.

mind-the-door-name = Не загороди выход
mind-the-door-notes = Холодный кирпич, старое вино и ни души.
mind-the-door-hint = Шагните к валуну, чтобы толкнуть его.

corked-name = Пробка
corked-notes = Ход сужается, как горлышко бутылки.
corked-hint = Убрать валун из прохода можно, только подойдя к нему сбоку.

down-the-hatch-name = В люк!
down-the-hatch-notes = Сквозняк треплет свечи.
down-the-hatch-hint = Вы парите над люками, а валуны — нет.

tradesmen-only-name = Чёрный ход
tradesmen-only-notes = Сюда давно ничего не привозили.
tradesmen-only-hint = Один люк для валуна, другой для вас: посмотрите, куда ведёт каждый.

paperweight-name = Пресс-папье
paperweight-notes = Кто-то не поленился это запереть.
paperweight-hint = Решётка открыта, пока на плите что-то лежит.

near-miss-name = Чуть мимо
near-miss-notes = Где-то внизу капает вода.
near-miss-hint = Сбросьте валун туда, где за него ещё можно будет зайти.

makeweight-name = Довесок
makeweight-notes = Виноторговец всегда недоливал.
makeweight-hint = Вашего веса хватит для плиты, но лишь одна из них в шаге от решётки.

old-joists-name = Старые балки
old-joists-notes = Эти полы знавали века и получше.
old-joists-hint = Валун перекатится через люк, который уже заполнен.

last-orders-name = По последней
last-orders-notes = Погребщик давно ушёл домой.
last-orders-hint = Встаньте на плиту сами и толкайте. На валуне решётка не закроется.

the-best-bottles-name = Лучшие бутылки
the-best-bottles-notes = Виноторговец не доверял никому.
the-best-bottles-hint = На валуне решётка не закроется, но до плиты может добраться только один из двух.

the-last-drop-name = Последняя капля
the-last-drop-notes = Сюда редко заходят, и пыль лежит толстым слоем.
the-last-drop-hint = Закрытая решётка держит всё, что на ней лежит, пока не откроется.

second-pressing-name = Второй отжим
second-pressing-notes = В хорошем погребе ничего не пропадает.
second-pressing-hint = Один валун должен попасть в люк над решёткой, поэтому другой сначала заполнит для него люк, а потом пойдёт на плиту.

the-loft-key-name = Ключ от чердака
the-loft-key-notes = Садовник был человек осторожный.
the-loft-key-hint = Дверь открывается ключом с тем же знаком.

bull-headed-name = Упрям как бык
bull-headed-notes = Мох здесь вытоптал кто-то большой.
bull-headed-hint = Он идёт сначала на восток или запад, потом на север или юг, и никогда не отходит от вас.

light-feet-name = Лёгкая поступь
light-feet-notes = Среди корней кто-то фыркает.
light-feet-hint = Вам люк нипочём, а вот он тяжёлый.

let-him-lie-name = Не буди лихо
let-him-lie-notes = Стоит оставить его одного, и он храпит.
let-him-lie-hint = Он ходит, только пока вы на его этаже: оставьте его подальше от места, где спуститесь.

two-wells-name = Два колодца
two-wells-notes = Две шахты, и из обеих пахнет грибами.
two-wells-hint = Он перекроет лестницу того люка, в который упадёт, а одна из них вам нужна.

threshold-name = Порог
threshold-notes = Старая дверь, низковатая для рогов.
threshold-hint = Он не пройдёт даже в открытую дверь: приведите его к той её стороне, что вам не нужна.

the-pen-name = Загон
the-pen-notes = За стеной с вами в ногу стучат копыта.
the-pen-hint = Он свернёт в любой боковой ход, у которого вы остановитесь, но пробежит мимо, если догоняет вас.

the-cloister-name = Галерея
the-cloister-notes = Плющ годами обвивает эти стены круг за кругом.
the-cloister-hint = Оставьте его напротив двери, и он упрётся в неё, вместо того чтобы обойти.

root-cellar-name = Подпол
root-cellar-notes = Что попало в подпол, там и останется.
root-cellar-hint = Когда он упадёт, нижний этаж будет его, поэтому сначала заберите оттуда ключ.

out-of-step-name = Не в ногу
out-of-step-notes = Тяжёлая поступь и никакого чувства ритма.
out-of-step-hint = Его второй шаг должен прийтись на плиту: позовите его с другого места, чтобы сбить шаг.

toadstool-hall-name = Зал поганок
toadstool-hall-notes = В сыром конце коридора теснятся бледные шляпки.
toadstool-hall-hint = В погоне он наступит на плиту, если дать себе нужную фору.

downfall-name = Падение
downfall-notes = Самый глубокий корень склепа ждёт груза.
downfall-hint = Он должен упасть дважды, и каждый этаж — ваш обход для другого.

the-sluice-name = Заслонка
the-sluice-notes = Старая железная рукоять обросла инеем.
the-sluice-hint = Каждый шаг на рычаг открывает одну решётку и закрывает другую.

downstream-name = По течению
downstream-notes = В течение можно войти с любой стороны, а выйти — только куда оно несёт.

the-millrace-name = Мельничный ручей
the-millrace-notes = Одна и та же вода ходит по кругу годами.
the-millrace-hint = Шагните обратно в течение, и оно снова вынесет вас на рычаг.

mind-the-gap-name = Не оступитесь
mind-the-gap-notes = Из ямы можно только вниз.

the-far-bank-name = Тот берег
the-far-bank-notes = Между двумя льдинами бежит чёрная вода.
the-far-bank-hint = Валун может пересечь течение и вернуться, хотя вам придётся идти в обход.

the-spring-name = Родник
the-spring-notes = Холод ему, похоже, нипочём.
the-spring-hint = Он пойдёт против течения, если вы стоите у истока.

the-keepers-name = Стражи
the-keepers-notes = Обе решётки сразу они не открывают.
the-keepers-hint = На валуне решётка не закроется, но валун сначала надо к ней прикатить.

high-and-dry-name = На мели
high-and-dry-notes = Мокрые следы копыт, и все ведут к выходу.
high-and-dry-hint = Заманите его вверх по течению и оставьте подальше от рычага: время вам понадобится.

the-overflow-name = Перелив
the-overflow-notes = Сток булькает сам с собой в темноте.
the-overflow-hint = Одной плите нужен один валун, а второй просто мешает.

last-one-down-name = Кто последний
last-one-down-notes = Сток проглотил всё, кроме этих двоих.
last-one-down-hint = Яму заполняйте последней, а один валун толкните на течение, чтобы убрать с дороги другой.

the-lock-name = Шлюз
the-lock-notes = Его строили для барж.
the-lock-hint = Пропускайте его через решётки по одной и закрывайте за ним.

the-toll-house-name = Застава
the-toll-house-notes = Где-то над головой бормочет вода.
the-toll-house-hint = Один валун должен по очереди придержать две решётки, и первая из них — ваш путь назад от рычага.

the-thaw-name = Оттепель
the-thaw-notes = Весь лёд потрескивает. Что-то вот-вот не выдержит.
the-thaw-hint = Груз на плите отменяет действие рычага, а пустая плита его возвращает.

through-the-ring-name = Сквозь кольцо
through-the-ring-notes = Портал в ту же минуту переносит к порталу с тем же номером.

the-smithy-name = Кузница
the-smithy-notes = У кузнецов были свои тропы.
the-smithy-hint = Из портала можно выйти, даже если перед ним валун.

cold-ashes-name = Остывшая зола
cold-ashes-notes = Одна печь погасла, и в ней кто-то поселился.
cold-ashes-hint = В портале он вас не тронет, даже если вы окажетесь с ним рядом.

the-drop-name = Обвал
the-drop-notes = Над головой скрипит что-то тяжёлое.
the-drop-hint = Закрытая решётка — это пол, но только пока она закрыта.

counterweight-name = Противовес
counterweight-notes = Где-то в стене натягивается цепь.
counterweight-hint = Один валун может держать решётку закрытой, пока другой катится через люк над ней.

the-bellows-name = Мехи
the-bellows-notes = Здесь что-то дышит: вдох, выдох.
the-bellows-hint = Пропустите его через решётку и закройте её, чтобы он пошёл к вам не той дорогой.

the-cage-name = Клетка
the-cage-notes = Он спит над дверью.
the-cage-hint = Выпустить его придётся, так что найдите, где ещё его запереть, и запасной выход для себя.

the-stoke-hole-name = Кочегарка
the-stoke-hole-notes = Кочегар годами не покидал поста.
the-stoke-hole-hint = Прежде чем сбросить его, поставьте между вами валун, заприте его решёткой, а когда он должен пойти, оттолкните валун.

three-gates-name = Три решётки
three-gates-notes = Они ещё ни разу не были заодно.
three-gates-hint = Подпирать стоит только среднюю решётку, а к ней валуну надо пройти через первую.

four-pillars-name = Четыре колонны
four-pillars-notes = Зал подметён весь, кроме середины.
four-pillars-hint = Он остаётся там, где вы его оставили: оставьте его над решёткой.

the-quenching-room-name = Закалочная
the-quenching-room-notes = Холодное железо и запах старого пара.
the-quenching-room-hint = Рычаг закрывает путь назад к плите, а валун, который мог бы его придержать, должен упасть сквозь решётку.

the-apprentice-name = Подмастерье
the-apprentice-notes = Сердце кузни, и некому за ним следить.
the-apprentice-hint = Плита, которая его сбрасывает, — та самая, которую он должен для вас прижать.

his-house-name = Его дом
his-house-notes = И он дома.
his-house-hint = Он не умеет толкать валуны: поставьте один у входа в его коридор.

a-long-grudge-name = Старая обида
a-long-grudge-notes = Прощать он никогда не умел.
a-long-grudge-hint = Валуну нужно по чему-то перекатиться, а он как раз подходящего роста.

the-ossuary-name = Костница
the-ossuary-notes = Два тёмных зева, и кто-то ходит взад-вперёд.
the-ossuary-hint = Люка два, а он один, так что ему придётся заполнить их по очереди.

the-long-gallery-name = Длинная галерея
the-long-gallery-notes = Ничьи портреты и провалившийся пол.
the-long-gallery-hint = До плиты доберётся только он, и только если сначала заполнить люк.

the-undercellar-name = Нижний погреб
the-undercellar-notes = Там внизу пахнет соломой.
the-undercellar-hint = Заведите его в дальний конец коридора и перекройте коридор сверху.

restless-name = Непоседа
restless-notes = Он ни для кого не станет сидеть смирно.
restless-hint = Он сойдёт с нижней плиты за вами, если не запереть его там валуном.

after-you-name = Только после вас
after-you-notes = Вежливость здесь ничего не стоит.
after-you-hint = Валун у него на голове упадёт, как только он из-под него выйдет.

the-cold-larder-name = Холодная кладовая
the-cold-larder-notes = По этому полу волокли что-то тяжёлое.
the-cold-larder-hint = У валуна два дела: сначала заполнить люк, чтобы он перешёл, а потом лечь на плиту.

relief-watch-name = Смена караула
relief-watch-notes = Он спит у единственной двери.
relief-watch-hint = Передвиньте его, пока решётки закрыты, а потом выпустите, чтобы он сменил валун на плите.

the-third-plate-name = Третья плита
the-third-plate-notes = Он надёжно заперт. Пока что.
the-third-plate-hint = Три плиты и два валуна: встаньте на последнюю сами и выпустите недостающий груз.

daylight-name = Дневной свет
daylight-notes = Далеко вверху поёт птица.
daylight-hint = Люк глубиной в два этажа, одним валуном его не заполнить, так что на дно пойдёт он.

room-below-name = Место внизу
room-below-notes = Потолок в сторожке скрипит уже много лет.
room-below-hint = Куда упадёт валун с решётки и не помешает ли он вам там?

soft-landing-name = Мягкая посадка
soft-landing-notes = Башню строили вокруг колодца.
soft-landing-hint = Минотавр пролетел бы лишний этаж. Что может его остановить?

scaffolding-name = Леса
scaffolding-notes = Каменщики не оставили ничего, кроме башни.
scaffolding-hint = От валуна на плите нет толку валуну над ним.

the-understudy-name = Дублёр
the-understudy-notes = На лестнице всегда кто-то ждёт вашего места.
the-understudy-hint = Валун не может остаться на плите. Что займёт его место?

turn-about-name = По очереди
turn-about-notes = Пять этажей и два старых соседа.
turn-about-hint = Каждому валуну надо пересечь люк, а помочь может только другой.

the-back-stairs-name = Чёрная лестница
the-back-stairs-notes = Слуги знали в каждую комнату путь подлиннее.
the-back-stairs-hint = Валун перекроет любую лестницу, по которой упадёт: подумайте, кому спускаться первым.

order-of-rank-name = По старшинству
order-of-rank-notes = На этой лестнице важно, кто идёт первым.
order-of-rank-hint = Валун лежит на минотавре. Кто из них нужен внизу?

half-landing-name = Площадка
half-landing-notes = Здесь можно отдышаться между пролётами.
half-landing-hint = Следите, что держит каждая решётка, пока вы стоите на плите и когда сходите с неё.

one-good-turn-name = Услуга за услугу
one-good-turn-notes = В этой башне каждый на ком-то стоит.
one-good-turn-hint = Валуну надо пересечь люк, и минотавру тоже.

loose-boards-name = Шаткие доски
loose-boards-notes = Пол на чердаке не рассчитан на тяжести.
loose-boards-hint = Верхняя плита лежит над решёткой. Когда эта решётка закрыта?

the-treadmill-name = Беговое колесо
the-treadmill-notes = Кто-то же должен заводить башенные часы.
the-treadmill-hint = Не только вы можете встать на плиту или сойти с неё.

the-hat-stand-name = Вешалка
the-hat-stand-notes = Привратник у дверей башни не любит спешки.
the-hat-stand-hint = Что удержало бы валун, если бы минотавр из-под него вышел?

one-floor-below-name = Этажом ниже
one-floor-below-notes = Что бы вы тут ни делали, он слышит через потолок.
one-floor-below-hint = Валуну надо пересечь по люку на двух этажах, а минотавр всего один.

the-lamplighter-s-hall-name = Зал фонарщика
the-lamplighter-s-hall-notes = Три этажа, один фонарь, один кратчайший путь.

dungeon-master-name = Хозяин подземелья
dungeon-master-notes = Первый пример из олимпиадной задачи Dungeon Master.

sealed-in-name = Взаперти
sealed-in-notes = Второй пример из олимпиадной задачи: по диагонали ходить нельзя.

the-nearest-exit-name = Ближайший выход
the-nearest-exit-notes = Годится любой проход в границе. Какой ближе?

the-gatehouse-name = Сторожка
the-gatehouse-notes = Две караульни, и между ними нет двери.

the-sunken-chapel-name = Затонувшая часовня
the-sunken-chapel-notes = Четыре придела, и каждый отгорожен от нефа стеной.

six-pillars-name = Шесть колонн
six-pillars-notes = В каждом углу зала лестница, и ни одного указателя.

the-ice-well-name = Ледник
the-ice-well-notes = Колодец можно обойти кругом, но вход в него только сверху.

the-broken-stair-name = Разбитая лестница
the-broken-stair-notes = Когда-то она вилась до самого верха.

hollow-hill-name = Полый холм
hollow-hill-notes = Эти залы вымыла вода и не оставила указателей.

thirty-cubed-name = Тридцать в кубе
thirty-cubed-notes = Самый большой размер в задаче Dungeon Master. Попробуйте в темноте.

dead-weight-name = Мёртвый груз
dead-weight-notes = Наверху кто-то храпит, а решётка не двигалась годами.
dead-weight-hint = Двум плитам нужны два груза, а его можно привести.

the-long-way-up-name = Долгий путь наверх
the-long-way-up-notes = Выход прямо над головой, а вот путь к нему — нет.

the-first-touch-is-the-shortest-name = Первый — кратчайший
the-first-touch-is-the-shortest-notes = Клетки ждут в очереди; у каждой указаны строка и столбец. Ближние берём раньше, поэтому первый найденный путь к выходу — кратчайший.

reading-the-route-back-name = Маршрут с конца
reading-the-route-back-notes = Каждая клетка помнит, откуда в неё пришли. Идите по стрелкам от выхода — и получите маршрут в обратном порядке.

the-third-dimension-name = Третье измерение
the-third-dimension-notes = Клетки выше и ниже — тоже соседи, поэтому клетку задают этаж, строка и столбец. Путь по этажу 0 занимает десять минут. Кратчайший ли он?

where-depth-first-is-wrong-name = Где поиск в глубину ошибается
where-depth-first-is-wrong-notes = До выхода три хода. Поиск в глубину идёт в первый же проход и выдаёт первый найденный маршрут.

where-recursion-explodes-name = Где рекурсия взрывается
where-recursion-explodes-notes = Перебор всех путей верен, но забывает, где уже был. Угадайте, сколько раз он войдёт в эти 16 клеток, и перейдите в конец.

where-a-helps-name = Где A* помогает
where-a-helps-notes = A* прибавляет к расстоянию оценку: минуты до выхода, если бы не было скал. Первой берётся наименьшая сумма. Здесь оценка точна.

where-a-does-not-help-name = Где A* не помогает
where-a-does-not-help-notes = Оценка не учитывает скал и сначала заводит в тупик. A* всё равно прав, но шагов делает столько же, сколько поиск в ширину.

a-key-makes-a-new-wave-name = Ключ поднимает новую волну
a-key-makes-a-new-wave-notes = Клетка с ключом в руке — другое состояние, чем та же клетка без него, поэтому поиск идёт по своим следам.

the-blue-thread-name = Синяя нить
the-blue-thread-notes = Синяя линия — кратчайший маршрут. Идите по ней за золотом.

away-from-the-light-name = Прочь от света
away-from-the-light-notes = Выход за одной стеной. Повернитесь к нему спиной.

two-minutes-name = Две минуты
two-minutes-notes = Ровная дорога хороша. Одна лестница лучше.

nearest-daylight-name = Ближайший просвет
nearest-daylight-notes = Любая брешь во внешней стене — выход. Какая ближе?

the-red-ring-name = Красное кольцо
the-red-ring-notes = Дверь открывается ключом с тем же знаком. Ключи остаются у вас.

worth-the-walk-name = Крюк того стоит
worth-the-walk-notes = Есть открытая дорога и запертый короткий путь.

fool-s-gold-name = Не всё то золото
fool-s-gold-notes = Не за каждым ключом стоит идти.

one-opens-another-name = Один за другим
one-opens-another-notes = Один ключ на чердаке. Другой в погребе, за дверью.

either-door-name = Любая из двух
either-door-notes = Ближний ключ открывает дальнюю дорогу.

the-round-of-keys-name = Обход ключей
the-round-of-keys-notes = Четыре ключа, четыре двери. Постарайтесь не ходить по коридорам дважды.

no-way-back-name = Назад пути нет
no-way-back-notes = Ключ лежит ниже по течению. Найдите другую дорогу обратно.

the-whirlpool-name = Водоворот
the-whirlpool-notes = Выход прямо за спиной, против течения. Сойдите там, где вода спокойна.

the-long-fall-name = Долгое падение
the-long-fall-notes = Три ямы. Самая глубокая — не самая медленная.

sluice-gates-name = Шлюзы
sluice-gates-notes = Подо льдом — к ключу, а обратно — по течению.

in-the-way-name = На пути
in-the-way-notes = Мимо портала не пройти. Зато через него можно вернуться.

switchboard-name = Коммутатор
switchboard-notes = Четыре пары порталов, и одна ведёт в никуда.

the-far-portal-name = Дальний портал
the-far-portal-notes = Ближайший портал — не ближайший путь к выходу.

down-and-round-name = Вниз и кругом
down-and-round-notes = Вниз одной дорогой, обратно другой.

the-undercroft-name = Подземелье
the-undercroft-notes = Ключи, порталы, течения и яма — всё сразу.
