how-it-works = 玩法说明
basics = 向东、南、西、北、上、下每走一步用一分钟。拖动可旋转视角，按住 Shift 拖动可平移，滚动或双指捏合可缩放。
pieces = 元素
keys = 按键
gamepad = 手柄
gamepad-note = 箭头代表十字键或左摇杆。LS 和 RS 指按下摇杆。“下一关”和“复盘”在逃出后可用。菜单里按 A 选择，按 B 返回。
