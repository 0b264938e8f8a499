close = 关闭
cancel = 取消
save = 保存
save-as = 另存为…
discard = 不保存
not-now = 以后再说
export = 导出
nothing-exported = 没有导出任何内容
delete-is-final = 此操作无法撤销，备份也会一并删除。关卡包只有空了才能删除。
ask-to-delete = 删除“{ $name }”？
delete = 删除
keep-it = 保留
no-code = 没有生成分享码
renaming-is-needed = 关卡包按文件名排序，所以要重命名 { $folder } 中的 { $files } 个文件。
rename-these-files = 重命名这些文件？
rename = 重命名
save-before-quitting = 退出前保存关卡？
save-before-opening = 打开别的关卡前先保存？
file-is-gone = “{ $title }”的文件已经不在了。不保存的话，内容会丢失。
in-no-file = “{ $title }”还没有保存到文件。不保存的话，内容会丢失。
has-changes = “{ $title }”有未保存的修改。不保存的话，修改会丢失。
that-cannot-be-opened = 无法打开
mend-it = 在编辑器中修改
pack-exists = “我的关卡”里已有名为“{ $name }”的关卡包。更新会把原来的移到 .earlier 文件夹。
update = 更新
keep-both = 两个都保留
update-your-pack = 更新关卡包？
code-holds-level = 这个分享码里是关卡“{ $title }”。不保存也可以玩。
code-holds-pack = 这个分享码里是关卡包“{ $name }”，共 { $levels } 关。不保存也可以玩。
ask-to-keep = 保存到“我的关卡”？
keep = 保存
not-kept = 没有保存成功
recover-without-file =
    游戏关闭时，“{ $title }”（{ $size }，最后修改于 { $when }）没有保存。
    它从未保存到文件。
recover-with-file =
    游戏关闭时，“{ $title }”（{ $size }，最后修改于 { $when }）没有保存。
    它的文件是 { $path }
recover-with-changed-file =
    游戏关闭时，“{ $title }”（{ $size }，最后修改于 { $when }）没有保存。
    它的文件是 { $path }
    该文件里可能有更新的内容，保存前会先询问。
recover = 恢复
recover-unsaved-work = 恢复未保存的内容？
show-the-route = 显示路线？
route-is-the-answer = 这会透露答案，本局的奖牌将是空心的。
show-it = 显示
not-yet = 先不要
saving-drops-the-comments = 保存会丢掉注释
has-comments = { $name } 里有编辑器无法保留的注释。下次保存之前，它们会留在备份 { $name }.bak 中。
the-file-has-changed = 文件已被修改
another-version = { $name } 已不是你开始编辑时的版本。保存会替换它，并把它留作 { $name }.bak。
save-anyway = 仍然保存
save-the-level = 保存关卡
not-replaced = { $name } 是其他格式的迷宫，不会用 RON 替换它。
choose-another-name = 请换一个名字
cannot-be-written = 无法写入 { $path }：{ $error }。草稿还在，原来的文件也没有变。
not-saved = 关卡没有保存
changed-elsewhere = 另一个程序修改了 { $name }，而你有未保存的修改。重新载入后，可以用撤销找回你的修改。
reload = 重新载入
keep-mine = 保留我的
not-judge-text = 无法写成 OJ 输入格式
export-the-level = 导出关卡
not-exported = 关卡没有导出
