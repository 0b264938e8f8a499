classics-name = 经典
lessons-name = 课程
old-passages-name = 旧日通道

first-light-name = 初见微光
first-light-notes = 操控提灯走到绿色拱门。每走一步用一分钟。

the-ladder-name = 梯子
the-ladder-notes = 梯子通往上一层，洞口通往下一层。

mind-the-door-name = 巨石挡道
mind-the-door-notes = 冰冷的砖墙，陈年的酒，四下无人。
mind-the-door-hint = 朝巨石走过去，它就会滚动。

corked-name = 瓶塞
corked-notes = 通道越来越窄，像个瓶颈。
corked-hint = 只有从侧面推，巨石才能离开通道。

down-the-hatch-name = 滚下洞去
down-the-hatch-notes = 一阵穿堂风吹得烛火直晃。
down-the-hatch-hint = 你能飘过洞口，巨石可不行。

tradesmen-only-name = 货运通道
tradesmen-only-notes = 已经很久没人来送货了。
tradesmen-only-hint = 一个洞给巨石，一个洞给你，看清它们各通向哪里。

paperweight-name = 镇纸
paperweight-notes = 有人特意把这里锁了起来。
paperweight-hint = 只要压板上有东西，闸门就一直开着。

near-miss-name = 差之毫厘
near-miss-notes = 下面某处在滴水。
near-miss-hint = 让巨石落在你还能绕到它后面的地方。

makeweight-name = 凑分量
makeweight-notes = 这个酒商总是缺斤短两。
makeweight-hint = 你的分量足以压住压板，但只有一块压板离闸门一步之遥。

old-joists-name = 朽梁
old-joists-notes = 这些地板早已不复当年。
old-joists-hint = 洞口填满之后，巨石就能从上面滚过去。

last-orders-name = 最后一杯
last-orders-notes = 看酒窖的人早就回家了。
last-orders-hint = 自己站到压板上再推。闸门里有巨石时关不上。

the-best-bottles-name = 珍藏
the-best-bottles-notes = 酒商谁也不信。
the-best-bottles-hint = 闸门里有巨石时关不上，但两块巨石中只有一块到得了压板。

the-last-drop-name = 最后一滴
the-last-drop-notes = 很少有人来，灰尘积得很厚。
the-last-drop-hint = 关着的闸门能托住上面的东西，直到它打开。

second-pressing-name = 二次压榨
second-pressing-notes = 好酒窖里没有一样东西会浪费。
second-pressing-hint = 一块巨石必须到达闸门上方的洞口，所以另一块要先替它填洞，再去压板。

the-loft-key-name = 阁楼钥匙
the-loft-key-notes = 园丁是个细心的人。
the-loft-key-hint = 图案相同的钥匙才能打开门。

bull-headed-name = 牛脾气
bull-headed-notes = 这里的苔藓被某个大家伙踩平了。
bull-headed-hint = 他先走东西再走南北，而且从不远离你。

light-feet-name = 脚步轻轻
light-feet-notes = 树根之间有什么在喷鼻息。
light-feet-hint = 洞口对你不算什么，可他很重。

let-him-lie-name = 别吵醒他
let-him-lie-notes = 只要没人理他，他就打起呼噜。
let-him-lie-hint = 只有你和他同层时他才会动，所以把他留在离你下来的位置很远的地方。

two-wells-name = 两口井
two-wells-notes = 两个竖井，都飘着蘑菇味。
two-wells-hint = 他掉进哪个洞就会堵住哪架梯子，而其中一架你用得着。

threshold-name = 门槛
threshold-notes = 一扇旧门，矮得过不了牛角。
threshold-hint = 门开着他也过不去，所以把他引到你用不着的那一侧。

the-pen-name = 牛栏
the-pen-notes = 墙后的蹄声一直跟着你。
the-pen-hint = 你停在哪条岔道旁，他就拐进哪条；但追赶你时，他会跑过头。

the-cloister-name = 回廊
the-cloister-notes = 常春藤年复一年地绕着这些墙。
the-cloister-hint = 让他和门排成一线，他就会撞在门上，而不会绕过去。

root-cellar-name = 菜窖
root-cellar-notes = 进了地窖的东西就别想出来。
root-cellar-hint = 他掉下去之后，下层就是他的了，所以先去拿钥匙再让他掉。

out-of-step-name = 踩错拍子
out-of-step-notes = 脚步沉重，毫无节奏感。
out-of-step-hint = 他的第二步必须落在压板上，所以换个地方引他，改变他的步点。

toadstool-hall-name = 毒菇厅
toadstool-hall-notes = 通道潮湿的尽头挤满了苍白的菌伞。
toadstool-hall-hint = 只要你领先的距离合适，他追你时就会踩到压板。

downfall-name = 一落再落
downfall-notes = 地宫最深的根在等一个重物。
downfall-hint = 他得掉两次，每一层都是你在另一层绕开他的路。

the-sluice-name = 水闸
the-sluice-notes = 旧铁把手上结了一层霜。
the-sluice-hint = 每踩一次拉杆，就会打开一道闸门，关上另一道。

downstream-name = 顺流而下
downstream-notes = 水流从哪边都能进，但只能顺着流向离开。

the-millrace-name = 磨坊水渠
the-millrace-notes = 同一股水已经转了许多年。
the-millrace-hint = 退回水流里，它会再把你送到拉杆上。

mind-the-gap-name = 小心脚下
mind-the-gap-notes = 陷坑只能往下离开。

the-far-bank-name = 对岸
the-far-bank-notes = 黑水在两道冰架之间流淌。
the-far-bank-hint = 巨石能横穿水流再回来，虽然你得绕路。

the-spring-name = 泉眼
the-spring-notes = 他好像不怕冷。
the-spring-hint = 只要你在水流的源头，他就能逆流而上。

the-keepers-name = 守门人
the-keepers-notes = 他们从不让两道闸门同时开着。
the-keepers-hint = 闸门里有巨石时关不上，但得先把巨石弄过去。

high-and-dry-name = 搁浅
high-and-dry-notes = 湿漉漉的蹄印，全都通向出口。
high-and-dry-hint = 把他引到上游，留在远离拉杆的地方，你需要这段时间。

the-overflow-name = 溢流
the-overflow-notes = 排水口在黑暗中咕嘟作响。
the-overflow-hint = 一块压板只需要一块巨石，另一块只是挡路的。

last-one-down-name = 最后一个下去
last-one-down-notes = 排水口吞掉了一切，只剩这两个。
last-one-down-hint = 最后再填陷坑；把一块巨石推到水流上，好把另一块挪开。

the-lock-name = 船闸
the-lock-notes = 它本是为驳船而建。
the-lock-hint = 一次只放他过一道闸门，然后在他身后关上。

the-toll-house-name = 关卡小屋
the-toll-house-notes = 头顶某处水声低语。
the-toll-house-hint = 一块巨石要先后撑住两道闸门，第一道是你从拉杆回来的路。

the-thaw-name = 解冻
the-thaw-notes = 冰层到处噼啪作响，有什么就要塌了。
the-thaw-hint = 压住压板会抵消拉杆的作用，松开又会恢复。

through-the-ring-name = 穿过圆环
through-the-ring-notes = 传送门会在同一分钟内把你送到编号相同的那一个。

the-smithy-name = 铁匠铺
the-smithy-notes = 铁匠们自有来去的门道。
the-smithy-hint = 传送门前有巨石，你照样能出来。

cold-ashes-name = 冷灰
cold-ashes-notes = 一座炉子熄了，有什么住了进去。
cold-ashes-hint = 你在传送门里时他碰不到你，哪怕就在他身边。

the-drop-name = 坠落
the-drop-notes = 头顶有重物在嘎吱作响。
the-drop-hint = 关着的闸门就是地板，但仅限关着的时候。

counterweight-name = 配重
counterweight-notes = 墙里某处，一条铁链绷紧了。
counterweight-hint = 一块巨石可以让闸门关着，另一块趁机滚过它上方的洞口。

the-bellows-name = 风箱
the-bellows-notes = 这里有什么东西在一呼一吸。
the-bellows-hint = 放他过闸门再关上，让他只能走错路来追你。

the-cage-name = 笼子
the-cage-notes = 他就睡在门的上方。
the-cage-hint = 你必须放他出来，所以另找个地方关住他，还得给自己留条后路。

the-stoke-hole-name = 炉膛
the-stoke-hole-notes = 烧火工多年没离开过岗位。
the-stoke-hole-hint = 让他掉下来之前先把巨石挡在你们之间，用闸门关住他，想让他动时再把巨石推开。

three-gates-name = 三道闸门
three-gates-notes = 它们从来没有步调一致过。
three-gates-hint = 只有中间那道值得撑住，而巨石得先穿过第一道。

four-pillars-name = 四根柱子
four-pillars-notes = 大厅都扫过了，只剩正中间。
four-pillars-hint = 你把他留在哪儿他就待在哪儿，那就让他站在闸门上方。

the-quenching-room-name = 淬火间
the-quenching-room-notes = 冰冷的铁，还有陈年水汽的味道。
the-quenching-room-hint = 拉杆会关上你回压板的路，而能撑住它的巨石得穿过一道闸门掉下来。

the-apprentice-name = 学徒
the-apprentice-notes = 熔炉的中心，却无人看管。
the-apprentice-hint = 让他掉下来的那块压板，正是他要替你压住的那块。

his-house-name = 他的家
his-house-notes = 而且他在家。
his-house-hint = 他推不动巨石，所以在他的通道口放一块。

a-long-grudge-name = 宿怨
a-long-grudge-notes = 他向来记仇。
a-long-grudge-hint = 巨石需要垫个东西才能滚过去，而他的个头正合适。

the-ossuary-name = 藏骨堂
the-ossuary-notes = 两个漆黑的洞口，有什么在来回踱步。
the-ossuary-hint = 要过两个洞，他却只有一个，所以他得轮流去填。

the-long-gallery-name = 长廊
the-long-gallery-notes = 画像里空无一人，地板也塌了。
the-long-gallery-hint = 只有他到得了压板，而且得先把洞填上。

the-undercellar-name = 窖下之窖
the-undercellar-notes = 下面有股稻草味。
the-undercellar-hint = 把他引到通道尽头，再从上面堵住。

restless-name = 坐不住
restless-notes = 谁也别想让他安静待着。
restless-hint = 除非用巨石把他关在那里，否则他会跟着你离开下层的压板。

after-you-name = 您先请
after-you-notes = 在这下面，讲礼貌又不花钱。
after-you-hint = 他一走开，顶在他头上的巨石就会掉下来。

the-cold-larder-name = 冷藏室
the-cold-larder-notes = 有重物从这片地板上拖过。
the-cold-larder-hint = 巨石有两件事要做：先填洞让他过去，再去压板。

relief-watch-name = 换岗
relief-watch-notes = 他就睡在唯一的门旁。
relief-watch-hint = 趁闸门关着先挪动他，再放他出来接替压板上的巨石。

the-third-plate-name = 第三块压板
the-third-plate-notes = 他被牢牢关着。暂时如此。
the-third-plate-hint = 三块压板，两块巨石：自己站上最后一块，放出你缺的那个重物。

daylight-name = 天光
daylight-notes = 高高的上方，有鸟在歌唱。
daylight-hint = 洞有两层深，一块巨石填不满，所以得让他垫底。

room-below-name = 楼下有空位
room-below-notes = 门楼的天花板已经嘎吱响了好多年。
room-below-hint = 闸门上的巨石会落在哪里？会不会挡你的路？

soft-landing-name = 软着陆
soft-landing-notes = 这座塔是绕着井建起来的。
soft-landing-hint = 牛头怪会多掉一层。什么能接住他？

scaffolding-name = 脚手架
scaffolding-notes = 石匠们除了这座塔什么也没留下。
scaffolding-hint = 已经压在压板上的巨石，帮不了它上面的那块。

the-understudy-name = 替补
the-understudy-notes = 楼梯上总有人等着顶替你。
the-understudy-hint = 压板上的巨石不能一直留在那里。谁来接替它？

turn-about-name = 轮流来
turn-about-notes = 五层楼，两个老邻居。
turn-about-hint = 每块巨石都要过一个洞，能帮忙的只有另一块。

the-back-stairs-name = 后楼梯
the-back-stairs-notes = 仆人们知道通往每个房间的远路。
the-back-stairs-hint = 巨石走哪架梯子就堵哪架，想想谁该先下去。

order-of-rank-name = 长幼有序
order-of-rank-notes = 在这段楼梯上，谁先走很要紧。
order-of-rank-hint = 巨石在牛头怪上面。最底下需要的是哪一个？

half-landing-name = 楼梯平台
half-landing-notes = 两段楼梯之间，喘口气的地方。
half-landing-hint = 留意你站上压板和走开时，每道闸门各托着什么。

one-good-turn-name = 礼尚往来
one-good-turn-notes = 这座塔里，人人都踩着别人。
one-good-turn-hint = 巨石要过一个洞，牛头怪也是。

loose-boards-name = 松动的地板
loose-boards-notes = 阁楼的地板本就承不了多少重。
loose-boards-hint = 最上面的压板在一道闸门上方。那道闸门什么时候是关着的？

the-treadmill-name = 踏车
the-treadmill-notes = 总得有人给塔钟上发条。
the-treadmill-hint = 能踩上压板、走下压板的不止你一个。

the-hat-stand-name = 衣帽架
the-hat-stand-notes = 塔门口的门房可催不得。
the-hat-stand-hint = 如果牛头怪从巨石下面走开，什么能托住它？

one-floor-below-name = 楼下那位
one-floor-below-notes = 你在上面做什么，他隔着天花板都听得见。
one-floor-below-hint = 巨石在两层各要过一个洞，而牛头怪只有一只。

the-lamplighter-s-hall-name = 点灯人的大厅
the-lamplighter-s-hall-notes = 三层楼，一盏灯，一条最短的路。

dungeon-master-name = 地牢大师
dungeon-master-notes = 竞赛题 Dungeon Master 的第一个样例。

sealed-in-name = 插翅难飞
sealed-in-notes = 竞赛题的第二个样例：不能斜着走。

the-nearest-exit-name = 最近的出口
the-nearest-exit-notes = 边界上的任何缺口都行。哪个最近？

the-gatehouse-name = 门楼
the-gatehouse-notes = 两间守卫室，中间却没有门。

the-sunken-chapel-name = 沉陷的礼拜堂
the-sunken-chapel-notes = 四间侧堂，每一间都和中殿隔着墙。

six-pillars-name = 六根柱子
six-pillars-notes = 大厅每个角落都有梯子，却没有一块路牌。

the-ice-well-name = 冰井
the-ice-well-notes = 你可以绕井走一整圈，但它只在顶上开口。

the-broken-stair-name = 断梯
the-broken-stair-notes = 这道楼梯曾经一直盘旋到顶。

hollow-hill-name = 空心山
hollow-hill-notes = 水冲出了这些洞厅，却没留下路标。

thirty-cubed-name = 三十的立方
thirty-cubed-notes = Dungeon Master 允许的最大尺寸。试试在黑暗中玩。

dead-weight-name = 死沉死沉
dead-weight-notes = 楼上有什么在打呼噜，闸门已多年没动过。
dead-weight-hint = 两块压板需要两个重物，而他是可以引过去的。

the-long-way-up-name = 漫漫攀登路
the-long-way-up-notes = 出口就在头顶，去那里的路却不是。

the-first-touch-is-the-shortest-name = 最先到达的就是最短路径
the-first-touch-is-the-shortest-notes = 格子在队列里排队，每格用（行，列）表示。近的先出队，所以最先到达出口的路就是最短的。

reading-the-route-back-name = 从出口倒推路线
reading-the-route-back-notes = 每一格都记下自己是从哪里走到的。从出口沿箭头走，就得到了倒过来的路线。

the-third-dimension-name = 第三个维度
the-third-dimension-notes = 楼上楼下也算相邻格，所以每格用（层，行，列）表示。第 0 层的那条路要十分钟。它是最短的吗？

where-depth-first-is-wrong-name = 深度优先错在哪里
where-depth-first-is-wrong-notes = 出口只有三步远。深度优先见路就走，并把最先找到的路线当作答案。

where-recursion-explodes-name = 递归的指数爆炸
where-recursion-explodes-notes = 穷举能得出正确答案，但它不记得去过哪里。猜猜它会进入这 16 格多少次，再跳到结尾。

where-a-helps-name = A* 何时有优势
where-a-helps-notes = A* 给每个距离加上一个估计值：假如没有岩石，到出口要几分钟。两者之和最小的先出队。这里的估计完全准确。

where-a-does-not-help-name = A* 何时没有优势
where-a-does-not-help-notes = 估计值不考虑岩石，所以先走进了死胡同。A* 的答案仍然正确，但搜索量和广度优先一样大。

a-key-makes-a-new-wave-name = 拿到钥匙，再搜一轮
a-key-makes-a-new-wave-notes = 同一格，有钥匙和没钥匙是不同的状态，所以搜索会再次经过走过的地方。

the-blue-thread-name = 蓝线
the-blue-thread-notes = 蓝线是一条最短路线。沿着它走就能拿金牌。

away-from-the-light-name = 背光而行
away-from-the-light-notes = 出口只隔着一堵墙。转身背对它吧。

two-minutes-name = 两分钟
two-minutes-notes = 平路不错，一架梯子更好。

nearest-daylight-name = 最近的天光
nearest-daylight-notes = 外墙上的任何缺口都是出路。哪个最近？

the-red-ring-name = 红色圆环
the-red-ring-notes = 图案相同的钥匙能打开门。钥匙会一直带在身上。

worth-the-walk-name = 值得绕路
worth-the-walk-notes = 有一条敞开的大路，还有一条上锁的近道。

fool-s-gold-name = 愚人金
fool-s-gold-notes = 不是每把钥匙都值得去拿。

one-opens-another-name = 一环扣一环
one-opens-another-notes = 一把钥匙在阁楼，另一把在地窖的门后。

either-door-name = 两门任选
either-door-notes = 近的钥匙打开的是远的路。

the-round-of-keys-name = 钥匙巡礼
the-round-of-keys-notes = 四把钥匙，四扇门。尽量别重走同一条走廊。

no-way-back-name = 没有回头路
no-way-back-notes = 钥匙在下游。另找一条路回来。

the-whirlpool-name = 漩涡
the-whirlpool-notes = 出口就在你身后，可那是逆流。在水静的地方上岸。

the-long-fall-name = 漫长的坠落
the-long-fall-notes = 三个陷坑。最深的并不是最慢的。

sluice-gates-name = 泄水闸
sluice-gates-notes = 从冰下去拿钥匙，再顺着水流回来。

in-the-way-name = 挡道
in-the-way-notes = 你没法从传送门上走过去，但可以再穿回来。

switchboard-name = 总机
switchboard-notes = 四对传送门，其中一对哪儿也去不了。

the-far-portal-name = 远处的传送门
the-far-portal-notes = 最近的传送门不是最近的出路。

down-and-round-name = 下去再绕回
down-and-round-notes = 一条路下去，另一条路回来。

the-undercroft-name = 地下穹室
the-undercroft-notes = 钥匙、传送门、水流和陷坑，一齐登场。
