play = 播放
pause = 暂停
to-the-start = 回到开头
step-back = 上一步
step-on = 下一步
to-the-end = 跳到结尾
faster = 加快
slower = 减慢
one-floor-of = 第 { $floor } 层，共 { $floors } 层
later-distance = 后来 { $minutes }
earlier-distance = 原为 { $minutes }
taken = 出队
queue-is-too-long = 步数太多，无法列出队列
stack-empty = 栈：空
stack = 栈：{ $cells } 格，栈顶在右
queue-empty = 队列：空
queue = 队列：{ $cells } 格
queue-with-front = 队列：{ $cells } 格，队首在左
more-cards = 还有 { $cards }
gone-back-from = 已回溯
sum = 总和 { $sum }
code-breadth-first =
    起点入队，距离 0，标记已访问
    当队列非空时：
     队首的格子出队，距离为 d
     若它是出口，答案为 d
     对每个未访问的相邻格：
      标记已访问，以 d + 1 入队
    若始终没到出口：无路可逃
code-with-arrows =
    起点入队，距离 0，标记已访问
    当队列非空时：
     队首的格子出队，距离为 d
     若它是出口，沿箭头往回走
     对每个未访问的相邻格：
      用箭头标记，以 d + 1 入队
    若始终没到出口：无路可逃
code-a-star =
    起点入队，距离 0，标记已访问
    当队列非空时：
     d + 估计值最小的格子出队
     若它是出口，答案为 d
     对每个未访问或距离可缩短的相邻格：
      标记已访问，以 d + 1 入队
    若始终没到出口：无路可逃
code-depth-first =
    访问(格子, d)：
     若它是出口，答案为 d
     把格子标记为已访问
     对每个未访问的相邻格：
      访问(相邻格, d + 1)
     回溯，标记保留
    若始终没到出口：无路可逃
code-every-path =
    访问(格子, d)：
     若它是出口，记下最小的 d
     把格子标记为已访问
     对每个未访问的相邻格：
      访问(相邻格, d + 1)
     取消标记，回溯
    答案为最小的 d
begin = 队列里只有起点，距离为 0。
exit-on-a-path = 到达出口，距离 { $d }。目前最小是 { $least }。
exit-is-nearest = 到达出口，距离 { $d }。队列里没有更近的了。
exit = { $cell } 就是出口，距离 { $d }。
begin-recursion = 从起点开始，距离为 0。
enter = 进入 { $cell }，距离 { $d }。
enter-again = 进入 { $cell }，距离 { $d }：这是第 { $times } 次了。
take = { $cell } 出队，距离 { $d }。
take-with-key = 带着钥匙的 { $cell } 出队，距离 { $d }。
take-with-guess = { $cell } 出队：已走 { $d }，至少还要 { $guess }。
between-cells = 、
add-nothing = { $cell } 没有新的相邻格。
add = { $cells } 入队，距离 { $d }。
add-with-key = { $cells } 入队，距离 { $d }。拿到钥匙后，每一格又都是新的。
add-exit = { $cells } 入队，距离 { $d }。碰到出口了：之后的路不会更短。
go-back = 无路可走。后退 { $cells } 格，回到 { $cell }。
reached-from = { $cell } 是从 { $parent } 走到的。
end = { $result }。搜索用了 { $steps } 步。
steps = 搜索 { $steps } 步
how-to-change = 点击可放置或移除岩石。起点 S 和出口 E 可以拖动。
key-route = 路线
key-on-stack = 在栈中
key-just-taken = 刚出队
key-just-added = 刚入队
key-in-queue = 在队列中
key-taken-earlier = 已出队
key-here = 当前位置
key-left = 刚回溯
key-finished = 已处理完
key-free = 可再次进入
key-times = ×n：进入次数
key-sum = 2+5：d + 估计值
key-ladder = 梯子：向上
key-hole = 洞口：向下
key-holding = 带着钥匙
key-waiting = 队列或栈
key-searched = 已搜索
key-entries = ×n：进入次数
key-its-route = 所得路线
done = 完成
searching = 搜索中
race = 竞速
lesson = 第 { $number }/{ $lessons } 课：{ $name }
stop-presenting = 退出演示
next = 下一个
the-one-before = 上一个
your-turn = 我来试试
put-back = 还原
