<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>Puzzlescope</name>
    <message>
      <source>Nothing was written: {cause}.</source>
      <translation>未写入任何内容：{cause}。</translation>
    </message>
    <message>
      <source>The disk is full, so nothing was written.</source>
      <translation>磁盘已满，未写入任何内容。</translation>
    </message>
    <message>
      <source>Writing there is not allowed. Choose another folder or name.</source>
      <translation>不允许写入该位置。请换一个文件夹或文件名。</translation>
    </message>
    <message>
      <source>That folder does not exist.</source>
      <translation>该文件夹不存在。</translation>
    </message>
    <message>
      <source>Something went wrong: {cause}</source>
      <translation>出错了：{cause}</translation>
    </message>
    <message>
      <source>Type a whole number, such as 1,000.</source>
      <translation>请输入整数，例如 1,000。</translation>
    </message>
    <message>
      <source>The file's name must end in one of: {endings}</source>
      <translation>文件名必须以下列扩展名之一结尾：{endings}</translation>
    </message>
    <message>
      <source>Discs</source>
      <translation>圆盘</translation>
    </message>
    <message>
      <source>Map of all positions</source>
      <translation>所有局面的状态图</translation>
    </message>
    <message>
      <source>Only three pegs make a map that can be drawn flat.</source>
      <translation>只有三根柱子时，状态图才能画在平面上。</translation>
    </message>
    <message>
      <source>Each of the {n} points is a position, and each line a move.</source>
      <translation>这 {n} 个点各是一个局面，每条线是一步移动。</translation>
    </message>
    <message>
      <source>Each point stands for all positions that agree on the {n} largest discs.</source>
      <translation>每个点代表最大的 {n} 个圆盘位置相同的所有局面。</translation>
    </message>
    <message>
      <source>all on {peg}</source>
      <translation>全在 {peg}</translation>
    </message>
    <message>
      <source>Moves: {made}   Fewest: {fewest}   To go: {left}</source>
      <translation>已走：{made}   最少：{fewest}   还需：{left}</translation>
    </message>
    <message>
      <source>Bring every disc to {goal}: drag a disc, click two pegs, or press their numbers.</source>
      <translation>把所有圆盘移到 {goal}：可以拖动圆盘、依次点击两根柱子，或按柱子的编号。</translation>
    </message>
    <message>
      <source>With this variant, shortest ways are searched for up to {n} discs.</source>
      <translation>在这种玩法下，最多只能为 {n} 个圆盘搜索最短路线。</translation>
    </message>
    <message>
      <source>Still searching all positions…</source>
      <translation>正在搜索所有局面…</translation>
    </message>
    <message>
      <source>It is solved already.</source>
      <translation>已经完成了。</translation>
    </message>
    <message>
      <source>Moves: {made}   Best known: {fewest}</source>
      <translation>已走：{made}   已知最少：{fewest}</translation>
    </message>
    <message>
      <source>Moves: {made}   Fewest: {fewest}</source>
      <translation>已走：{made}   最少：{fewest}</translation>
    </message>
    <message>
      <source>Hint: move disc {disc} from {source} to {target}.</source>
      <translation>提示：把圆盘 {disc} 从 {source} 移到 {target}。</translation>
    </message>
    <message>
      <source>Solved in {n} move. Perfect!</source>
      <translation>用 {n} 步完成，完美！</translation>
    </message>
    <message>
      <source>Solved in {n} moves. Perfect!</source>
      <translation>用 {n} 步完成，完美！</translation>
    </message>
    <message>
      <source>Solved in {made} moves. It can be done in {fewest}: start again and try.</source>
      <translation>用 {made} 步完成。其实 {fewest} 步就够了，再试一次吧。</translation>
    </message>
    <message>
      <source>Bring every disc to {goal}. {rule}</source>
      <translation>把所有圆盘移到 {goal}。{rule}</translation>
    </message>
    <message>
      <source>Start from a random position</source>
      <translation>从随机局面开始</translation>
    </message>
    <message>
      <source>Scramble</source>
      <translation>打乱</translation>
    </message>
    <message>
      <source>Pegs. Press a peg's number to lift its disc, and another to drop it.</source>
      <translation>柱子。按柱子的编号拿起圆盘，再按另一个编号放下。</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>经典</translation>
    </message>
    <message>
      <source>4 pegs</source>
      <translation>4 根柱子</translation>
    </message>
    <message>
      <source>5 pegs</source>
      <translation>5 根柱子</translation>
    </message>
    <message>
      <source>6 pegs</source>
      <translation>6 根柱子</translation>
    </message>
    <message>
      <source>Cyclic</source>
      <translation>单向循环</translation>
    </message>
    <message>
      <source>Adjacent only</source>
      <translation>仅限相邻</translation>
    </message>
    <message>
      <source>Variant</source>
      <translation>玩法</translation>
    </message>
    <message>
      <source>The number of discs must be a whole number from 1 to {most}.</source>
      <translation>圆盘数必须是 1 到 {most} 之间的整数。</translation>
    </message>
    <message>
      <source>The Frame–Stewart method, proven shortest for 4 pegs.</source>
      <translation>Frame–Stewart 算法：已证明 4 根柱子时步数最少。</translation>
    </message>
    <message>
      <source>The Frame–Stewart method, the best known for more than 4 pegs.</source>
      <translation>Frame–Stewart 算法：多于 4 根柱子时已知的最佳解法。</translation>
    </message>
    <message>
      <source>Step through calls and returns</source>
      <translation>逐步显示调用与返回</translation>
    </message>
    <message>
      <source>Make each call and each return a step of its own</source>
      <translation>把每次调用和每次返回都作为单独的一步</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>代码</translation>
    </message>
    <message>
      <source>Call stack</source>
      <translation>调用栈</translation>
    </message>
    <message>
      <source>No call is open. While the method runs, click a call here to light its discs.</source>
      <translation>当前没有未完成的调用。运行时点击这里的调用，可点亮它的圆盘。</translation>
    </message>
    <message>
      <source>{n} move</source>
      <translation>{n} 步</translation>
    </message>
    <message>
      <source>{n} moves</source>
      <translation>{n} 步</translation>
    </message>
    <message>
      <source>The smallest disc's circle</source>
      <translation>最小圆盘的循环路线</translation>
    </message>
    <message>
      <source>Odd count: {route}</source>
      <translation>奇数个圆盘：{route}</translation>
    </message>
    <message>
      <source>Even count: {route}</source>
      <translation>偶数个圆盘：{route}</translation>
    </message>
    <message>
      <source>click again to let go</source>
      <translation>再次点击可取消选择</translation>
    </message>
    <message>
      <source>Recursive</source>
      <translation>递归</translation>
    </message>
    <message>
      <source>Iterative</source>
      <translation>迭代</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>状态图</translation>
    </message>
    <message>
      <source>The iterative method is for three pegs and the classic rule.</source>
      <translation>迭代法只适用于三根柱子的经典规则。</translation>
    </message>
    <message>
      <source>Move {position} of {last}</source>
      <translation>第 {position} 步，共 {last} 步</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Tower of Hanoi</source>
      <translation>汉诺塔</translation>
    </message>
    <message>
      <source>The iterative method makes no calls.</source>
      <translation>迭代法没有函数调用。</translation>
    </message>
    <message>
      <source>Which moves?</source>
      <translation>导出哪些移动？</translation>
    </message>
    <message>
      <source>Step over</source>
      <translation>执行完此调用</translation>
    </message>
    <message>
      <source>Last move</source>
      <translation>最后一步</translation>
    </message>
    <message>
      <source>Play the selected call, or else the next one, to its end</source>
      <translation>把选中的调用（或下一个调用）播放完</translation>
    </message>
    <message>
      <source>Views of the method</source>
      <translation>算法视图</translation>
    </message>
    <message>
      <source>Time left: about {time}</source>
      <translation>剩余时间：约 {time}</translation>
    </message>
    <message>
      <source>disc {disc}</source>
      <translation>圆盘 {disc}</translation>
    </message>
    <message>
      <source>Go to move</source>
      <translation>跳到第几步</translation>
    </message>
    <message>
      <source>Copied {n} move.</source>
      <translation>已复制 {n} 步。</translation>
    </message>
    <message>
      <source>Copied {n} moves, from move {first} on.</source>
      <translation>已复制从第 {first} 步起的 {n} 步。</translation>
    </message>
    <message>
      <source>The move number in binary</source>
      <translation>步数的二进制表示</translation>
    </message>
    <message>
      <source>Binary counting matches only the classic puzzle, from its start.</source>
      <translation>二进制计数只适用于从头开始的经典玩法。</translation>
    </message>
    <message>
      <source>Copy the moves</source>
      <translation>复制步骤</translation>
    </message>
    <message>
      <source>The last move is number {last}.</source>
      <translation>最后一步是第 {last} 步。</translation>
    </message>
    <message>
      <source>The lowest 1 is bit {disc}, so disc {disc} moves.</source>
      <translation>最低的 1 在第 {disc} 位，所以移动圆盘 {disc}。</translation>
    </message>
    <message>
      <source>The move number in binary tells which disc moves.</source>
      <translation>步数的二进制表示能告诉你该移动哪个圆盘。</translation>
    </message>
    <message>
      <source>if n = 0: return</source>
      <translation>若 n = 0：返回</translation>
    </message>
    <message>
      <source>as from → to is allowed:</source>
      <translation>允许 from → to，所以：</translation>
    </message>
    <message>
      <source>as from → to is forbidden:</source>
      <translation>禁止 from → to，所以：</translation>
    </message>
    <message>
      <source>disc n: from → to</source>
      <translation>圆盘 n：from → to</translation>
    </message>
    <message>
      <source>disc n: from → via</source>
      <translation>圆盘 n：from → via</translation>
    </message>
    <message>
      <source>disc n: via → to</source>
      <translation>圆盘 n：via → to</translation>
    </message>
    <message>
      <source>move(n−k, from → to), not via</source>
      <translation>move(n−k, from → to)，不用 via</translation>
    </message>
    <message>
      <source>1. move disc 1 to the next peg</source>
      <translation>1. 把圆盘 1 移到下一根柱子</translation>
    </message>
    <message>
      <source>2. make the only other move</source>
      <translation>2. 走其余唯一合法的一步</translation>
    </message>
    <message>
      <source>until done, in turn:</source>
      <translation>轮流执行，直到完成：</translation>
    </message>
    <message>
      <source>until done:</source>
      <translation>直到完成：</translation>
    </message>
    <message>
      <source>follow a shortest way</source>
      <translation>沿最短路线移动</translation>
    </message>
    <message>
      <source>disc {disc}: {source} → {target}</source>
      <translation>圆盘 {disc}：{source} → {target}</translation>
    </message>
    <message>
      <source>Discs go one at a time, and never onto a smaller one.</source>
      <translation>每次只移一个圆盘，大盘不能放在小盘上。</translation>
    </message>
    <message>
      <source>The tower must get from a to {goal}. {rule}</source>
      <translation>要把整座塔从 a 移到 {goal}。{rule}</translation>
    </message>
    <message>
      <source>Done in {n} move, the fewest possible. Try more discs, or try it yourself.</source>
      <translation>共 {n} 步完成，不可能更少了。增加圆盘，或自己试试吧。</translation>
    </message>
    <message>
      <source>Done in {n} moves, the fewest possible. Try more discs, or try it yourself.</source>
      <translation>共 {n} 步完成，不可能更少了。增加圆盘，或自己试试吧。</translation>
    </message>
    <message>
      <source>{call} is called, to take {n} disc from {source} to {target}.</source>
      <translation>调用 {call}：把 {n} 个圆盘从 {source} 移到 {target}。</translation>
    </message>
    <message>
      <source>{call} is called, to take a tower of {n} discs from {source} to {target}.</source>
      <translation>调用 {call}：把 {n} 层的塔从 {source} 移到 {target}。</translation>
    </message>
    <message>
      <source>Disc {disc} goes from {source} to {target}, to clear the way for disc {next}.</source>
      <translation>圆盘 {disc} 从 {source} 移到 {target}，为圆盘 {next} 让路。</translation>
    </message>
    <message>
      <source>{n} second</source>
      <translation>{n} 秒</translation>
    </message>
    <message>
      <source>{n} seconds</source>
      <translation>{n} 秒</translation>
    </message>
    <message>
      <source>{n} minute</source>
      <translation>{n} 分钟</translation>
    </message>
    <message>
      <source>{n} minutes</source>
      <translation>{n} 分钟</translation>
    </message>
    <message>
      <source>{n} hour</source>
      <translation>{n} 小时</translation>
    </message>
    <message>
      <source>{n} hours</source>
      <translation>{n} 小时</translation>
    </message>
    <message>
      <source>{n} day</source>
      <translation>{n} 天</translation>
    </message>
    <message>
      <source>{n} days</source>
      <translation>{n} 天</translation>
    </message>
    <message>
      <source>{n} year</source>
      <translation>{n} 年</translation>
    </message>
    <message>
      <source>{n} years</source>
      <translation>{n} 年</translation>
    </message>
    <message>
      <source>{n} million years</source>
      <translation>{myriads} 万年</translation>
    </message>
    <message>
      <source>{n} billion years</source>
      <translation>{myriads} 亿年</translation>
    </message>
    <message>
      <source>{n} trillion years</source>
      <translation>{myriads} 万亿年</translation>
    </message>
    <message>
      <source>The moves are too quick to follow. Pause or slow down to see why each is made.</source>
      <translation>移动太快，看不清了。暂停或减速，就能看到每一步的理由。</translation>
    </message>
    <message>
      <source>Discs only go round the circle a → b → c → a, and never onto a smaller one.</source>
      <translation>圆盘只能沿 a → b → c → a 循环移动，大盘不能放在小盘上。</translation>
    </message>
    <message>
      <source>Discs only go to a neighbouring peg, and never onto a smaller one.</source>
      <translation>圆盘只能移到相邻的柱子，大盘不能放在小盘上。</translation>
    </message>
    <message>
      <source>The shortest way from here takes {n} move.</source>
      <translation>从这里出发，最少需要 {n} 步。</translation>
    </message>
    <message>
      <source>The shortest way from here takes {n} moves.</source>
      <translation>从这里出发，最少需要 {n} 步。</translation>
    </message>
    <message>
      <source>Done in {n} move, the best known. Try more discs, or try it yourself.</source>
      <translation>共 {n} 步完成，这是已知的最少步数。增加圆盘，或自己试试吧。</translation>
    </message>
    <message>
      <source>Done in {n} moves, the best known. Try more discs, or try it yourself.</source>
      <translation>共 {n} 步完成，这是已知的最少步数。增加圆盘，或自己试试吧。</translation>
    </message>
    <message>
      <source>{call} has done its work, and returns.</source>
      <translation>{call} 已完成任务，返回。</translation>
    </message>
    <message>
      <source>Disc {disc} goes from {source} to {target}: the only move that leaves disc 1 alone.</source>
      <translation>圆盘 {disc} 从 {source} 移到 {target}：不动圆盘 1 时，只有这一步合法。</translation>
    </message>
    <message>
      <source>Disc {disc} goes from {source} to {target}, since it may not go straight on.</source>
      <translation>圆盘 {disc} 从 {source} 移到 {target}，因为规则不允许它直达。</translation>
    </message>
    <message>
      <source>Disc {disc} goes from {source} to {target}, on a shortest way to the goal.</source>
      <translation>圆盘 {disc} 沿最短路线，从 {source} 移到 {target}。</translation>
    </message>
    <message>
      <source>Disc {disc} goes from {source} to {target}, to rebuild the tower on disc {next}.</source>
      <translation>圆盘 {disc} 从 {source} 移到 {target}，以便在圆盘 {next} 上重新叠起塔。</translation>
    </message>
    <message>
      <source>Disc {disc} goes from {source} to {target}, while smaller discs are parked on {park}.</source>
      <translation>较小的圆盘暂放在 {park}，圆盘 {disc} 从 {source} 移到 {target}。</translation>
    </message>
    <message>
      <source>Disc 1 goes from {source} to {target}: one peg on around its circle.</source>
      <translation>圆盘 1 从 {source} 移到 {target}：沿循环路线前进一根柱子。</translation>
    </message>
    <message>
      <source>Disc {disc}, the largest, is free and goes from {source} to {target}.</source>
      <translation>最大的圆盘 {disc} 已无阻挡，从 {source} 移到 {target}。</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Speed: {speed} a second</source>
      <translation>速度：每秒 {speed} 步</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>回到开头</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>后退一步</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>前进一步</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Playback</source>
      <translation>播放(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>Open a figure…</source>
      <translation>打开图形…</translation>
    </message>
    <message>
      <source>Save the figure…</source>
      <translation>保存图形…</translation>
    </message>
    <message>
      <source>Export the picture…</source>
      <translation>导出图片…</translation>
    </message>
    <message>
      <source>Export an animation…</source>
      <translation>导出动画…</translation>
    </message>
    <message>
      <source>Export the moves…</source>
      <translation>导出移动步骤…</translation>
    </message>
    <message>
      <source>Export the layouts…</source>
      <translation>导出拼法…</translation>
    </message>
    <message>
      <source>Export a worksheet…</source>
      <translation>导出练习纸…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Solve from here</source>
      <translation>从这里求解</translation>
    </message>
    <message>
      <source>Copy the picture</source>
      <translation>复制图片</translation>
    </message>
    <message>
      <source>Paste a figure</source>
      <translation>粘贴图形</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>播放或暂停</translation>
    </message>
    <message>
      <source>Next layout</source>
      <translation>下一种拼法</translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>立即完成</translation>
    </message>
    <message>
      <source>Faster</source>
      <translation>加快</translation>
    </message>
    <message>
      <source>Slower</source>
      <translation>减慢</translation>
    </message>
    <message>
      <source>Presentation</source>
      <translation>演示模式</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Side panels</source>
      <translation>侧边栏</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation>减少动画</translation>
    </message>
    <message>
      <source>Puzzles and keys</source>
      <translation>谜题与快捷键</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Writing {name}…</source>
      <translation>正在写入 {name}…</translation>
    </message>
    <message>
      <source>Choose a range</source>
      <translation>选择范围</translation>
    </message>
    <message>
      <source>Choose up to {most} in a row, from number {first} to number {last}.</source>
      <translation>请在第 {first} 到第 {last} 之间，选择连续的至多 {most} 项。</translation>
    </message>
    <message>
      <source>From</source>
      <translation>从</translation>
    </message>
    <message>
      <source>To</source>
      <translation>到</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Saved {path}</source>
      <translation>已保存 {path}</translation>
    </message>
    <message>
      <source>Lift a disc from that peg, or drop it there</source>
      <translation>从该柱子拿起圆盘，或把圆盘放到该柱子</translation>
    </message>
    <message>
      <source>Pick the next or the previous piece</source>
      <translation>选择下一块或上一块拼板</translation>
    </message>
    <message>
      <source>Move the piece; with Shift, finely</source>
      <translation>移动拼板；按住 Shift 可微调</translation>
    </message>
    <message>
      <source>Turn the piece</source>
      <translation>旋转拼板</translation>
    </message>
    <message>
      <source>Tilt the piece</source>
      <translation>倾斜拼板</translation>
    </message>
    <message>
      <source>Flip the piece</source>
      <translation>翻转拼板</translation>
    </message>
    <message>
      <source>Pick the piece up, or drop it</source>
      <translation>拿起或放下拼板</translation>
    </message>
    <message>
      <source>Put the piece back in the tray</source>
      <translation>把拼板放回托盘</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Keys for playing by hand</source>
      <translation>动手玩时的按键</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Move a tower to the last peg, one disc at a time, never a larger on a smaller. Recursion solves it by trusting a smaller copy of the same task: move all but the largest disc aside, move the largest, and move the rest back on top. Each extra disc doubles the work, so n discs take 2ⁿ − 1 moves.</source>
      <translation>把一座塔移到最后一根柱子上，每次只移一个圆盘，大盘不能放在小盘上。递归的办法是把任务交给一个更小的同类任务：先把最大圆盘以外的圆盘移到一旁，再移最大的圆盘，最后把其余圆盘移回它上面。每多一个圆盘，工作量就翻一倍，所以 n 个圆盘需要 2ⁿ − 1 步。</translation>
    </message>
    <message>
      <source>Tangram</source>
      <translation>七巧板</translation>
    </message>
    <message>
      <source>Cover a figure with all the pieces, which may be turned and flipped. Backtracking picks a corner, sets in a piece that fits, and carries on with what remains. At a dead end it takes the last piece back and tries the next choice. Some piece must fill that corner, so trying them all finds every layout.</source>
      <translation>用全部拼板盖满一个图形，拼板可以旋转和翻面。回溯法先选一个角，放入一块合适的拼板，再继续处理剩下的部分；走进死路时，就取回最后一块，改试下一种选择。那个角总得由某块拼板来填，所以逐一尝试就能找出所有拼法。</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>A figure of yours is not saved. Quit anyway?</source>
      <translation>你有图形尚未保存。仍要退出吗？</translation>
    </message>
    <message>
      <source>The picture is on the clipboard.</source>
      <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
      <source>Quit without saving</source>
      <translation>不保存并退出</translation>
    </message>
    <message>
      <source>There is no picture, file or outline to take in.</source>
      <translation>没有可导入的图片、文件或轮廓。</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>谜题</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>重新开始</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>观看</translation>
    </message>
    <message>
      <source>Try</source>
      <translation>动手</translation>
    </message>
    <message>
      <source>Create</source>
      <translation>创作</translation>
    </message>
    <message>
      <source>Stack</source>
      <translation>栈</translation>
    </message>
    <message>
      <source>Failed here</source>
      <translation>本层已失败</translation>
    </message>
    <message>
      <source>Which steps?</source>
      <translation>导出哪些步骤？</translation>
    </message>
    <message>
      <source>Which layouts?</source>
      <translation>导出哪些拼法？</translation>
    </message>
    <message>
      <source>Cut out the pieces and cover the figure with all of them. They may be flipped.</source>
      <translation>剪下拼板，用全部拼板盖满图形。拼板可以翻面。</translation>
    </message>
    <message>
      <source>Answers: {name}</source>
      <translation>答案：{name}</translation>
    </message>
    <message>
      <source>{pieces}: the traced figure matches {percent}% of the source's area.</source>
      <translation>{pieces}：描出的图形与原图面积的吻合度为 {percent}%。</translation>
    </message>
    <message>
      <source>{pieces}: the outline is exact.</source>
      <translation>{pieces}：轮廓完全精确。</translation>
    </message>
    <message>
      <source>Check the figure</source>
      <translation>核对图形</translation>
    </message>
    <message>
      <source>Pieces</source>
      <translation>拼板</translation>
    </message>
    <message>
      <source>Save and solve</source>
      <translation>保存并求解</translation>
    </message>
    <message>
      <source>Solve</source>
      <translation>求解</translation>
    </message>
    <message>
      <source>The traced figure over its source</source>
      <translation>叠在原图上的描出图形</translation>
    </message>
    <message>
      <source>My figure</source>
      <translation>我的图形</translation>
    </message>
    <message>
      <source>Open a figure</source>
      <translation>打开图形</translation>
    </message>
    <message>
      <source>Pasted figure</source>
      <translation>粘贴的图形</translation>
    </message>
    <message>
      <source>Reading {name}…</source>
      <translation>正在读取 {name}…</translation>
    </message>
    <message>
      <source>Pictures and outlines</source>
      <translation>图片与轮廓</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>It cannot be read: {cause}.</source>
      <translation>无法读取：{cause}。</translation>
    </message>
    <message>
      <source>It cannot be deleted: {cause}.</source>
      <translation>无法删除：{cause}。</translation>
    </message>
    <message>
      <source>Open a picture or an outline</source>
      <translation>打开图片或轮廓文件</translation>
    </message>
    <message>
      <source>Delete “{name}”? This cannot be undone.</source>
      <translation>删除“{name}”？此操作无法撤销。</translation>
    </message>
    <message>
      <source>These could not be opened, and are left untouched in {folder}:</source>
      <translation>以下内容无法打开，已原样保留在 {folder}：</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Save the figure</source>
      <translation>保存图形</translation>
    </message>
    <message>
      <source>Rename the figure</source>
      <translation>重命名图形</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>…and {n} more.</source>
      <translation>……另有 {n} 个。</translation>
    </message>
    <message>
      <source>Delete the figure</source>
      <translation>删除图形</translation>
    </message>
    <message>
      <source>Animals</source>
      <translation>动物</translation>
    </message>
    <message>
      <source>People</source>
      <translation>人物</translation>
    </message>
    <message>
      <source>Boats</source>
      <translation>船</translation>
    </message>
    <message>
      <source>Houses</source>
      <translation>房屋</translation>
    </message>
    <message>
      <source>Things</source>
      <translation>物品</translation>
    </message>
    <message>
      <source>Letters</source>
      <translation>字母</translation>
    </message>
    <message>
      <source>Convex</source>
      <translation>凸多边形</translation>
    </message>
    <message>
      <source>Search figures</source>
      <translation>搜索图形</translation>
    </message>
    <message>
      <source>No figure matches. Try a shorter word.</source>
      <translation>没有匹配的图形。试试更短的词。</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>图形</translation>
    </message>
    <message>
      <source>not saved</source>
      <translation>未保存</translation>
    </message>
    <message>
      <source>{n} layout</source>
      <translation>{n} 种拼法</translation>
    </message>
    <message>
      <source>{n} layouts</source>
      <translation>{n} 种拼法</translation>
    </message>
    <message>
      <source>impossible</source>
      <translation>无解</translation>
    </message>
    <message>
      <source>My figures</source>
      <translation>我的图形</translation>
    </message>
    <message>
      <source>Chinese set</source>
      <translation>中国七巧板</translation>
    </message>
    <message>
      <source>Japanese set</source>
      <translation>日本七巧板</translation>
    </message>
    <message>
      <source>Two Chinese sets</source>
      <translation>两副七巧板</translation>
    </message>
    <message>
      <source>large triangle</source>
      <translation>大三角形</translation>
    </message>
    <message>
      <source>isosceles trapezoid</source>
      <translation>等腰梯形</translation>
    </message>
    <message>
      <source>right trapezoid</source>
      <translation>直角梯形</translation>
    </message>
    <message>
      <source>medium triangle</source>
      <translation>中三角形</translation>
    </message>
    <message>
      <source>square</source>
      <translation>正方形</translation>
    </message>
    <message>
      <source>parallelogram</source>
      <translation>平行四边形</translation>
    </message>
    <message>
      <source>small triangle</source>
      <translation>小三角形</translation>
    </message>
    <message>
      <source>no layout</source>
      <translation>没有拼法</translation>
    </message>
    <message>
      <source>{n} layouts, {distinct} distinct</source>
      <translation>{n} 种拼法，合并对称后 {distinct} 种</translation>
    </message>
    <message>
      <source>{n} layouts, all distinct</source>
      <translation>{n} 种拼法，各不相同</translation>
    </message>
    <message>
      <source>Drag the pieces onto the figure. The wheel or R turns a piece, and a right click or F flips it.</source>
      <translation>把拼板拖到图形上。滚轮或 R 键旋转，右键或 F 键翻面。</translation>
    </message>
    <message>
      <source>Solved! The pieces cover the figure exactly.</source>
      <translation>拼好了！拼板正好盖满图形。</translation>
    </message>
    <message>
      <source>All the pieces are down, but some of the figure still shows.</source>
      <translation>拼板都放上去了，但图形还有没盖住的地方。</translation>
    </message>
    <message>
      <source>No layout has the pieces like this. Take back the marked {piece}.</source>
      <translation>没有哪种拼法是这样摆的。请取回标出的{piece}。</translation>
    </message>
    <message>
      <source>Hint: the {piece} can go here.</source>
      <translation>提示：{piece}可以放在这里。</translation>
    </message>
    <message>
      <source>This figure is impossible with these pieces.</source>
      <translation>用这副拼板拼不出此图形。</translation>
    </message>
    <message>
      <source>This figure has {n} other layout besides yours. In all: {tally}.</source>
      <translation>除了你的拼法，这个图形还有 {n} 种。总计：{tally}。</translation>
    </message>
    <message>
      <source>This figure has {n} other layouts besides yours. In all: {tally}.</source>
      <translation>除了你的拼法，这个图形还有 {n} 种。总计：{tally}。</translation>
    </message>
    <message>
      <source>Lay all the pieces to make a figure. The wheel or R turns a piece, F flips it, and its knob tilts it.</source>
      <translation>用全部拼板摆出一个图形。滚轮或 R 键旋转，F 键翻面，拖动圆钮可任意倾斜。</translation>
    </message>
    <message>
      <source>Yours is this figure's only layout. Save it, or watch the search find it.</source>
      <translation>这个图形只有你这一种拼法。保存它，或看搜索如何找到它。</translation>
    </message>
    <message>
      <source>First lay all the pieces, with no overlap.</source>
      <translation>请先放好所有拼板，且互不重叠。</translation>
    </message>
    <message>
      <source>Pieces down: {down} of {all}</source>
      <translation>已放 {down} 块，共 {all} 块</translation>
    </message>
    <message>
      <source>Pieces overlap where it is hatched.</source>
      <translation>斜线处的拼板重叠了。</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>思考中…</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>“{name}” is saved, for Watch and Try.</source>
      <translation>“{name}”已保存，可以观看或动手试。</translation>
    </message>
    <message>
      <source>Board. N picks a piece, the arrow keys move it, and Enter drops it.</source>
      <translation>拼图板。按 N 选择拼板，用方向键移动，按回车放下。</translation>
    </message>
    <message>
      <source>This set does not have the figure's area.</source>
      <translation>这副拼板的面积与图形不符。</translation>
    </message>
    <message>
      <source>Pieces that lead to no layout went back to the tray.</source>
      <translation>拼不出结果的拼板已放回托盘。</translation>
    </message>
    <message>
      <source>Layouts that First cavity misses, if left to finish: {missed} of {checked}.</source>
      <translation>“首个区域”运行到底时漏掉的拼法：{checked} 种中的 {missed} 种。</translation>
    </message>
    <message>
      <source>Partial. Layouts that First cavity misses: {missed} of the first {checked}.</source>
      <translation>部分结果：前 {checked} 种拼法中，“首个区域”漏掉 {missed} 种。</translation>
    </message>
    <message>
      <source>Compare the strategies</source>
      <translation>比较各种策略</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>{figure}: each strategy may make up to {most} placements. A shorter bar means less work.</source>
      <translation>{figure}：每种策略最多放置 {most} 次。横条越短，工作量越小。</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>比较结果</translation>
    </message>
    <message>
      <source>It misses no layout here.</source>
      <translation>这里没有漏掉任何拼法。</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>策略</translation>
    </message>
    <message>
      <source>Placements</source>
      <translation>放置次数</translation>
    </message>
    <message>
      <source>Backtracks</source>
      <translation>回溯次数</translation>
    </message>
    <message>
      <source>Layouts</source>
      <translation>拼法</translation>
    </message>
    <message>
      <source>running…</source>
      <translation>运行中…</translation>
    </message>
    <message>
      <source>partial</source>
      <translation>部分结果</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>Layout {number}</source>
      <translation>拼法 {number}</translation>
    </message>
    <message>
      <source>Show misfits</source>
      <translation>显示失败的尝试</translation>
    </message>
    <message>
      <source>Also show each try that does not fit</source>
      <translation>同时显示每一次放不下的尝试</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Back to the search</source>
      <translation>回到搜索</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>重放</translation>
    </message>
    <message>
      <source>When found</source>
      <translation>跳到发现处</translation>
    </message>
    <message>
      <source>Lay this layout piece by piece</source>
      <translation>逐块摆出这种拼法</translation>
    </message>
    <message>
      <source>Go to the step at which the search finds this layout</source>
      <translation>跳到搜索发现这种拼法的那一步</translation>
    </message>
    <message>
      <source>Stop finishing</source>
      <translation>停止快速搜索</translation>
    </message>
    <message>
      <source>{placed} placed, {backtracks} taken back</source>
      <translation>放置 {placed} 次，取回 {backtracks} 次</translation>
    </message>
    <message>
      <source>about {percent}% watched</source>
      <translation>约演示了 {percent}%</translation>
    </message>
    <message>
      <source>Layouts appear here as they are found. Press Play.</source>
      <translation>找到的拼法会出现在这里。请按“播放”。</translation>
    </message>
    <message>
      <source>Distinct only</source>
      <translation>合并对称拼法</translation>
    </message>
    <message>
      <source>Count turned and mirrored layouts as one</source>
      <translation>旋转或镜像后相同的拼法只算一种</translation>
    </message>
    <message>
      <source>Search tree</source>
      <translation>搜索树</translation>
    </message>
    <message>
      <source>Layouts appear here as they are found.</source>
      <translation>找到的拼法会显示在这里。</translation>
    </message>
    <message>
      <source>Only layouts that keep your pieces are searched.</source>
      <translation>只搜索保留你所放拼板的拼法。</translation>
    </message>
    <message>
      <source>The gallery holds the first {most}. Counting goes on.</source>
      <translation>这里只保留前 {most} 种，计数仍会继续。</translation>
    </message>
    <message>
      <source>None was found.</source>
      <translation>没有找到拼法。</translation>
    </message>
    <message>
      <source>So far: {tally}</source>
      <translation>目前：{tally}</translation>
    </message>
    <message>
      <source>Layout {number}, found at step {step}.</source>
      <translation>拼法 {number}，发现于第 {step} 步。</translation>
    </message>
    <message>
      <source>Searching at full speed: {tally} so far.</source>
      <translation>正在全速搜索：目前 {tally}。</translation>
    </message>
    <message>
      <source>Stopped, keeping what was found: {tally}.</source>
      <translation>已停止，保留已找到的结果：{tally}。</translation>
    </message>
    <message>
      <source>Searched ahead at full speed: {tally}. Play goes on from where you were.</source>
      <translation>已全速提前搜索完：{tally}。播放会从刚才的位置继续。</translation>
    </message>
    <message>
      <source>Step {position} of {reached}</source>
      <translation>第 {position} 步，共 {reached} 步</translation>
    </message>
    <message>
      <source>Step {position} of {reached} watched</source>
      <translation>第 {position} 步，已看 {reached} 步</translation>
    </message>
    <message>
      <source>Step {position}</source>
      <translation>第 {position} 步</translation>
    </message>
    <message>
      <source>No step yet</source>
      <translation>尚未开始</translation>
    </message>
    <message>
      <source>Layout {number} of {total}.</source>
      <translation>第 {number} 种拼法，共 {total} 种。</translation>
    </message>
    <message>
      <source>The gallery is full. Counting the rest of the layouts…</source>
      <translation>拼法列表已满，正在统计其余拼法…</translation>
    </message>
    <message>
      <source>on the board</source>
      <translation>在图上</translation>
    </message>
    <message>
      <source>led to a layout</source>
      <translation>通向拼法</translation>
    </message>
    <message>
      <source>did not</source>
      <translation>没有结果</translation>
    </message>
    <message>
      <source>dead end</source>
      <translation>死路</translation>
    </message>
    <message>
      <source>layout</source>
      <translation>拼法</translation>
    </message>
    <message>
      <source>So far, small subtrees collapsed</source>
      <translation>到目前为止（小的子树已折叠）</translation>
    </message>
    <message>
      <source>So far</source>
      <translation>到目前为止</translation>
    </message>
    <message>
      <source>Each bar is a piece, for as long as it lay on the board.
Click a bar to go to its step.</source>
      <translation>每一条代表一块拼板留在图上的时间。
点击可跳到那一步。</translation>
    </message>
    <message>
      <source>Close-up</source>
      <translation>局部放大</translation>
    </message>
    <message>
      <source>This method is incomplete: when the space splits it follows only the first cavity, so it can miss layouts.</source>
      <translation>这种方法不完备：空间分裂时它只跟进第一个空白区域，因此可能漏掉拼法。</translation>
    </message>
    <message>
      <source>Tightest corner</source>
      <translation>选择最少的角</translation>
    </message>
    <message>
      <source>Bottom left</source>
      <translation>左下角</translation>
    </message>
    <message>
      <source>First cavity</source>
      <translation>首个区域</translation>
    </message>
    <message>
      <source>The search fills the corner where the fewest pieces fit, and takes a piece back whenever it gets stuck.</source>
      <translation>搜索先填可选拼板最少的角，走不通时就取回一块。</translation>
    </message>
    <message>
      <source>The search always fills the bottom-left corner, and takes a piece back whenever it gets stuck.</source>
      <translation>搜索总是先填左下角，走不通时就取回一块。</translation>
    </message>
    <message>
      <source>The search tries each piece at each corner of the first cavity, and takes a piece back whenever it gets stuck.</source>
      <translation>搜索在第一个空白区域的每个角上试每种拼板，走不通时就取回一块。</translation>
    </message>
    <message>
      <source>Now nothing fits the crossed corner.</source>
      <translation>现在打叉的角什么都放不下。</translation>
    </message>
    <message>
      <source>Now no choice of the pieces left has the area of the hatched cavity.</source>
      <translation>现在剩下的拼板怎么选都凑不出斜线区域的面积。</translation>
    </message>
    <message>
      <source>Now the first cavity is full with pieces left over, and the hatched ones are forgotten.</source>
      <translation>现在第一个空白区域已填满，拼板还有剩余，而斜线区域被忽略了。</translation>
    </message>
    <message>
      <source>Every choice at the crossed corner has now been tried.</source>
      <translation>打叉的角的每种选择都已试过。</translation>
    </message>
    <message>
      <source>Every choice has been tried, which proves this figure impossible with these pieces. Try another figure or set.</source>
      <translation>所有选择都试过了，这就证明用这副拼板拼不出此图形。换个图形或换副拼板吧。</translation>
    </message>
    <message>
      <source>The {piece} goes into the marked corner: choice {choice} of {choices}.</source>
      <translation>把{piece}放进标出的角：{choices} 种选择中的第 {choice} 种。</translation>
    </message>
    <message>
      <source>The {piece} goes back, to make room for choice {choice} of {choices}.</source>
      <translation>取回{piece}，改试 {choices} 种选择中的第 {choice} 种。</translation>
    </message>
    <message>
      <source>Now nothing fits the hatched cavity.</source>
      <translation>现在斜线区域什么都放不下。</translation>
    </message>
    <message>
      <source>Every choice in the hatched cavity has now been tried.</source>
      <translation>斜线区域的每种选择都已试过。</translation>
    </message>
    <message>
      <source>The steps are too quick to follow. Pause or slow down to see why each is made.</source>
      <translation>步骤太快，看不清了。暂停或减速，就能看到每一步的理由。</translation>
    </message>
    <message>
      <source>The {piece} does not fit this way: the hatched part sticks out.</source>
      <translation>{piece}这样放不下：画斜线的部分超出了空位。</translation>
    </message>
    <message>
      <source>The {piece} fills the last gap: a layout!</source>
      <translation>{piece}填上了最后的空缺：找到一种拼法！</translation>
    </message>
    <message>
      <source>{first} {then}</source>
      <translation>{first}{then}</translation>
    </message>
    <message>
      <source>The search is over: {tally}. See the gallery.</source>
      <translation>搜索结束：{tally}。可在拼法列表中浏览。</translation>
    </message>
    <message>
      <source>The search is over: {tally}. It may have missed some: Compare shows which.</source>
      <translation>搜索结束：{tally}。可能有遗漏，点“比较”可以查看。</translation>
    </message>
    <message>
      <source>Only the {piece} fits the marked corner, so in it goes.</source>
      <translation>标出的角只放得下{piece}，就放它。</translation>
    </message>
    <message>
      <source>That layout is noted. The {piece} goes back, to look for others.</source>
      <translation>这种拼法已记下。取回{piece}，继续寻找其他拼法。</translation>
    </message>
    <message>
      <source>The {piece} goes back.</source>
      <translation>取回{piece}。</translation>
    </message>
    <message>
      <source>The search goes on from the pieces that you placed.</source>
      <translation>搜索将从你放好的拼板继续。</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>{name} exists already. Replace it?</source>
      <translation>{name} 已存在。要替换吗？</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭提示</translation>
    </message>
    <message>
      <source>Both positions must have the same discs, on three pegs.</source>
      <translation>两个局面必须有相同的圆盘，且都在三根柱子上。</translation>
    </message>
    <message>
      <source>The number of discs must be from 1 to {most}.</source>
      <translation>圆盘数必须在 1 到 {most} 之间。</translation>
    </message>
    <message>
      <source>The number of pegs must be from 3 to {most}.</source>
      <translation>柱子数必须在 3 到 {most} 之间。</translation>
    </message>
    <message>
      <source>The cyclic and adjacent rules are for three pegs.</source>
      <translation>单向循环和仅限相邻的规则只适用于三根柱子。</translation>
    </message>
    <message>
      <source>A position names the peg ({names}) of each disc, largest first, like {example}.</source>
      <translation>局面要从大到小写出每个圆盘所在的柱子（{names}），例如 {example}。</translation>
    </message>
    <message>
      <source>There is no such peg.</source>
      <translation>没有这根柱子。</translation>
    </message>
    <message>
      <source>Peg {peg} has no disc to move.</source>
      <translation>柱子 {peg} 上没有可移动的圆盘。</translation>
    </message>
    <message>
      <source>The disc is already on peg {peg}.</source>
      <translation>圆盘已经在柱子 {peg} 上了。</translation>
    </message>
    <message>
      <source>Discs may only go to a neighbouring peg.</source>
      <translation>圆盘只能移到相邻的柱子。</translation>
    </message>
    <message>
      <source>Disc {disc} cannot rest on the smaller disc {below}.</source>
      <translation>圆盘 {disc} 不能放在更小的圆盘 {below} 上。</translation>
    </message>
    <message>
      <source>Discs may only go round the circle: a → b → c → a.</source>
      <translation>圆盘只能循环移动：a → b → c → a。</translation>
    </message>
    <message>
      <source>This file draws no solid shape. Try one with closed, filled outlines.</source>
      <translation>此文件没有画出实心形状。请换一个带有闭合填充轮廓的文件。</translation>
    </message>
    <message>
      <source>{shapes} shapes were found, but no way to cover them with the {pieces} pieces. Try cropping to a single figure, or another set of pieces.</source>
      <translation>找到了 {shapes} 个形状，但无法用这 {pieces} 块拼板盖满。请裁剪到只剩一个图形，或换一副拼板。</translation>
    </message>
    <message>
      <source>This figure has the area of {needed} small triangles, but these pieces have {given}.</source>
      <translation>此图形的面积是 {needed} 个小三角形，而这副拼板是 {given} 个。</translation>
    </message>
    <message>
      <source>No solid shape stands out in this picture. Try one with a single figure on a plain background, and a margin around it.</source>
      <translation>这张图片里看不出实心形状。请换一张背景单一、只有一个图形且四周留白的图片。</translation>
    </message>
    <message>
      <source>One shape was found, but no way to cover it with the {pieces} pieces. Try another set of pieces, or a sharper, undistorted copy of the figure.</source>
      <translation>找到了一个形状，但无法用这 {pieces} 块拼板盖满。请换一副拼板，或换一张更清晰、没有变形的图。</translation>
    </message>
    <message>
      <source>The shapes in this file are too tangled to read.</source>
      <translation>此文件中的形状过于杂乱，无法读取。</translation>
    </message>
    <message>
      <source>This drawing is far too detailed for a tangram. Keep only the figure.</source>
      <translation>这幅图对七巧板来说过于复杂。请只保留图形本身。</translation>
    </message>
    <message>
      <source>A coordinate in this file is not a number, or is far too large.</source>
      <translation>文件中有坐标不是数字，或数值过大。</translation>
    </message>
    <message>
      <source>This JSON is neither GeoJSON nor a Puzzlescope figure.</source>
      <translation>此 JSON 既不是 GeoJSON，也不是 Puzzlescope 图形。</translation>
    </message>
    <message>
      <source>This text is not in UTF-8. Save it again as UTF-8.</source>
      <translation>此文本不是 UTF-8 编码。请另存为 UTF-8。</translation>
    </message>
    <message>
      <source>This WKT is damaged or cut short. Each ring must end where it starts, as in POLYGON ((0 0, 4 0, 4 2.5, 0 0)).</source>
      <translation>此 WKT 已损坏或不完整。每个环必须首尾相接，例如 POLYGON ((0 0, 4 0, 4 2.5, 0 0))。</translation>
    </message>
    <message>
      <source>This JSON is damaged or cut short at line {line}.</source>
      <translation>此 JSON 在第 {line} 行损坏或不完整。</translation>
    </message>
    <message>
      <source>This GeoJSON is damaged.</source>
      <translation>此 GeoJSON 已损坏。</translation>
    </message>
    <message>
      <source>This picture is over the limit of {limit} megapixels.</source>
      <translation>此图片超过了像素上限（{limit} MP）。</translation>
    </message>
    <message>
      <source>This file is damaged, or is not a picture (PNG, JPEG, WebP, GIF, BMP, TIFF, AVIF), an outline (SVG, WKT, GeoJSON) or a Puzzlescope figure.</source>
      <translation>此文件已损坏，或者不是图片（PNG、JPEG、WebP、GIF、BMP、TIFF、AVIF）、轮廓（SVG、WKT、GeoJSON）或 Puzzlescope 图形。</translation>
    </message>
    <message>
      <source>This picture is damaged or cut short.</source>
      <translation>此图片已损坏或不完整。</translation>
    </message>
    <message>
      <source>This file is empty.</source>
      <translation>此文件是空的。</translation>
    </message>
    <message>
      <source>This file is over the limit of {limit} MB.</source>
      <translation>此文件超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
      <source>This is a folder, not a file.</source>
      <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>没有这个文件。</translation>
    </message>
    <message>
      <source>You do not have permission to read this file.</source>
      <translation>你没有读取此文件的权限。</translation>
    </message>
    <message>
      <source>This file cannot be read.</source>
      <translation>无法读取此文件。</translation>
    </message>
    <message>
      <source>This SVG has a damaged path, transform, length or colour.</source>
      <translation>此 SVG 中有损坏的路径、变换、长度或颜色。</translation>
    </message>
    <message>
      <source>This is a web page or other XML, not an SVG drawing.</source>
      <translation>这是网页或其他 XML，不是 SVG 图形。</translation>
    </message>
    <message>
      <source>This SVG is damaged or cut short at line {line}.</source>
      <translation>此 SVG 在第 {line} 行损坏或不完整。</translation>
    </message>
    <message>
      <source>Some pieces overlap. Move them apart.</source>
      <translation>有些拼板重叠了。请把它们分开。</translation>
    </message>
    <message>
      <source>A figure needs every piece of its set, each once.</source>
      <translation>图形必须用上整副拼板，每块恰好一次。</translation>
    </message>
    <message>
      <source>This figure was saved by a newer Puzzlescope. Update to open it.</source>
      <translation>此图形由更新版本的 Puzzlescope 保存。请升级后再打开。</translation>
    </message>
    <message>
      <source>This figure file is damaged.</source>
      <translation>此图形文件已损坏。</translation>
    </message>
    <message>
      <source>Cat</source>
      <translation>猫</translation>
    </message>
    <message>
      <source>Rabbit</source>
      <translation>兔子</translation>
    </message>
    <message>
      <source>Dog</source>
      <translation>狗</translation>
    </message>
    <message>
      <source>Horse</source>
      <translation>马</translation>
    </message>
    <message>
      <source>Camel</source>
      <translation>骆驼</translation>
    </message>
    <message>
      <source>Elephant</source>
      <translation>大象</translation>
    </message>
    <message>
      <source>Whale</source>
      <translation>鲸鱼</translation>
    </message>
    <message>
      <source>Swan</source>
      <translation>天鹅</translation>
    </message>
    <message>
      <source>Fish</source>
      <translation>鱼</translation>
    </message>
    <message>
      <source>Butterfly</source>
      <translation>蝴蝶</translation>
    </message>
    <message>
      <source>Shark</source>
      <translation>鲨鱼</translation>
    </message>
    <message>
      <source>Dinosaur</source>
      <translation>恐龙</translation>
    </message>
    <message>
      <source>Turtle</source>
      <translation>乌龟</translation>
    </message>
    <message>
      <source>Giraffe</source>
      <translation>长颈鹿</translation>
    </message>
    <message>
      <source>Fox</source>
      <translation>狐狸</translation>
    </message>
    <message>
      <source>Duck</source>
      <translation>鸭子</translation>
    </message>
    <message>
      <source>Rooster</source>
      <translation>公鸡</translation>
    </message>
    <message>
      <source>Walking cat</source>
      <translation>散步的猫</translation>
    </message>
    <message>
      <source>Crab</source>
      <translation>螃蟹</translation>
    </message>
    <message>
      <source>Angelfish</source>
      <translation>神仙鱼</translation>
    </message>
    <message>
      <source>Runner</source>
      <translation>跑步的人</translation>
    </message>
    <message>
      <source>Dancer</source>
      <translation>舞者</translation>
    </message>
    <message>
      <source>Rider</source>
      <translation>骑马的人</translation>
    </message>
    <message>
      <source>Skater</source>
      <translation>滑冰的人</translation>
    </message>
    <message>
      <source>Girl</source>
      <translation>女孩</translation>
    </message>
    <message>
      <source>Boy</source>
      <translation>男孩</translation>
    </message>
    <message>
      <source>Strongman</source>
      <translation>大力士</translation>
    </message>
    <message>
      <source>Footballer</source>
      <translation>足球运动员</translation>
    </message>
    <message>
      <source>Jumping man</source>
      <translation>跳跃的人</translation>
    </message>
    <message>
      <source>Waving man</source>
      <translation>挥手的人</translation>
    </message>
    <message>
      <source>Robot</source>
      <translation>机器人</translation>
    </message>
    <message>
      <source>Sailing boat</source>
      <translation>帆船</translation>
    </message>
    <message>
      <source>Tall ship</source>
      <translation>三桅帆船</translation>
    </message>
    <message>
      <source>Steamer</source>
      <translation>轮船</translation>
    </message>
    <message>
      <source>Viking ship</source>
      <translation>维京船</translation>
    </message>
    <message>
      <source>Paper boat</source>
      <translation>纸船</translation>
    </message>
    <message>
      <source>Submarine</source>
      <translation>潜水艇</translation>
    </message>
    <message>
      <source>Tugboat</source>
      <translation>拖船</translation>
    </message>
    <message>
      <source>Dinghy</source>
      <translation>小帆船</translation>
    </message>
    <message>
      <source>House</source>
      <translation>房子</translation>
    </message>
    <message>
      <source>Cottage</source>
      <translation>农舍</translation>
    </message>
    <message>
      <source>Castle</source>
      <translation>城堡</translation>
    </message>
    <message>
      <source>Factory</source>
      <translation>工厂</translation>
    </message>
    <message>
      <source>Church</source>
      <translation>教堂</translation>
    </message>
    <message>
      <source>Hut</source>
      <translation>小屋</translation>
    </message>
    <message>
      <source>Bungalow</source>
      <translation>平房</translation>
    </message>
    <message>
      <source>Temple</source>
      <translation>寺庙</translation>
    </message>
    <message>
      <source>Rocket</source>
      <translation>火箭</translation>
    </message>
    <message>
      <source>Fir tree</source>
      <translation>松树</translation>
    </message>
    <message>
      <source>Candle</source>
      <translation>蜡烛</translation>
    </message>
    <message>
      <source>Steam engine</source>
      <translation>蒸汽机车</translation>
    </message>
    <message>
      <source>Mug</source>
      <translation>马克杯</translation>
    </message>
    <message>
      <source>Arrow</source>
      <translation>箭头</translation>
    </message>
    <message>
      <source>Letter A</source>
      <translation>字母 A</translation>
    </message>
    <message>
      <source>Letter C</source>
      <translation>字母 C</translation>
    </message>
    <message>
      <source>Letter E</source>
      <translation>字母 E</translation>
    </message>
    <message>
      <source>Letter F</source>
      <translation>字母 F</translation>
    </message>
    <message>
      <source>Letter J</source>
      <translation>字母 J</translation>
    </message>
    <message>
      <source>Letter L</source>
      <translation>字母 L</translation>
    </message>
    <message>
      <source>Letter M</source>
      <translation>字母 M</translation>
    </message>
    <message>
      <source>Letter N</source>
      <translation>字母 N</translation>
    </message>
    <message>
      <source>Letter O</source>
      <translation>字母 O</translation>
    </message>
    <message>
      <source>Letter P</source>
      <translation>字母 P</translation>
    </message>
    <message>
      <source>Letter S</source>
      <translation>字母 S</translation>
    </message>
    <message>
      <source>Letter T</source>
      <translation>字母 T</translation>
    </message>
    <message>
      <source>Letter U</source>
      <translation>字母 U</translation>
    </message>
    <message>
      <source>Letter Z</source>
      <translation>字母 Z</translation>
    </message>
    <message>
      <source>Square</source>
      <translation>正方形</translation>
    </message>
    <message>
      <source>Triangle</source>
      <translation>三角形</translation>
    </message>
    <message>
      <source>Rectangle</source>
      <translation>长方形</translation>
    </message>
    <message>
      <source>Parallelogram</source>
      <translation>平行四边形</translation>
    </message>
    <message>
      <source>Trapezoid</source>
      <translation>梯形</translation>
    </message>
    <message>
      <source>Right trapezoid</source>
      <translation>直角梯形</translation>
    </message>
    <message>
      <source>Tall trapezoid</source>
      <translation>高梯形</translation>
    </message>
    <message>
      <source>Pentagon</source>
      <translation>五边形</translation>
    </message>
    <message>
      <source>Uneven pentagon</source>
      <translation>不规则五边形</translation>
    </message>
    <message>
      <source>Hexagon</source>
      <translation>六边形</translation>
    </message>
    <message>
      <source>Long hexagon</source>
      <translation>长六边形</translation>
    </message>
    <message>
      <source>Domed hexagon</source>
      <translation>拱顶六边形</translation>
    </message>
    <message>
      <source>Slanted hexagon</source>
      <translation>斜六边形</translation>
    </message>
    <message>
      <source>Strip</source>
      <translation>长条</translation>
    </message>
    <message>
      <source>Slanted strip</source>
      <translation>斜长条</translation>
    </message>
    <message>
      <source>Tapered strip</source>
      <translation>梯形长条</translation>
    </message>
    <message>
      <source>Narrow rectangle</source>
      <translation>窄长方形</translation>
    </message>
    <message>
      <source>Low trapezoid</source>
      <translation>矮梯形</translation>
    </message>
    <message>
      <source>Long parallelogram</source>
      <translation>长平行四边形</translation>
    </message>
    <message>
      <source>Thin parallelogram</source>
      <translation>细平行四边形</translation>
    </message>
    <message>
      <source>Double square</source>
      <translation>大正方形</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>文件类型(&amp;T)：</translation>
    </message>
  </context>
  <context>
    <name>QAbstractFileIconProvider</name>
    <message>
      <source>Drive</source>
      <translation>驱动器</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>File Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <source>Shortcut</source>
      <translation>快捷方式</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>未知</translation>
    </message>
  </context>
</TS>