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
      <source>The file cannot be replaced. If it is open in another program, close it there.</source>
      <translation>无法替换此文件。如果它在别的程序中打开着，请先关闭。</translation>
    </message>
    <message>
      <source>Something went wrong: {cause}</source>
      <translation>出错了：{cause}</translation>
    </message>
    <message>
      <source>It is kept as {path}</source>
      <translation>已保留为 {path}</translation>
    </message>
    <message>
      <source>Your work lasts only until the window closes. {why}</source>
      <translation>你的成果只能保留到窗口关闭。{why}</translation>
    </message>
    <message>
      <source>It cannot be read: {cause}.</source>
      <translation>无法读取：{cause}。</translation>
    </message>
    <message>
      <source>{name} is from a newer Puzzlescope, and is left as it is.</source>
      <translation>{name} 来自更新版本的 Puzzlescope，保持原样未动。</translation>
    </message>
    <message>
      <source>Type a whole number, such as 1,000.</source>
      <translation>请输入整数，例如 1,000。</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>第 {page} 页，共 {pages} 页</translation>
    </message>
    <message>
      <source>Follow the method: draw each step, and fill in its row.</source>
      <translation>按照方法，画出每一步，并填写对应的一行。</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>This computer has no printer. Export a PDF instead.</source>
      <translation>这台电脑没有打印机。请改为导出 PDF。</translation>
    </message>
    <message>
      <source>No page has those numbers. The last is page {n}.</source>
      <translation>没有这些页码的页面。最后一页是第 {n} 页。</translation>
    </message>
    <message>
      <source>The printer did not take the pages.</source>
      <translation>打印机没有接收这些页面。</translation>
    </message>
    <message>
      <source>The start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>The code</source>
      <translation>代码</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>The file's name must end in one of: {endings}</source>
      <translation>文件名必须以下列扩展名之一结尾：{endings}</translation>
    </message>
    <message>
      <source>A function must call itself</source>
      <translation>必须有函数调用自己</translation>
    </message>
    <message>
      <source>Discs</source>
      <translation>圆盘</translation>
    </message>
    <message>
      <source>Ends on</source>
      <translation>终点</translation>
    </message>
    <message>
      <source>any peg</source>
      <translation>任意柱子</translation>
    </message>
    <message>
      <source>How a move is printed</source>
      <translation>每一步的输出格式</translation>
    </message>
    <message>
      <source>worked out</source>
      <translation>自动判断</translation>
    </message>
    <message>
      <source>Answers to type, parted by ;</source>
      <translation>要输入的回答，用 ; 分隔</translation>
    </message>
    <message>
      <source>Recursive</source>
      <translation>递归</translation>
    </message>
    <message>
      <source>{n} passes the wrong pegs to the first call</source>
      <translation>{n} 人给第一个调用传错了柱子</translation>
    </message>
    <message>
      <source>{n} pass the wrong pegs to the first call</source>
      <translation>{n} 人给第一个调用传错了柱子</translation>
    </message>
    <message>
      <source>{n} passes the wrong pegs to the second call</source>
      <translation>{n} 人给第二个调用传错了柱子</translation>
    </message>
    <message>
      <source>{n} pass the wrong pegs to the second call</source>
      <translation>{n} 人给第二个调用传错了柱子</translation>
    </message>
    <message>
      <source>{n} prints the wrong pegs in the move</source>
      <translation>{n} 人打印移动时写错了柱子</translation>
    </message>
    <message>
      <source>{n} print the wrong pegs in the move</source>
      <translation>{n} 人打印移动时写错了柱子</translation>
    </message>
    <message>
      <source>{n} mixes the pegs up</source>
      <translation>{n} 人把柱子弄混了</translation>
    </message>
    <message>
      <source>{n} mix the pegs up</source>
      <translation>{n} 人把柱子弄混了</translation>
    </message>
    <message>
      <source>{n} makes only one smaller call</source>
      <translation>{n} 人只做了一次较小的调用</translation>
    </message>
    <message>
      <source>{n} make only one smaller call</source>
      <translation>{n} 人只做了一次较小的调用</translation>
    </message>
    <message>
      <source>{n} has the move outside the two calls</source>
      <translation>{n} 人没有把移动放在两个调用之间</translation>
    </message>
    <message>
      <source>{n} have the move outside the two calls</source>
      <translation>{n} 人没有把移动放在两个调用之间</translation>
    </message>
    <message>
      <source>{n} makes a move too many in the base case</source>
      <translation>{n} 人在基本情形中多移了一步</translation>
    </message>
    <message>
      <source>{n} make a move too many in the base case</source>
      <translation>{n} 人在基本情形中多移了一步</translation>
    </message>
    <message>
      <source>{n} leaves out a move in the base case</source>
      <translation>{n} 人在基本情形中漏了一步</translation>
    </message>
    <message>
      <source>{n} leave out a move in the base case</source>
      <translation>{n} 人在基本情形中漏了一步</translation>
    </message>
    <message>
      <source>{n} names the wrong disc</source>
      <translation>{n} 人说错了圆盘</translation>
    </message>
    <message>
      <source>{n} name the wrong disc</source>
      <translation>{n} 人说错了圆盘</translation>
    </message>
    <message>
      <source>{n} takes input() for a number</source>
      <translation>{n} 人把 input() 当成了数字</translation>
    </message>
    <message>
      <source>{n} take input() for a number</source>
      <translation>{n} 人把 input() 当成了数字</translation>
    </message>
    <message>
      <source>{n} prints the parameters' names</source>
      <translation>{n} 人打印的是参数的名字</translation>
    </message>
    <message>
      <source>{n} print the parameters' names</source>
      <translation>{n} 人打印的是参数的名字</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>Map of all positions</source>
      <translation>所有局面的状态图</translation>
    </message>
    <message>
      <source>The discs' pegs, largest first: {pegs}</source>
      <translation>各圆盘所在的柱子（从大到小）：{pegs}</translation>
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
      <source>goal</source>
      <translation>终点</translation>
    </message>
    <message>
      <source>The loop needs no recursion: two rules take turns.</source>
      <translation>循环不需要递归：两条规则轮流使用。</translation>
    </message>
    <message>
      <source>Disc 1 will go round and round the pegs. Which way depends on whether n is odd.</source>
      <translation>圆盘 1 会绕着柱子一圈圈地走，方向取决于 n 的奇偶。</translation>
    </message>
    <message>
      <source>The loop comes to move {move}.</source>
      <translation>循环来到第 {move} 步。</translation>
    </message>
    <message>
      <source>Odd moves belong to disc 1, and even moves to the others.</source>
      <translation>奇数步移动圆盘 1，偶数步移动其他圆盘。</translation>
    </message>
    <message>
      <source>Move {move} is odd, so disc 1 goes one peg on, to {target}.</source>
      <translation>第 {move} 步是奇数步，所以圆盘 1 前进一根柱子，到 {target}。</translation>
    </message>
    <message>
      <source>Move {move} is even. Of the other two pegs, {source} has the smaller top disc.</source>
      <translation>第 {move} 步是偶数步。另外两根柱子中，{source} 顶上的圆盘较小。</translation>
    </message>
    <message>
      <source>Disc {disc} is taken from {source}, for {target}.</source>
      <translation>从 {source} 取下圆盘 {disc}，准备放到 {target}。</translation>
    </message>
    <message>
      <source>To clear the way for disc {disc}, {call} is to put the smaller discs on {target}.</source>
      <translation>为了给圆盘 {disc} 让路，{call} 要把较小的圆盘移到 {target}。</translation>
    </message>
    <message>
      <source>{n} disc is left, so it can simply move.</source>
      <translation>只剩 {n} 个圆盘，直接移动即可。</translation>
    </message>
    <message>
      <source>{n} discs are left, which is a smaller task with one peg fewer.</source>
      <translation>还剩 {n} 个圆盘，这是少一根柱子的更小任务。</translation>
    </message>
    <message>
      <source>It calls {call}, although there is no smaller disc.</source>
      <translation>虽然没有更小的圆盘，它仍然调用 {call}。</translation>
    </message>
    <message>
      <source>{call} moves the larger discs, without the peg where the rest wait.</source>
      <translation>{call} 移动较大的圆盘，不使用暂放其余圆盘的柱子。</translation>
    </message>
    <message>
      <source>{call} is to rebuild the smaller tower on {target}.</source>
      <translation>{call} 要在 {target} 上重新叠起较小的塔。</translation>
    </message>
    <message>
      <source>k is how many discs to park. Every k was tried: {k} needs the fewest moves, {moves}.</source>
      <translation>k 是暂放的圆盘数。试过每个 k 后，{k} 所需步数最少，为 {moves} 步。</translation>
    </message>
    <message>
      <source>The parked discs will block {via}, so the larger ones must do without it.</source>
      <translation>暂放的圆盘会占住 {via}，所以较大的圆盘不能用它。</translation>
    </message>
    <message>
      <source>No move is left, so the loop ends.</source>
      <translation>没有剩余的步骤，循环结束。</translation>
    </message>
    <message>
      <source>{call} has done its work, and returns.</source>
      <translation>{call} 已完成任务，返回。</translation>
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
      <source>n is {n}, not 0, so there is work to do.</source>
      <translation>n 是 {n}，不是 0，所以还有事要做。</translation>
    </message>
    <message>
      <source>n is 0: this is the base case.</source>
      <translation>n 是 0：这就是基本情形。</translation>
    </message>
    <message>
      <source>With no disc to move, the call returns at once. That ends the descent.</source>
      <translation>没有圆盘要移动，调用立即返回，递归到此不再深入。</translation>
    </message>
    <message>
      <source>{target} is the next peg after {source}, so one move gets there.</source>
      <translation>{target} 是 {source} 的下一根柱子，一步就能到。</translation>
    </message>
    <message>
      <source>{target} is two pegs on from {source}, so the way needs a stop.</source>
      <translation>从 {source} 到 {target} 要走两根柱子，途中必须停一下。</translation>
    </message>
    <message>
      <source>{n} disc</source>
      <translation>{n} 个圆盘</translation>
    </message>
    <message>
      <source>{n} discs</source>
      <translation>{n} 个圆盘</translation>
    </message>
    <message>
      <source>Line {line} takes disc {disc} from {source} to {target}.</source>
      <translation>第 {line} 行把圆盘 {disc} 从 {source} 移到 {target}。</translation>
    </message>
    <message>
      <source>Move {position} of {last}</source>
      <translation>第 {position} 步，共 {last} 步</translation>
    </message>
    <message>
      <source>No: next, line {line} makes the move {move}.</source>
      <translation>不对：接下来第 {line} 行走 {move}。</translation>
    </message>
    <message>
      <source>The program takes disc {disc} from {source} to {target}.</source>
      <translation>程序把圆盘 {disc} 从 {source} 移到 {target}。</translation>
    </message>
    <message>
      <source>The end, after {n} move</source>
      <translation>结束，共 {n} 步</translation>
    </message>
    <message>
      <source>The end, after {n} moves</source>
      <translation>结束，共 {n} 步</translation>
    </message>
    <message>
      <source>No. {instead}</source>
      <translation>不对。{instead}</translation>
    </message>
    <message>
      <source>Which move does your code make next?</source>
      <translation>你的代码下一步怎么走？</translation>
    </message>
    <message>
      <source>Tower of Hanoi</source>
      <translation>汉诺塔</translation>
    </message>
    <message>
      <source>My code</source>
      <translation>我的代码</translation>
    </message>
    <message>
      <source>Made by the call</source>
      <translation>所在的调用</translation>
    </message>
    <message>
      <source>The end</source>
      <translation>结束</translation>
    </message>
    <message>
      <source>Disc</source>
      <translation>圆盘</translation>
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
      <source>Line</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Call stack</source>
      <translation>调用栈</translation>
    </message>
    <message>
      <source>Disc 1 is the smallest. Only the top disc of a peg can move.</source>
      <translation>1 号盘最小。每根柱子只有最上面的圆盘可以移动。</translation>
    </message>
    <message>
      <source>For each move, write the call whose own line makes it. Then count the calls that have begun and not yet returned, that one included.</source>
      <translation>对每一步，写出直接执行这一步的调用，再数一数已开始但尚未返回的调用（包括它自己）。</translation>
    </message>
    <message>
      <source>Open calls</source>
      <translation>未结束的调用</translation>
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
      <source>The iterative method makes no calls. Choose Recursive to see a tree.</source>
      <translation>迭代法没有函数调用。选择“递归”即可看到调用树。</translation>
    </message>
    <message>
      <source>This move of the shortest way is made by no call.</source>
      <translation>最短路线中的这一步不属于任何调用。</translation>
    </message>
    <message>
      <source>from move {first}</source>
      <translation>从第 {first} 步起</translation>
    </message>
    <message>
      <source>else:</source>
      <translation>否则：</translation>
    </message>
    <message>
      <source>if n = 0:</source>
      <translation>如果 n = 0：</translation>
    </message>
    <message>
      <source>move disc n: source → target</source>
      <translation>移动圆盘 n：source → target</translation>
    </message>
    <message>
      <source>move disc n: source → via</source>
      <translation>移动圆盘 n：source → via</translation>
    </message>
    <message>
      <source>move disc n: via → target</source>
      <translation>移动圆盘 n：via → target</translation>
    </message>
    <message>
      <source>return</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>if target is the next peg round:</source>
      <translation>如果 target 是下一根柱子：</translation>
    </message>
    <message>
      <source>k = the best number of discs to park</source>
      <translation>k = 最佳的暂放盘数</translation>
    </message>
    <message>
      <source>via = the spare peg that they wait on</source>
      <translation>via = 暂放它们的空柱</translation>
    </message>
    <message>
      <source>rest = the other spare pegs</source>
      <translation>rest = 其余的空柱</translation>
    </message>
    <message>
      <source>if n − k = 1:</source>
      <translation>如果 n − k = 1：</translation>
    </message>
    <message>
      <source>stack the n discs on a</source>
      <translation>把 n 个圆盘叠在 a 上</translation>
    </message>
    <message>
      <source>here, ahead, behind = disc 1's circle</source>
      <translation>here, ahead, behind = 圆盘 1 的路线</translation>
    </message>
    <message>
      <source>for each move from 1 to 2ⁿ − 1:</source>
      <translation>对于从 1 到 2ⁿ − 1 的每个 move：</translation>
    </message>
    <message>
      <source>move that disc: source → target</source>
      <translation>移动该圆盘：source → target</translation>
    </message>
    <message>
      <source>if move is odd:</source>
      <translation>如果 move 是奇数：</translation>
    </message>
    <message>
      <source>else if ahead has the smaller top disc:</source>
      <translation>否则如果 ahead 顶上的圆盘较小：</translation>
    </message>
    <message>
      <source>put source's top disc on target</source>
      <translation>把 source 顶上的圆盘放到 target</translation>
    </message>
    <message>
      <source>say source → target</source>
      <translation>输出 source → target</translation>
    </message>
    <message>
      <source>turn the circle on by one peg</source>
      <translation>路线向前转一根柱子</translation>
    </message>
    <message>
      <source>That is allowed, but the method does otherwise. {instead}</source>
      <translation>这样走合乎规则，但不是这个方法的走法。{instead}</translation>
    </message>
    <message>
      <source>{call} makes the next call. With which arguments?</source>
      <translation>{call} 将发起下一次调用。参数是什么？</translation>
    </message>
    <message>
      <source>Which move comes next?</source>
      <translation>下一步怎么走？</translation>
    </message>
    <message>
      <source>That is the wrong peg to go to. {why}</source>
      <translation>目标柱子不对。{why}</translation>
    </message>
    <message>
      <source>Those discs are on {peg}. {why}</source>
      <translation>那些圆盘在 {peg} 上。{why}</translation>
    </message>
    <message>
      <source>A call must pass on a smaller task, or it would never end. {why}</source>
      <translation>调用必须交出更小的任务，否则永远不会结束。{why}</translation>
    </message>
    <message>
      <source>That is allowed, but costs {n} move more. {instead}</source>
      <translation>这样走合乎规则，但要多走 {n} 步。{instead}</translation>
    </message>
    <message>
      <source>That is allowed, but costs {n} moves more. {instead}</source>
      <translation>这样走合乎规则，但要多走 {n} 步。{instead}</translation>
    </message>
    <message>
      <source>The smaller tower moves twice, and the largest disc once.</source>
      <translation>较小的塔移动两次，最大的圆盘移动一次。</translation>
    </message>
    <message>
      <source>Park k discs, move the rest with one peg fewer, and fetch the k. The best k wins.</source>
      <translation>暂放 k 个圆盘，用少一根柱子移动其余的，再把这 k 个移来。取最好的 k。</translation>
    </message>
    <message>
      <source>Q moves a tower one peg on, and R two pegs on. Each needs the other.</source>
      <translation>Q 把塔前移一根柱子，R 前移两根。两者互相需要。</translation>
    </message>
    <message>
      <source>The smaller tower crosses three times, and the largest disc takes two steps.</source>
      <translation>较小的塔横穿三次，最大的圆盘走两步。</translation>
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
      <source>The solver is finishing it. You can take over at any time.</source>
      <translation>求解器正在完成它。你随时可以接手。</translation>
    </message>
    <message>
      <source>That is how it goes. Start again, and try it yourself.</source>
      <translation>就是这样解的。重新开始，自己试一试吧。</translation>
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
      <source>Make only the first move of a shortest way to {goal}.</source>
      <translation>只走通往 {goal} 的最短走法的第一步。</translation>
    </message>
    <message>
      <source>Make only the first {n} moves of a shortest way to {goal}.</source>
      <translation>只走通往 {goal} 的最短走法的前 {n} 步。</translation>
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
      <source>One more disc</source>
      <translation>再加一个圆盘</translation>
    </message>
    <message>
      <source>Your best: {n} move</source>
      <translation>你的最好成绩：{n} 步</translation>
    </message>
    <message>
      <source>Your best: {n} moves</source>
      <translation>你的最好成绩：{n} 步</translation>
    </message>
    <message>
      <source>Pegs. Press a peg's number to lift its disc, and another to drop it.</source>
      <translation>柱子。按柱子的编号拿起圆盘，再按另一个编号放下。</translation>
    </message>
    <message>
      <source>Disc {disc} is lifted.</source>
      <translation>已拿起圆盘 {disc}。</translation>
    </message>
    <message>
      <source>That way costs {n} move more. Go back with Undo (Ctrl+Z), or press Reset.</source>
      <translation>这样要多走 {n} 步。可以用“撤销”（Ctrl+Z）退回，或按“重置”。</translation>
    </message>
    <message>
      <source>That way costs {n} moves more. Go back with Undo (Ctrl+Z), or press Reset.</source>
      <translation>这样要多走 {n} 步。可以用“撤销”（Ctrl+Z）退回，或按“重置”。</translation>
    </message>
    <message>
      <source>You are on a shortest way again.</source>
      <translation>你又回到最短的走法上了。</translation>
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
      <source>The recurrence, unrolled</source>
      <translation>展开的递推式</translation>
    </message>
    <message>
      <source>Moves against discs, for each variant</source>
      <translation>各种变体的步数与圆盘数</translation>
    </message>
    <message>
      <source>moves</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>discs</source>
      <translation>圆盘数</translation>
    </message>
    <message>
      <source>Show the map in the stage's place</source>
      <translation>在舞台的位置显示状态图</translation>
    </message>
    <message>
      <source>The iterative method is for three pegs and the classic rule.</source>
      <translation>迭代法只适用于三根柱子的经典规则。</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>The iterative method makes no calls.</source>
      <translation>迭代法没有函数调用。</translation>
    </message>
    <message>
      <source>Step over</source>
      <translation>执行完此调用</translation>
    </message>
    <message>
      <source>Which moves?</source>
      <translation>导出哪些移动？</translation>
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
      <source>Map</source>
      <translation>状态图</translation>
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
      <source>Moves</source>
      <translation>步骤</translation>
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
      <source>Write a program that prints each move, and press Run. It may be in Python, Java, C, C++ or JavaScript.</source>
      <translation>编写一个打印每一步的程序，然后点击“运行”。可以用 Python、Java、C、C++ 或 JavaScript。</translation>
    </message>
    <message>
      <source>A skeleton</source>
      <translation>代码框架</translation>
    </message>
    <message>
      <source>A skeleton in Java</source>
      <translation>Java 框架</translation>
    </message>
    <message>
      <source>A skeleton in C</source>
      <translation>C 框架</translation>
    </message>
    <message>
      <source>A skeleton in C++</source>
      <translation>C++ 框架</translation>
    </message>
    <message>
      <source>A skeleton in JavaScript</source>
      <translation>JavaScript 框架</translation>
    </message>
    <message>
      <source>Our recursive code</source>
      <translation>我们的递归代码</translation>
    </message>
    <message>
      <source>Our iterative code</source>
      <translation>我们的迭代代码</translation>
    </message>
    <message>
      <source>Read as “{format}”</source>
      <translation>按“{format}”读取</translation>
    </message>
    <message>
      <source>Typed {answers}</source>
      <translation>已输入 {answers}</translation>
    </message>
    <message>
      <source>Called {call}</source>
      <translation>已调用 {call}</translation>
    </message>
    <message>
      <source>Read from its lists</source>
      <translation>从列表中读取</translation>
    </message>
    <message>
      <source>What you leave empty is worked out. {discs} stands for the number of discs.</source>
      <translation>留空的项会自动推断。{discs} 代表圆盘数。</translation>
    </message>
    <message>
      <source>Answers to type, one on each line</source>
      <translation>要输入的回答，每行一个</translation>
    </message>
    <message>
      <source>A call to make at the end</source>
      <translation>最后要执行的调用</translation>
    </message>
    <message>
      <source>Move n discs from source to target.</source>
      <translation>把 n 个圆盘从 source 移到 target。</translation>
    </message>
    <message>
      <source>Print each move, like this:</source>
      <translation>像这样打印每一步：</translation>
    </message>
    <message>
      <source>Recursion tree</source>
      <translation>递归树</translation>
    </message>
    <message>
      <source>Click a call to light its discs and see its line</source>
      <translation>点击一个调用，可点亮它的圆盘并查看它所在的行</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>Too quick to follow. Pause or slow down to see it.</source>
      <translation>太快了，看不清。暂停或放慢即可查看。</translation>
    </message>
    <message>
      <source>Iterative</source>
      <translation>迭代</translation>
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
      <source>disc {disc}: {source} → {target}</source>
      <translation>圆盘 {disc}：{source} → {target}</translation>
    </message>
    <message>
      <source>Discs go one at a time, and never onto a smaller one.</source>
      <translation>每次只移一个圆盘，大盘不能放在小盘上。</translation>
    </message>
    <message>
      <source>{first} {then}</source>
      <translation>{first}{then}</translation>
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
      <source>Odd moves take disc 1 one peg on round the circle {circle}. Even moves make the only other move that is allowed.</source>
      <translation>奇数步让圆盘 1 沿 {circle} 前进一根柱子；偶数步走剩下唯一合规的一步。</translation>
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
      <source>Peg {peg} has {discs}.</source>
      <translation>柱子 {peg} 上有 {discs}。</translation>
    </message>
    <message>
      <source>Peg {peg} is empty.</source>
      <translation>柱子 {peg} 是空的。</translation>
    </message>
    <message>
      <source>Some small discs are parked on a spare peg, the others go across without that peg, and the parked ones follow.</source>
      <translation>先把一些小盘暂放在一根空柱上，其余的盘不用这根柱子移过去，暂放的盘再跟上。</translation>
    </message>
    <message>
      <source>Before a disc moves, the smaller ones go out of its way, by the same method.</source>
      <translation>移动一个盘之前，先用同样的方法把比它小的盘移开。</translation>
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
      <source>Forget your answers and your code in this lesson, and start it again?</source>
      <translation>清除你在这节课里的答案和代码，重新开始吗？</translation>
    </message>
    <message>
      <source>{name} state</source>
      <translation>{name} 状态</translation>
    </message>
    <message>
      <source>Delete stop {n}?</source>
      <translation>删除第 {n} 站吗？</translation>
    </message>
    <message>
      <source>Forget</source>
      <translation>清除</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>你的名字</translation>
    </message>
    <message>
      <source>Save this state</source>
      <translation>保存当前状态</translation>
    </message>
    <message>
      <source>Save the lesson</source>
      <translation>保存课程</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Your changes to this lesson are not saved. Close it anyway?</source>
      <translation>你对这节课的修改还没有保存。仍然关闭吗？</translation>
    </message>
    <message>
      <source>These answers to “{lesson}” are yours again.</source>
      <translation>“{lesson}”的这份答案又是你的了。</translation>
    </message>
    <message>
      <source>Save my answers</source>
      <translation>保存我的答案</translation>
    </message>
    <message>
      <source>My lesson</source>
      <translation>我的课程</translation>
    </message>
    <message>
      <source>Close without saving</source>
      <translation>不保存就关闭</translation>
    </message>
    <message>
      <source>Saved {path}</source>
      <translation>已保存 {path}</translation>
    </message>
    <message>
      <source>This file is no lesson.</source>
      <translation>这个文件不是课程。</translation>
    </message>
    <message>
      <source>A lesson must have from 1 to {most} stops.</source>
      <translation>一节课必须有 1 到 {most} 站。</translation>
    </message>
    <message>
      <source>Run my solution</source>
      <translation>运行我的解答</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>正在运行…</translation>
    </message>
    <message>
      <source>Give from 1 to {most} calls, one on each line.</source>
      <translation>请给出 1 到 {most} 个调用，每行一个。</translation>
    </message>
    <message>
      <source>My solution, which is not saved</source>
      <translation>我的解答（不会保存）</translation>
    </message>
    <message>
      <source>The learner starts with</source>
      <translation>学生的初始代码</translation>
    </message>
    <message>
      <source>Calls, the smallest first</source>
      <translation>调用（从小到大）</translation>
    </message>
    <message>
      <source>✓ right, ✓² right at a later try, ✗ wrong, ◐ shown, ✎ written, ○ unanswered, ? cannot be checked. Choose a cell to read its answers.</source>
      <translation>✓ 正确，✓² 重试后正确，✗ 错误，◐ 已看过答案，✎ 文字作答，○ 未作答，? 无法核对。选中单元格可查看其回答。</translation>
    </message>
    <message>
      <source>This is a lesson, and not answers.</source>
      <translation>这是课程，不是答案。</translation>
    </message>
    <message>
      <source>The commonest wrong answers</source>
      <translation>最常见的错误答案</translation>
    </message>
    <message>
      <source>{number} of {stops}</source>
      <translation>第 {number} / {stops} 站</translation>
    </message>
    <message>
      <source>Learner</source>
      <translation>学生</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>正确</translation>
    </message>
    <message>
      <source>Stop {n}: {answers}</source>
      <translation>第 {n} 站：{answers}</translation>
    </message>
    <message>
      <source>It can then use threads and packages, and can also read, change and delete your files.</source>
      <translation>这样它可以使用线程和软件包，也可以读取、修改和删除你的文件。</translation>
    </message>
    <message>
      <source>Marked: {done} of {total}.</source>
      <translation>已批改 {done} 份，共 {total} 份。</translation>
    </message>
    <message>
      <source>What was handed in</source>
      <translation>提交的内容</translation>
    </message>
    <message>
      <source>There are no programs or answers in it.</source>
      <translation>里面没有程序或答案。</translation>
    </message>
    <message>
      <source>Reading {name}…</source>
      <translation>正在读取 {name}…</translation>
    </message>
    <message>
      <source>Folder…</source>
      <translation>文件夹…</translation>
    </message>
    <message>
      <source>Zip…</source>
      <translation>压缩包…</translation>
    </message>
    <message>
      <source>Trust them all</source>
      <translation>全部信任</translation>
    </message>
    <message>
      <source>Mark</source>
      <translation>批改</translation>
    </message>
    <message>
      <source>The lesson's file…</source>
      <translation>课程文件…</translation>
    </message>
    <message>
      <source>Choose a folder or a zip, with a file or a subfolder for each learner.</source>
      <translation>请选择文件夹或 zip 压缩包，每位学生一个文件或子文件夹。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Save as CSV…</source>
      <translation>另存为 CSV…</translation>
    </message>
    <message>
      <source>Passed over: {files}</source>
      <translation>已略过：{files}</translation>
    </message>
    <message>
      <source>Mark a class</source>
      <translation>批改全班</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>Answers to a lesson</source>
      <translation>课程的答案</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>marks</source>
      <translation>成绩</translation>
    </message>
    <message>
      <source>Marked again by “{lesson}”</source>
      <translation>已按“{lesson}”重新批改</translation>
    </message>
    <message>
      <source>Without it, the marks are those in the learners' own files.</source>
      <translation>没有课程文件时，成绩取自学生自己的文件。</translation>
    </message>
    <message>
      <source>{n} could not be judged</source>
      <translation>{n} 人无法评判</translation>
    </message>
    <message>
      <source>{n} never reaches a base case</source>
      <translation>{n} 人的递归到不了基本情形</translation>
    </message>
    <message>
      <source>{n} never reach a base case</source>
      <translation>{n} 人的递归到不了基本情形</translation>
    </message>
    <message>
      <source>{n} has code that cannot be read or compiled</source>
      <translation>{n} 人的代码无法读取或编译</translation>
    </message>
    <message>
      <source>{n} have code that cannot be read or compiled</source>
      <translation>{n} 人的代码无法读取或编译</translation>
    </message>
    <message>
      <source>{n} has a slip with return or brackets</source>
      <translation>{n} 人在 return 或括号上有小失误</translation>
    </message>
    <message>
      <source>{n} have a slip with return or brackets</source>
      <translation>{n} 人在 return 或括号上有小失误</translation>
    </message>
    <message>
      <source>{n} has lines indented under the return</source>
      <translation>{n} 人把代码缩进到了 return 之下</translation>
    </message>
    <message>
      <source>{n} have lines indented under the return</source>
      <translation>{n} 人把代码缩进到了 return 之下</translation>
    </message>
    <message>
      <source>{n} makes an illegal move for another reason</source>
      <translation>{n} 人因其他原因走了违规的一步</translation>
    </message>
    <message>
      <source>{n} make an illegal move for another reason</source>
      <translation>{n} 人因其他原因走了违规的一步</translation>
    </message>
    <message>
      <source>{n} stops too early</source>
      <translation>{n} 人过早结束</translation>
    </message>
    <message>
      <source>{n} stop too early</source>
      <translation>{n} 人过早结束</translation>
    </message>
    <message>
      <source>{n} solves only one tower</source>
      <translation>{n} 人只解出了一座塔</translation>
    </message>
    <message>
      <source>{n} solve only one tower</source>
      <translation>{n} 人只解出了一座塔</translation>
    </message>
    <message>
      <source>{n} is right, but misses the task</source>
      <translation>{n} 人结果正确，但不符合任务</translation>
    </message>
    <message>
      <source>{n} are right, but miss the task</source>
      <translation>{n} 人结果正确，但不符合任务</translation>
    </message>
    <message>
      <source>{n} fails with an error</source>
      <translation>{n} 人运行出错</translation>
    </message>
    <message>
      <source>{n} fail with an error</source>
      <translation>{n} 人运行出错</translation>
    </message>
    <message>
      <source>{n} runs past a limit</source>
      <translation>{n} 人超出了限制</translation>
    </message>
    <message>
      <source>{n} run past a limit</source>
      <translation>{n} 人超出了限制</translation>
    </message>
    <message>
      <source>{n} gives a wrong result</source>
      <translation>{n} 人给出了错误的结果</translation>
    </message>
    <message>
      <source>{n} give a wrong result</source>
      <translation>{n} 人给出了错误的结果</translation>
    </message>
    <message>
      <source>{n} misses layouts</source>
      <translation>{n} 人漏掉了拼法</translation>
    </message>
    <message>
      <source>{n} miss layouts</source>
      <translation>{n} 人漏掉了拼法</translation>
    </message>
    <message>
      <source>The same mistake. Click for an example on the stage, with no name.</source>
      <translation>相同的错误。点击可在舞台上看一个不带姓名的例子。</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>结论</translation>
    </message>
    <message>
      <source>Why</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>The class</source>
      <translation>全班</translation>
    </message>
    <message>
      <source>{name} slides</source>
      <translation>{name} 幻灯片</translation>
    </message>
    <message>
      <source>There is no question about this step.</source>
      <translation>这一步没有可问的问题。</translation>
    </message>
    <message>
      <source>In place of the state that this stop has</source>
      <translation>替换这一站原有的状态</translation>
    </message>
    <message>
      <source>A stop of the lesson</source>
      <translation>课程的一站</translation>
    </message>
    <message>
      <source>The same control as before</source>
      <translation>与之前相同的控件</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>不指向</translation>
    </message>
    <message>
      <source>Point at</source>
      <translation>指向</translation>
    </message>
    <message>
      <source>Show the window as it is now</source>
      <translation>改用窗口现在的样子</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>确定</translation>
    </message>
    <message>
      <source>A lesson's texts may have at most {n} characters each.</source>
      <translation>课程里的每段文字最多 {n} 个字符。</translation>
    </message>
    <message>
      <source>That task cannot be done in the window as it is now.</source>
      <translation>在窗口现在的状态下无法完成这个任务。</translation>
    </message>
    <message>
      <source>That task is for the window as it is now. Tick the box to use that.</source>
      <translation>这个任务针对的是窗口现在的状态。要用它，请勾选上面的方框。</translation>
    </message>
    <message>
      <source>Say what to look at, or what to do.</source>
      <translation>说明要看什么，或要做什么。</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>All stops, and more</source>
      <translation>所有的站，以及更多操作</translation>
    </message>
    <message>
      <source>Your answer</source>
      <translation>你的答案</translation>
    </message>
    <message>
      <source>Show this stop as it began</source>
      <translation>把这一站恢复到开始时的样子</translation>
    </message>
    <message>
      <source>The stop before</source>
      <translation>上一站</translation>
    </message>
    <message>
      <source>The next stop</source>
      <translation>下一站</translation>
    </message>
    <message>
      <source>Add the present state as a stop</source>
      <translation>把当前状态添加为一站</translation>
    </message>
    <message>
      <source>Change this stop's words, task or state</source>
      <translation>修改这一站的文字、任务或状态</translation>
    </message>
    <message>
      <source>Move this stop earlier</source>
      <translation>把这一站往前移</translation>
    </message>
    <message>
      <source>Move this stop later</source>
      <translation>把这一站往后移</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>检查</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Save my answers…</source>
      <translation>保存我的答案…</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>上一站</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一站</translation>
    </message>
    <message>
      <source>All stops</source>
      <translation>所有的站</translation>
    </message>
    <message>
      <source>Export as slides…</source>
      <translation>导出为幻灯片…</translation>
    </message>
    <message>
      <source>Take it as a learner</source>
      <translation>以学生身份上课</translation>
    </message>
    <message>
      <source>Edit this lesson</source>
      <translation>编辑这节课</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Reword</source>
      <translation>修改</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>Close the lesson</source>
      <translation>关闭课程</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Forget my answers…</source>
      <translation>清除我的答案…</translation>
    </message>
    <message>
      <source>Delete this stop</source>
      <translation>删除这一站</translation>
    </message>
    <message>
      <source>No task</source>
      <translation>没有任务</translation>
    </message>
    <message>
      <source>Whatever the solver finds right.</source>
      <translation>求解器认为正确的任何答案。</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>One on each line</source>
      <translation>每行一个</translation>
    </message>
    <message>
      <source>An answer, a colon and what to say, such as 14: One more.</source>
      <translation>答案、冒号和要说的话，例如 14: 再加一步。</translation>
    </message>
    <message>
      <source>Give from 2 to {most} options.</source>
      <translation>请给出 2 到 {most} 个选项。</translation>
    </message>
    <message>
      <source>Give the right option's number, from 1 to {most}.</source>
      <translation>请给出正确选项的序号，从 1 到 {most}。</translation>
    </message>
    <message>
      <source>Give the right answer, as a whole number.</source>
      <translation>请给出正确答案，须为整数。</translation>
    </message>
    <message>
      <source>Give some calls, and run your solution on them.</source>
      <translation>请给出一些调用，并用你的解答运行它们。</translation>
    </message>
    <message>
      <source>Begin each particular mistake with the answer and a colon.</source>
      <translation>每条特定错误请以答案和冒号开头。</translation>
    </message>
    <message>
      <source>Nothing: you read the words among the answers.</source>
      <translation>不自动批改：请在答案中阅读这些文字。</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>选项</translation>
    </message>
    <message>
      <source>Right number</source>
      <translation>正确的数</translation>
    </message>
    <message>
      <source>Marked right</source>
      <translation>判为正确</translation>
    </message>
    <message>
      <source>If wrong, say</source>
      <translation>答错时说</translation>
    </message>
    <message>
      <source>Particular mistakes</source>
      <translation>特定错误</translation>
    </message>
    <message>
      <source>If right, say</source>
      <translation>答对时说</translation>
    </message>
    <message>
      <source>Write the code</source>
      <translation>写出代码</translation>
    </message>
    <message>
      <source>Write a function</source>
      <translation>编写函数</translation>
    </message>
    <message>
      <source>My own question: a number</source>
      <translation>我的问题：数字</translation>
    </message>
    <message>
      <source>My own question: a choice</source>
      <translation>我的问题：选择</translation>
    </message>
    <message>
      <source>My own question: a few words</source>
      <translation>我的问题：简答</translation>
    </message>
    <message>
      <source>Tasks done: {right} of {tasks}. At the first try: {first}.</source>
      <translation>{tasks} 个任务完成了 {right} 个，其中 {first} 个一次就对。</translation>
    </message>
    <message>
      <source>That is the end of the lesson.</source>
      <translation>这节课到此结束。</translation>
    </message>
    <message>
      <source>Still to do: stop {stops}. The list of all stops leads there.</source>
      <translation>还没完成：第 {stops} 站。可以从所有站的列表前往。</translation>
    </message>
    <message>
      <source>Shown to you: {n}.</source>
      <translation>已看过答案：{n}。</translation>
    </message>
    <message>
      <source>Predict the next step</source>
      <translation>预测下一步</translation>
    </message>
    <message>
      <source>Well done!</source>
      <translation>做得好！</translation>
    </message>
    <message>
      <source>Right, but it was shown to you.</source>
      <translation>正确，但答案已经给你看过了。</translation>
    </message>
    <message>
      <source>Right.</source>
      <translation>对了。</translation>
    </message>
    <message>
      <source>For a hint, press Run again.</source>
      <translation>想要提示，就再按一次“运行”。</translation>
    </message>
    <message>
      <source>Filled: open, as on the stack. ✓ done. Dashed: not begun. … has more calls inside.</source>
      <translation>实心：未返回，与调用栈一致。✓ 已完成。虚线：尚未开始。… 内部还有调用。</translation>
    </message>
    <message>
      <source>not begun</source>
      <translation>尚未开始</translation>
    </message>
    <message>
      <source>running</source>
      <translation>运行中</translation>
    </message>
    <message>
      <source>waiting for an inner call</source>
      <translation>等待内层调用返回</translation>
    </message>
    <message>
      <source>done</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>The variables' values appear here.</source>
      <translation>变量的值会显示在这里。</translation>
    </message>
    <message>
      <source>Say how a move is printed in Options, under the code.</source>
      <translation>请在代码下方的“选项”中说明每一步的输出格式。</translation>
    </message>
    <message>
      <source>Give the answers in Options, under the code.</source>
      <translation>请在代码下方的“选项”中给出回答。</translation>
    </message>
    <message>
      <source>Or give the call in Options, under the code.</source>
      <translation>也可以在代码下方的“选项”中给出调用。</translation>
    </message>
    <message>
      <source>If you trust it, say so in Options, under the code.</source>
      <translation>如果你信任它，请在代码下方的“选项”中说明。</translation>
    </message>
    <message>
      <source>Each step is one that the code makes when it is run.</source>
      <translation>每一步都是代码运行时实际做出的。</translation>
    </message>
    <message>
      <source>Line {line} is next: {code}</source>
      <translation>接下来是第 {line} 行：{code}</translation>
    </message>
    <message>
      <source>Your code is about to begin.</source>
      <translation>你的代码即将开始。</translation>
    </message>
    <message>
      <source>{call} is called.</source>
      <translation>调用 {call}。</translation>
    </message>
    <message>
      <source>{call} returns {value} to line {line}.</source>
      <translation>{call} 把 {value} 返回给第 {line} 行。</translation>
    </message>
    <message>
      <source>{call} returns to line {line}.</source>
      <translation>{call} 返回到第 {line} 行。</translation>
    </message>
    <message>
      <source>Line {line} prints: {text}</source>
      <translation>第 {line} 行打印：{text}</translation>
    </message>
    <message>
      <source>{call} returns {value}.</source>
      <translation>{call} 返回 {value}。</translation>
    </message>
    <message>
      <source>line {line}</source>
      <translation>第 {line} 行</translation>
    </message>
    <message>
      <source>The calls that your code makes appear here.</source>
      <translation>你的代码发起的调用会显示在这里。</translation>
    </message>
    <message>
      <source>The program</source>
      <translation>整个程序</translation>
    </message>
    <message>
      <source>variables</source>
      <translation>变量</translation>
    </message>
    <message>
      <source>not recorded this late</source>
      <translation>运行到这里已不再记录</translation>
    </message>
    <message>
      <source>A slide can show a search's first {most} steps.</source>
      <translation>幻灯片只能显示搜索的前 {most} 步。</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Speed: {speed} a second</source>
      <translation>速度：每秒 {speed} 步</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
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
      <source>Full speed, for now</source>
      <translation>暂时全速</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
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
      <source>Larger text needs a larger window.</source>
      <translation>要用更大的文字，需要更大的窗口。</translation>
    </message>
    <message>
      <source>Code, lessons and answers that were replaced are kept here.</source>
      <translation>被替换掉的代码、课程和答案都保存在这里。</translation>
    </message>
    <message>
      <source>Bring back</source>
      <translation>找回</translation>
    </message>
    <message>
      <source>Code for {puzzle}</source>
      <translation>{puzzle}的代码</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>What was replaced</source>
      <translation>被替换的内容</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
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
      <source>&amp;Lesson</source>
      <translation>教学(&amp;L)</translation>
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
      <source>Play or pause</source>
      <translation>播放或暂停</translation>
    </message>
    <message>
      <source>Finish now</source>
      <translation>立即完成</translation>
    </message>
    <message>
      <source>Next layout</source>
      <translation>下一种拼法</translation>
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
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Solve from here</source>
      <translation>从这里求解</translation>
    </message>
    <message>
      <source>Run or stop my code</source>
      <translation>运行或停止我的代码</translation>
    </message>
    <message>
      <source>Next figure</source>
      <translation>下一个图形</translation>
    </message>
    <message>
      <source>More discs, or the figure before</source>
      <translation>增加圆盘，或上一个图形</translation>
    </message>
    <message>
      <source>Fewer discs, or the next figure</source>
      <translation>减少圆盘，或下一个图形</translation>
    </message>
    <message>
      <source>Next method or strategy</source>
      <translation>下一种方法或策略</translation>
    </message>
    <message>
      <source>Next variant or set of pieces</source>
      <translation>下一种变体或拼板组</translation>
    </message>
    <message>
      <source>Next side panel</source>
      <translation>下一个侧面板</translation>
    </message>
    <message>
      <source>Next language of the code</source>
      <translation>切换代码语言</translation>
    </message>
    <message>
      <source>Next mode: Watch, Try or Create</source>
      <translation>下一个模式：观看、动手或创作</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Save this state…</source>
      <translation>保存当前状态…</translation>
    </message>
    <message>
      <source>Bring back…</source>
      <translation>找回…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>打印…</translation>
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
      <source>Copy the picture</source>
      <translation>复制图片</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Reset the progress…</source>
      <translation>重置进度…</translation>
    </message>
    <message>
      <source>Step line by line</source>
      <translation>逐行执行</translation>
    </message>
    <message>
      <source>Step out</source>
      <translation>跳出</translation>
    </message>
    <message>
      <source>Run to this line</source>
      <translation>运行到此行</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Area test</source>
      <translation>面积检验</translation>
    </message>
    <message>
      <source>Compare the strategies</source>
      <translation>比较各种策略</translation>
    </message>
    <message>
      <source>Learn recursion</source>
      <translation>学习递归</translation>
    </message>
    <message>
      <source>Go on: functions that return values</source>
      <translation>进阶：有返回值的函数</translation>
    </message>
    <message>
      <source>Learn backtracking</source>
      <translation>学习回溯</translation>
    </message>
    <message>
      <source>Go on: counting, stopping and pruning</source>
      <translation>进阶：计数、停止与剪枝</translation>
    </message>
    <message>
      <source>Add this state as a stop…</source>
      <translation>把当前状态添加为一站…</translation>
    </message>
    <message>
      <source>Mark a class…</source>
      <translation>批改全班…</translation>
    </message>
    <message>
      <source>Tree under the stage</source>
      <translation>在舞台下方显示树</translation>
    </message>
    <message>
      <source>Map in the stage's place</source>
      <translation>用状态图代替舞台</translation>
    </message>
    <message>
      <source>Count the fits</source>
      <translation>显示放法数</translation>
    </message>
    <message>
      <source>Show misfits</source>
      <translation>显示失败的尝试</translation>
    </message>
    <message>
      <source>Presentation</source>
      <translation>演示模式</translation>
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
      <source>Larger text</source>
      <translation>放大文字</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>缩小文字</translation>
    </message>
    <message>
      <source>Usual text size</source>
      <translation>默认文字大小</translation>
    </message>
    <message>
      <source>Puzzles and keys</source>
      <translation>谜题与快捷键</translation>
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
      <source>recursion</source>
      <translation>递归</translation>
    </message>
    <message>
      <source>backtracking</source>
      <translation>回溯</translation>
    </message>
    <message>
      <source>Take a guided lesson: {recursion} or {backtracking}</source>
      <translation>跟着课程学一学：{recursion} 或 {backtracking}</translation>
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
      <source>Forget this player's solved figures, best counts and unfinished boards?</source>
      <translation>清除这位玩家已解出的图形、最佳步数和未完成的底板？</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Some of your work could not be saved, and would be lost. Quit anyway?</source>
      <translation>你的部分成果未能保存，退出后会丢失。仍要退出吗？</translation>
    </message>
    <message>
      <source>A figure of yours is not saved. Quit anyway?</source>
      <translation>你有图形尚未保存。仍要退出吗？</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>The picture is on the clipboard.</source>
      <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
      <source>File → Bring back has the code that was here.</source>
      <translation>原来的代码可在“文件 → 找回”中找到。</translation>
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
      <source>Figures, lessons and states</source>
      <translation>图形、课程和状态</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>谜题</translation>
    </message>
    <message>
      <source>No call is open.</source>
      <translation>没有进行中的调用。</translation>
    </message>
    <message>
      <source>Pseudocode</source>
      <translation>伪代码</translation>
    </message>
    <message>
      <source>A complete {language} program is on the clipboard.</source>
      <translation>完整的 {language} 程序已复制到剪贴板。</translation>
    </message>
    <message>
      <source>Language of the code</source>
      <translation>代码语言</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>代码</translation>
    </message>
    <message>
      <source>Copy a complete program</source>
      <translation>复制完整的程序</translation>
    </message>
    <message>
      <source>Double-click a line to run to it</source>
      <translation>双击某一行，即可运行到那里</translation>
    </message>
    <message>
      <source>Line by line</source>
      <translation>逐行</translation>
    </message>
    <message>
      <source>Make each line a step of its own</source>
      <translation>把每一行都作为单独的一步</translation>
    </message>
    <message>
      <source>Variables</source>
      <translation>变量</translation>
    </message>
    <message>
      <source>With the code</source>
      <translation>包含代码</translation>
    </message>
    <message>
      <source>With the stack</source>
      <translation>包含栈</translation>
    </message>
    <message>
      <source>With the sentence</source>
      <translation>包含说明文字</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>动画</translation>
    </message>
    <message>
      <source>Slides</source>
      <translation>幻灯片</translation>
    </message>
    <message>
      <source>Handout</source>
      <translation>讲义</translation>
    </message>
    <message>
      <source>Blank handout</source>
      <translation>空白讲义</translation>
    </message>
    <message>
      <source>Layouts</source>
      <translation>拼法</translation>
    </message>
    <message>
      <source>Worksheet or workbook</source>
      <translation>练习页或练习册</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>What to export</source>
      <translation>导出内容</translation>
    </message>
    <message>
      <source>Make a workbook…</source>
      <translation>制作练习册…</translation>
    </message>
    <message>
      <source>Choose up to {most} in a row, from number {first} to number {last}.</source>
      <translation>请在第 {first} 到第 {last} 之间，选择连续的至多 {most} 项。</translation>
    </message>
    <message>
      <source>Kind of file</source>
      <translation>文件类型</translation>
    </message>
    <message>
      <source>There is nothing to export now.</source>
      <translation>现在没有可导出的内容。</translation>
    </message>
    <message>
      <source>The preview shows only the beginning.</source>
      <translation>预览只显示开头部分。</translation>
    </message>
    <message>
      <source>Making the preview…</source>
      <translation>正在生成预览…</translation>
    </message>
    <message>
      <source>Writing {name}…</source>
      <translation>正在写入 {name}…</translation>
    </message>
    <message>
      <source>A file of that kind holds at most {most}.</source>
      <translation>这种文件最多只能容纳 {most} 项。</translation>
    </message>
    <message>
      <source>Let me go on</source>
      <translation>让我接着来</translation>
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
      <source>{name} was changed elsewhere. Replace it?</source>
      <translation>{name} 已在别处被修改。要替换它吗？</translation>
    </message>
    <message>
      <source>{name} was changed elsewhere, and is reloaded.</source>
      <translation>{name} 已在别处被修改，现已重新载入。</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>{name} was changed elsewhere, and is not reloaded.</source>
      <translation>{name} 已在别处被修改，但没有重新载入。</translation>
    </message>
    <message>
      <source>✗ is the line to mend, and ▸ the one that runs. Click to run to a line</source>
      <translation>✗ 是要修改的行，▸ 是正在运行的行。单击可运行到某一行</translation>
    </message>
    <message>
      <source>My code. Esc leaves the editor.</source>
      <translation>我的代码。按 Esc 离开编辑器。</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <source>Found: {n}</source>
      <translation>找到：{n}</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>You stopped the program before it had ended.</source>
      <translation>程序还没结束，就被你停止了。</translation>
    </message>
    <message>
      <source>Preparing a Python that keeps programs away from your files: step {step} of {steps}. This happens once, and takes some seconds.</source>
      <translation>正在准备一个不让程序接触你的文件的 Python：第 {step} 步，共 {steps} 步。只需准备一次，要几秒钟。</translation>
    </message>
    <message>
      <source>Your code is running…</source>
      <translation>你的代码正在运行…</translation>
    </message>
    <message>
      <source>The code runs when you press Run.</source>
      <translation>点击“运行”，代码才会运行。</translation>
    </message>
    <message>
      <source>Which steps?</source>
      <translation>导出哪些步骤？</translation>
    </message>
    <message>
      <source>The pasted text has replaced your code. Undo brings it back.</source>
      <translation>粘贴的文字已替换你的代码。按“撤销”可以恢复。</translation>
    </message>
    <message>
      <source>Edited since this run</source>
      <translation>运行后代码已改动</translation>
    </message>
    <message>
      <source>✗ Another size fails</source>
      <translation>✗ 换个层数就出错</translation>
    </message>
    <message>
      <source>{status}. Press End to see where</source>
      <translation>{status}。按 End 查看位置</translation>
    </message>
    <message>
      <source>The end, or the fault</source>
      <translation>结尾或出错处</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>What your code prints appears here.</source>
      <translation>你的代码打印的内容会显示在这里。</translation>
    </message>
    <message>
      <source>Show the size that fails</source>
      <translation>查看出错的层数</translation>
    </message>
    <message>
      <source>Open my code</source>
      <translation>打开我的代码</translation>
    </message>
    <message>
      <source>Start afresh from…</source>
      <translation>重新开始，基于…</translation>
    </message>
    <message>
      <source>Open a program, or what one printed</source>
      <translation>打开程序或程序的输出</translation>
    </message>
    <message>
      <source>Save my code</source>
      <translation>保存我的代码</translation>
    </message>
    <message>
      <source>{name} (edited)</source>
      <translation>{name}（已改动）</translation>
    </message>
    <message>
      <source>Programs and their output</source>
      <translation>程序及其输出</translation>
    </message>
    <message>
      <source>Options…</source>
      <translation>选项…</translation>
    </message>
    <message>
      <source>How my code is run and read</source>
      <translation>如何运行和读取我的代码</translation>
    </message>
    <message>
      <source>Trust this code, and run it with my own rights</source>
      <translation>信任这段代码，用我自己的权限运行</translation>
    </message>
    <message>
      <source>Trusted: it runs with your own rights</source>
      <translation>已信任：用你自己的权限运行</translation>
    </message>
    <message>
      <source>✓ Solved</source>
      <translation>✓ 已解出</translation>
    </message>
    <message>
      <source>? One tower only</source>
      <translation>? 只有一座塔</translation>
    </message>
    <message>
      <source>✗ Not the task</source>
      <translation>✗ 不合题意</translation>
    </message>
    <message>
      <source>✗ It fails</source>
      <translation>✗ 程序出错</translation>
    </message>
    <message>
      <source>✗ It was stopped</source>
      <translation>✗ 程序被停止</translation>
    </message>
    <message>
      <source>✗ An illegal move</source>
      <translation>✗ 有一步违规</translation>
    </message>
    <message>
      <source>✗ Unfinished</source>
      <translation>✗ 没有完成</translation>
    </message>
    <message>
      <source>? Not judged</source>
      <translation>? 未作判定</translation>
    </message>
    <message>
      <source>✗ A wrong result</source>
      <translation>✗ 结果错误</translation>
    </message>
    <message>
      <source>✗ Layouts are missed</source>
      <translation>✗ 漏掉了拼法</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>上一页</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>下一页</translation>
    </message>
    <message>
      <source>Views of the method</source>
      <translation>算法视图</translation>
    </message>
    <message>
      <source>Show or fold the figures</source>
      <translation>展开或收起图形库</translation>
    </message>
    <message>
      <source>Remove “{name}”, with all that they have solved?</source>
      <translation>移除“{name}”及其全部进度？</translation>
    </message>
    <message>
      <source>Player 1</source>
      <translation>玩家 1</translation>
    </message>
    <message>
      <source>New player…</source>
      <translation>新玩家…</translation>
    </message>
    <message>
      <source>Rename this player…</source>
      <translation>重命名这位玩家…</translation>
    </message>
    <message>
      <source>Who is playing: {name}</source>
      <translation>当前玩家：{name}</translation>
    </message>
    <message>
      <source>New player</source>
      <translation>新玩家</translation>
    </message>
    <message>
      <source>Rename this player</source>
      <translation>重命名这位玩家</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove this player…</source>
      <translation>移除这位玩家…</translation>
    </message>
    <message>
      <source>There is a player called “{name}” already.</source>
      <translation>已经有一位叫“{name}”的玩家了。</translation>
    </message>
    <message>
      <source>The side panel</source>
      <translation>侧边面板</translation>
    </message>
    <message>
      <source>Tree</source>
      <translation>树</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>✓ Right! That makes {right} of {answered}.</source>
      <translation>✓ 答对了！{answered} 题中答对 {right} 题。</translation>
    </message>
    <message>
      <source>Right so far: {right} of {answered}</source>
      <translation>目前 {answered} 题中答对 {right} 题</translation>
    </message>
    <message>
      <source>Click an answer or press its number. Stepping on skips it.</source>
      <translation>点击答案或按对应的数字。继续前进则跳过此题。</translation>
    </message>
    <message>
      <source>Play or step on, and a question comes before each step.</source>
      <translation>播放或前进，每一步之前都会提问。</translation>
    </message>
    <message>
      <source>Not that one: see why under the stage, and choose again.</source>
      <translation>不是这个：原因见舞台下方，请再选一次。</translation>
    </message>
    <message>
      <source>That was the solver's work. Press Reset, and try it yourself.</source>
      <translation>这是求解器做的。请按“重置”，自己试一试。</translation>
    </message>
    <message>
      <source>It is less than {n}.</source>
      <translation>比 {n} 少。</translation>
    </message>
    <message>
      <source>Your words are kept with your answers.</source>
      <translation>你写的话已和答案一起保存。</translation>
    </message>
    <message>
      <source>This is our code, so the task will count as shown, and not as right.</source>
      <translation>这是我们的代码，所以本题记为“已看过答案”，不算答对。</translation>
    </message>
    <message>
      <source>This is not the task's puzzle. Reset brings that back.</source>
      <translation>这不是任务里的那道题。按“重置”可以回到那道题。</translation>
    </message>
    <message>
      <source>The answer is {n}.</source>
      <translation>答案是 {n}。</translation>
    </message>
    <message>
      <source>It is more than {n}.</source>
      <translation>比 {n} 多。</translation>
    </message>
    <message>
      <source>Write a few words first.</source>
      <translation>请先写几句话。</translation>
    </message>
    <message>
      <source>Type a whole number, and then press Check.</source>
      <translation>请输入一个整数，再按“检查”。</translation>
    </message>
    <message>
      <source>Not that one.</source>
      <translation>不是这个。</translation>
    </message>
    <message>
      <source>Stop before each step, and ask what comes next</source>
      <translation>在每一步之前停下，提问接下来会怎样</translation>
    </message>
    <message>
      <source>Show the tree under the stage</source>
      <translation>在舞台下方显示树</translation>
    </message>
    <message>
      <source>Back to the side panel</source>
      <translation>回到侧面板</translation>
    </message>
    <message>
      <source>First click the line of the code to run to.</source>
      <translation>请先点击要运行到的那一行代码。</translation>
    </message>
    <message>
      <source>counting the {piece} as 1</source>
      <translation>以{piece}为 1</translation>
    </message>
    <message>
      <source>in small triangles</source>
      <translation>以小三角形计</translation>
    </message>
    <message>
      <source>in squares</source>
      <translation>以方格计</translation>
    </message>
    <message>
      <source>in triangles</source>
      <translation>以三角格计</translation>
    </message>
    <message>
      <source>Each tiler gets the figure that is chosen in the window.</source>
      <translation>每个拼图程序都使用窗口中选定的图形。</translation>
    </message>
    <message>
      <source>corner to fill</source>
      <translation>要填的角</translation>
    </message>
    <message>
      <source>dead end</source>
      <translation>死路</translation>
    </message>
    <message>
      <source>side that pieces are tried along</source>
      <translation>沿这条边试放</translation>
    </message>
    <message>
      <source>side too short</source>
      <translation>边太短</translation>
    </message>
    <message>
      <source>angle too sharp</source>
      <translation>角太尖</translation>
    </message>
    <message>
      <source>sticks out</source>
      <translation>伸出去了</translation>
    </message>
    <message>
      <source>area that no pieces make</source>
      <translation>拼板凑不出的面积</translation>
    </message>
    <message>
      <source>left empty</source>
      <translation>留空了</translation>
    </message>
    <message>
      <source>goes back</source>
      <translation>要收回</translation>
    </message>
    <message>
      <source>this choice</source>
      <translation>这个选择</translation>
    </message>
    <message>
      <source>space cut off</source>
      <translation>被隔开的空间</translation>
    </message>
    <message>
      <source>fits along a corner's first side</source>
      <translation>沿角的第一条边的放法数</translation>
    </message>
    <message>
      <source>pieces make {below} or {above}</source>
      <translation>拼板能凑出 {below} 或 {above}</translation>
    </message>
    <message>
      <source>smallest piece: {above}</source>
      <translation>最小的拼板：{above}</translation>
    </message>
    <message>
      <source>all pieces: {below}</source>
      <translation>全部拼板：{below}</translation>
    </message>
    <message>
      <source>area {area}</source>
      <translation>面积 {area}</translation>
    </message>
    <message>
      <source>{n} layout with the pinned pieces</source>
      <translation>含固定拼板的 {n} 种拼法</translation>
    </message>
    <message>
      <source>{n} layouts with the pinned pieces</source>
      <translation>含固定拼板的 {n} 种拼法</translation>
    </message>
    <message>
      <source>Which layouts?</source>
      <translation>导出哪些拼法？</translation>
    </message>
    <message>
      <source>{pieces}: the traced figure matches {percent}% of the source's area.</source>
      <translation>{pieces}：描出的图形与原图面积的吻合度为 {percent}%。</translation>
    </message>
    <message>
      <source>Drag a box around a figure that was missed.</source>
      <translation>如有图形漏掉，请拖出一个框把它框住。</translation>
    </message>
    <message>
      <source>{n} figure found, {kept} ticked.</source>
      <translation>找到 {n} 个图形，已勾选 {kept} 个。</translation>
    </message>
    <message>
      <source>{n} figures found, {kept} ticked.</source>
      <translation>找到 {n} 个图形，已勾选 {kept} 个。</translation>
    </message>
    <message>
      <source>Unsure. {why} Tick it if it is a figure.</source>
      <translation>不确定。{why}如果它是图形，请勾选。</translation>
    </message>
    <message>
      <source>A board, with {n} piece of its own.</source>
      <translation>一块底板，带有它自己的 {n} 块拼板。</translation>
    </message>
    <message>
      <source>A board, with {n} pieces of its own.</source>
      <translation>一块底板，带有它自己的 {n} 块拼板。</translation>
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
      <source>Save and solve</source>
      <translation>保存并求解</translation>
    </message>
    <message>
      <source>Solve</source>
      <translation>求解</translation>
    </message>
    <message>
      <source>Pieces</source>
      <translation>拼板</translation>
    </message>
    <message>
      <source>Keep these pieces…</source>
      <translation>保留这些拼板…</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全选</translation>
    </message>
    <message>
      <source>Keep every figure</source>
      <translation>保留所有图形</translation>
    </message>
    <message>
      <source>Correct a slant</source>
      <translation>校正倾斜</translation>
    </message>
    <message>
      <source>Mark a rectangle's four corners</source>
      <translation>标出某个长方形的四个角</translation>
    </message>
    <message>
      <source>Drag the corners onto those of the card, the page or the table.</source>
      <translation>把四个角拖到卡片、纸页或桌面的角上。</translation>
    </message>
    <message>
      <source>Click a figure to tick it, or drag a box around one that was missed.</source>
      <translation>点击图形即可勾选；如有漏掉的，请拖出一个框把它框住。</translation>
    </message>
    <message>
      <source>Sure: {sure}. Unsure: {unsure}. Ticked: {kept}.</source>
      <translation>确定：{sure} 个。不确定：{unsure} 个。已勾选：{kept} 个。</translation>
    </message>
    <message>
      <source>No. {number} · {about}</source>
      <translation>第 {number} 个 · {about}</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>页</translation>
    </message>
    <message>
      <source>Stop looking</source>
      <translation>停止查找</translation>
    </message>
    <message>
      <source>My figure</source>
      <translation>我的图形</translation>
    </message>
    <message>
      <source>This grid can be read in several ways. Choose one above.</source>
      <translation>这个网格有几种读法。请在上方选择一种。</translation>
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
      <source>Pictures and outlines</source>
      <translation>图片与轮廓</translation>
    </message>
    <message>
      <source>Choose how to read it</source>
      <translation>请选择读法</translation>
    </message>
    <message>
      <source>The grid as text</source>
      <translation>网格文本</translation>
    </message>
    <message>
      <source>Read it as</source>
      <translation>读作</translation>
    </message>
    <message>
      <source>The traced figure over its source</source>
      <translation>叠在原图上的描出图形</translation>
    </message>
    <message>
      <source>My figures</source>
      <translation>我的图形</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>入门阶梯</translation>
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
      <source>Digits</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>Convex</source>
      <translation>凸多边形</translation>
    </message>
    <message>
      <source>Pentagons</source>
      <translation>五边形</translation>
    </message>
    <message>
      <source>First steps: {solved} of {all}</source>
      <translation>入门阶梯：{solved} / {all}</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>图形</translation>
    </message>
    <message>
      <source>No figure matches. Try a shorter word, or another filter.</source>
      <translation>没有匹配的图形。试试更短的词，或换个筛选条件。</translation>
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
      <source>spare pieces</source>
      <translation>有多余的拼板</translation>
    </message>
    <message>
      <source>one-sided</source>
      <translation>单面</translation>
    </message>
    <message>
      <source>solved</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>impossible</source>
      <translation>无解</translation>
    </message>
    <message>
      <source>none found</source>
      <translation>未找到</translation>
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
      <source>Copy with one-sided pieces</source>
      <translation>复制为单面拼板的图形</translation>
    </message>
    <message>
      <source>Copy with pieces that flip</source>
      <translation>复制为可翻面拼板的图形</translation>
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
      <source>…and {n} more.</source>
      <translation>……另有 {n} 个。</translation>
    </message>
    <message>
      <source>Delete the figure</source>
      <translation>删除图形</translation>
    </message>
    <message>
      <source>Save as a file to send…</source>
      <translation>另存为可发送的文件…</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Filter by pieces, difficulty and unsolved</source>
      <translation>按拼板、难度和是否完成筛选</translation>
    </message>
    <message>
      <source>Unsolved only</source>
      <translation>只看未完成的</translation>
    </message>
    <message>
      <source>Search figures</source>
      <translation>搜索图形</translation>
    </message>
    <message>
      <source>All sets</source>
      <translation>所有拼板</translation>
    </message>
    <message>
      <source>Any difficulty</source>
      <translation>任意难度</translation>
    </message>
    <message>
      <source>It cannot be deleted: {cause}.</source>
      <translation>无法删除：{cause}。</translation>
    </message>
    <message>
      <source>Inner lines</source>
      <translation>显示内部线条</translation>
    </message>
    <message>
      <source>One piece given</source>
      <translation>给出一块</translation>
    </message>
    <message>
      <source>Silhouette only</source>
      <translation>只有轮廓</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>简单</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>中等</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>困难</translation>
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
      <source>notched piece</source>
      <translation>缺口块</translation>
    </message>
    <message>
      <source>long trapezoid</source>
      <translation>长梯形</translation>
    </message>
    <message>
      <source>short trapezoid</source>
      <translation>短梯形</translation>
    </message>
    <message>
      <source>triangle</source>
      <translation>三角形</translation>
    </message>
    <message>
      <source>domino</source>
      <translation>骨牌</translation>
    </message>
    <message>
      <source>lozenge</source>
      <translation>菱形</translation>
    </message>
    <message>
      <source>{day} {month}</source>
      <translation>{month}{day}日</translation>
    </message>
    <message>
      <source>{letter} piece</source>
      <translation>{letter} 块</translation>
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
      <source>Jan</source>
      <translation>1月</translation>
    </message>
    <message>
      <source>Feb</source>
      <translation>2月</translation>
    </message>
    <message>
      <source>Mar</source>
      <translation>3月</translation>
    </message>
    <message>
      <source>Apr</source>
      <translation>4月</translation>
    </message>
    <message>
      <source>May</source>
      <translation>5月</translation>
    </message>
    <message>
      <source>Jun</source>
      <translation>6月</translation>
    </message>
    <message>
      <source>Jul</source>
      <translation>7月</translation>
    </message>
    <message>
      <source>Aug</source>
      <translation>8月</translation>
    </message>
    <message>
      <source>Sep</source>
      <translation>9月</translation>
    </message>
    <message>
      <source>Oct</source>
      <translation>10月</translation>
    </message>
    <message>
      <source>Nov</source>
      <translation>11月</translation>
    </message>
    <message>
      <source>Dec</source>
      <translation>12月</translation>
    </message>
    <message>
      <source>+{n} steps</source>
      <translation>+{n} 步</translation>
    </message>
    <message>
      <source>Step {position}</source>
      <translation>第 {position} 步</translation>
    </message>
    <message>
      <source>✗ dead end. Green lines lead to a layout ✓. Pale: still to come.</source>
      <translation>✗ 死路。绿线通向拼法 ✓。浅色：尚未尝试。</translation>
    </message>
    <message>
      <source>and {n} more</source>
      <translation>另有 {n} 个</translation>
    </message>
    <message>
      <source>layout</source>
      <translation>拼法</translation>
    </message>
    <message>
      <source>still to come</source>
      <translation>尚未尝试</translation>
    </message>
    <message>
      <source>{choice} of {choices}</source>
      <translation>{choice}／{choices}</translation>
    </message>
    <message>
      <source>{n} left</source>
      <translation>还剩 {n}</translation>
    </message>
    <message>
      <source>Line {line} takes the {piece} back.</source>
      <translation>第 {line} 行取回{piece}。</translation>
    </message>
    <message>
      <source>Step {position} of {reached}</source>
      <translation>第 {position} 步，共 {reached} 步</translation>
    </message>
    <message>
      <source>lay</source>
      <translation>放置</translation>
    </message>
    <message>
      <source>take back</source>
      <translation>取回</translation>
    </message>
    <message>
      <source>a layout</source>
      <translation>一种拼法</translation>
    </message>
    <message>
      <source>Here is one that it missed; Layouts has more.</source>
      <translation>这是它漏掉的一种；其余见“拼法”。</translation>
    </message>
    <message>
      <source>Line {line} notes layout {number}, which is right.</source>
      <translation>第 {line} 行记下第 {number} 种拼法，它是正确的。</translation>
    </message>
    <message>
      <source>Line {line} lays the {piece}.</source>
      <translation>第 {line} 行放下{piece}。</translation>
    </message>
    <message>
      <source>Back on line {line}, the board is without the {piece} again.</source>
      <translation>回到第 {line} 行，板上又没有{piece}了。</translation>
    </message>
    <message>
      <source>It lays a piece</source>
      <translation>放下一块</translation>
    </message>
    <message>
      <source>It takes one back</source>
      <translation>取回一块</translation>
    </message>
    <message>
      <source>What does your code do next?</source>
      <translation>你的代码接下来会做什么？</translation>
    </message>
    <message>
      <source>Lay or take back</source>
      <translation>放置或取回</translation>
    </message>
    <message>
      <source>Piece</source>
      <translation>拼板</translation>
    </message>
    <message>
      <source>Pieces down</source>
      <translation>已放块数</translation>
    </message>
    <message>
      <source>Line {line} notes a layout that it has found before.</source>
      <translation>第 {line} 行记下的拼法之前已经找到过。</translation>
    </message>
    <message>
      <source>if no space is left:</source>
      <translation>如果没有空白了：</translation>
    </message>
    <message>
      <source>if no cavity was forgotten:</source>
      <translation>如果没有空白区域被忘掉：</translation>
    </message>
    <message>
      <source>add the board to found</source>
      <translation>把 board 加入 found</translation>
    </message>
    <message>
      <source>if some cavity's area cannot be made:</source>
      <translation>如果某个空白区域的面积凑不出：</translation>
    </message>
    <message>
      <source>corner = the one with the fewest fits</source>
      <translation>corner = 选择最少的角</translation>
    </message>
    <message>
      <source>for each piece that fits the corner:</source>
      <translation>对于放得进 corner 的每块 piece：</translation>
    </message>
    <message>
      <source>lay the piece on the board</source>
      <translation>把 piece 放上 board</translation>
    </message>
    <message>
      <source>take the piece back</source>
      <translation>取回 piece</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>选择</translation>
    </message>
    <message>
      <source>It tries the pieces in this order: {names}.</source>
      <translation>拼板按以下顺序尝试：{names}。</translation>
    </message>
    <message>
      <source>corner = the bottom-left one</source>
      <translation>corner = 左下角</translation>
    </message>
    <message>
      <source>space = only its first cavity</source>
      <translation>space = 只留第一个空白区域</translation>
    </message>
    <message>
      <source>for each piece that fits any corner:</source>
      <translation>对于放得进任一角的每块 piece：</translation>
    </message>
    <message>
      <source>{n} cavity</source>
      <translation>{n} 个区域</translation>
    </message>
    <message>
      <source>{n} cavities</source>
      <translation>{n} 个区域</translation>
    </message>
    <message>
      <source>{n} piece</source>
      <translation>{n} 块</translation>
    </message>
    <message>
      <source>{n} pieces</source>
      <translation>{n} 块</translation>
    </message>
    <message>
      <source>Choice</source>
      <translation>选择</translation>
    </message>
    <message>
      <source>Dead end or layout</source>
      <translation>死路或拼法</translation>
    </message>
    <message>
      <source>{n} fit</source>
      <translation>{n} 种</translation>
    </message>
    <message>
      <source>{n} fits</source>
      <translation>{n} 种</translation>
    </message>
    <message>
      <source>A piece fits a corner if it lies wholly in the empty space, with a corner of its own there and an edge along the corner's first side. That is the side which leaves the corner anticlockwise, with the empty space on its left.</source>
      <translation>拼板完全位于空白区域内，自己的一个角落在该角上，且有一条边贴着该角的起始边，就算放得下。起始边是从该角沿逆时针方向出发的那条边，空白区域在它的左侧。</translation>
    </message>
    <message>
      <source>Each way that a piece fits is one choice. If one piece fits in several ways, take them in any order: your rows may then differ from another right answer.</source>
      <translation>每种放法算一个选择。同一拼板有几种放法时，顺序任意：这时你的表格可能与另一份正确答案不同。</translation>
    </message>
    <message>
      <source>When no choice is left, or the figure is full, take back the last piece and go on to the next choice at its corner.</source>
      <translation>没有选择可试或图形已拼满时，收回最后一块，改试它所在角的下一个选择。</translation>
    </message>
    <message>
      <source>Pieces may be turned, but not flipped.</source>
      <translation>拼板可以旋转，但不能翻面。</translation>
    </message>
    <message>
      <source>Pieces may be turned and flipped.</source>
      <translation>拼板可以旋转，也可以翻面。</translation>
    </message>
    <message>
      <source>If corners have equally few fits, take the first one, going anticlockwise from the bottom left of the cavity that was last laid in.</source>
      <translation>若几个角的放法一样少，就从刚放过拼板的区域的左下角起，沿逆时针方向取第一个。</translation>
    </message>
    <message>
      <source>Which of these fits the marked corner, just as it is turned here?</source>
      <translation>保持图中的方向，哪一块放得进标出的角？</translation>
    </message>
    <message>
      <source>The {piece} does not fit this way: the hatched part sticks out.</source>
      <translation>{piece}这样放不下：画斜线的部分超出了空位。</translation>
    </message>
    <message>
      <source>It can: here is a layout that keeps all those pieces.</source>
      <translation>可以：这就是保留这些拼板的一种拼法。</translation>
    </message>
    <message>
      <source>It cannot: the solver tried every way to go on, and each ends in a dead end.</source>
      <translation>不能：求解器试过了每一种继续的方式，都是死路。</translation>
    </message>
    <message>
      <source>Can this board still be finished?</source>
      <translation>这样还能拼完吗？</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>能</translation>
    </message>
    <message>
      <source>No</source>
      <translation>不能</translation>
    </message>
    <message>
      <source>The {piece} is in the right place. Turn it.</source>
      <translation>{piece}的位置对了。把它转一转。</translation>
    </message>
    <message>
      <source>The {piece} is in the right place. Flip it.</source>
      <translation>{piece}的位置对了。把它翻过来。</translation>
    </message>
    <message>
      <source>The {piece} is in the right place. Flip it, and then turn it.</source>
      <translation>{piece}的位置对了。先把它翻过来，再转一转。</translation>
    </message>
    <message>
      <source>{found} of {n} layout found</source>
      <translation>{n} 种拼法中已找到 {found} 种</translation>
    </message>
    <message>
      <source>{found} of {n} layouts found</source>
      <translation>{n} 种拼法中已找到 {found} 种</translation>
    </message>
    <message>
      <source>Drag a piece onto the figure. There, its round buttons turn and flip it.</source>
      <translation>把一块拼板拖到图形上，再用它旁边的圆形按钮旋转或翻面。</translation>
    </message>
    <message>
      <source>Try the {piece} next. Tap it to lay it, or ask for another hint.</source>
      <translation>接下来试试{piece}。点一下它就能放好，也可以再要一个提示。</translation>
    </message>
    <message>
      <source>Solved! Start again to look for another way, or take the next figure.</source>
      <translation>拼好了！可以重新开始找另一种拼法，或者换下一个图形。</translation>
    </message>
    <message>
      <source>Pieces down: {down}</source>
      <translation>已放下 {down} 块</translation>
    </message>
    <message>
      <source>{n} layout found</source>
      <translation>已找到 {n} 种拼法</translation>
    </message>
    <message>
      <source>{n} layouts found</source>
      <translation>已找到 {n} 种拼法</translation>
    </message>
    <message>
      <source>Cover all but the date. Click a month or a day to choose another.</source>
      <translation>盖住日期以外的所有格子。点击月份或日子可以换一天。</translation>
    </message>
    <message>
      <source>All the pieces are down, but some of the figure still shows.</source>
      <translation>拼板都放上去了，但图形还有没盖住的地方。</translation>
    </message>
    <message>
      <source>Drag pieces onto the figure. They may be turned, but not flipped.</source>
      <translation>把拼板拖到图形上。可以转动，但不能翻面。</translation>
    </message>
    <message>
      <source>Drag pieces onto the figure, and turn them there. Some will be left over.</source>
      <translation>把拼板拖到图形上，再转动它们。有些拼板用不上。</translation>
    </message>
    <message>
      <source>The {piece} goes on the dashed outline. Tap it to lay it.</source>
      <translation>{piece}放在虚线框里。点一下它就能放好。</translation>
    </message>
    <message>
      <source>Solved! You have found every way to lay this figure.</source>
      <translation>拼好了！你已找到这个图形的所有拼法。</translation>
    </message>
    <message>
      <source>Solved! That is the only way to lay this figure.</source>
      <translation>拼好了！这是这个图形唯一的拼法。</translation>
    </message>
    <message>
      <source>Solved! You had found this way before. Start again to look for another.</source>
      <translation>拼好了！这种拼法你以前找到过。重新开始，找找另一种吧。</translation>
    </message>
    <message>
      <source>No layout has the pieces like this. Take back the marked {piece}.</source>
      <translation>没有哪种拼法是这样摆的。请取回标出的{piece}。</translation>
    </message>
    <message>
      <source>This figure is impossible with these pieces.</source>
      <translation>用这副拼板拼不出此图形。</translation>
    </message>
    <message>
      <source>No layout of this figure was found with these pieces.</source>
      <translation>用这些拼板没有找到这个图形的拼法。</translation>
    </message>
    <message>
      <source>“{name}” is saved, for Watch and Try.</source>
      <translation>“{name}”已保存，可以观看或动手试。</translation>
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
      <source>Lay pieces to make a figure. The round buttons beside a piece turn and flip it, and its knob tilts it.</source>
      <translation>放下拼板来拼出图形。拼板旁的圆形按钮可以转动和翻转它，小把手可以让它倾斜。</translation>
    </message>
    <message>
      <source>Your figure is ready. Save it, or let the search count its layouts.</source>
      <translation>图形已拼好。可以保存，或让搜索数出它的拼法。</translation>
    </message>
    <message>
      <source>Lay more pieces, or save it with the rest as spares. So far: {tally}.</source>
      <translation>继续放拼板，或把其余的作为备用块保存。目前：{tally}。</translation>
    </message>
    <message>
      <source>Yours is this figure's only layout. Save it, or watch the search find it.</source>
      <translation>这个图形只有你这一种拼法。保存它，或看搜索如何找到它。</translation>
    </message>
    <message>
      <source>First lay two pieces or more, with no overlap.</source>
      <translation>请先放下至少两块，且不要重叠。</translation>
    </message>
    <message>
      <source>Pieces down: {down} of {all}</source>
      <translation>已放 {down} 块，共 {all} 块</translation>
    </message>
    <message>
      <source>Pieces overlap where it is hatched. Move one, or turn it with its buttons.</source>
      <translation>斜线处的拼板重叠了。移开一块，或用它的按钮旋转。</translation>
    </message>
    <message>
      <source>The {piece} is too big here, or needs turning. The hatched part sticks out.</source>
      <translation>{piece}放在这里太大了，或者需要转一转。斜线部分伸出去了。</translation>
    </message>
    <message>
      <source>These pieces are one-sided: they turn, but do not flip.</source>
      <translation>这些拼板是单面的：可以转动，但不能翻面。</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>思考中…</translation>
    </message>
    <message>
      <source>One that is not solved yet</source>
      <translation>一个还没完成的图形</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>帮助</translation>
    </message>
    <message>
      <source>Every other figure for these pieces is solved!</source>
      <translation>这副拼板的其他图形都已完成！</translation>
    </message>
    <message>
      <source>Board. N picks a piece, the arrow keys move it, and Enter drops it.</source>
      <translation>拼图板。按 N 选择拼板，用方向键移动，按回车放下。</translation>
    </message>
    <message>
      <source>The {piece} cannot stay like that: it sticks out, or leaves a gap that cannot be filled.</source>
      <translation>{piece}不能这样放：它伸到了外面，或者留下了填不上的空隙。</translation>
    </message>
    <message>
      <source>Two pieces overlap. Move or turn one of them first.</source>
      <translation>有两块拼板重叠了。请先移动或转动其中一块。</translation>
    </message>
    <message>
      <source>So far so good. Lay another piece.</source>
      <translation>到目前为止都对。再放一块吧。</translation>
    </message>
    <message>
      <source>First drag a piece from the tray onto the figure.</source>
      <translation>请先从托盘里拖一块拼板到图形上。</translation>
    </message>
    <message>
      <source>{least} to {most} layouts</source>
      <translation>{least} 到 {most} 种拼法</translation>
    </message>
    <message>
      <source>{n} found, but no sure count</source>
      <translation>找到 {n} 种，但总数不确定</translation>
    </message>
    <message>
      <source>Square</source>
      <translation>正方形</translation>
    </message>
    <message>
      <source>Rectangle</source>
      <translation>长方形</translation>
    </message>
    <message>
      <source>Triangle</source>
      <translation>三角形</translation>
    </message>
    <message>
      <source>Hexagon</source>
      <translation>六边形</translation>
    </message>
    <message>
      <source>Click on the rim, at each bend, and on the rim or another cut to end. Hold Shift to leave the grid.</source>
      <translation>先点边缘，再点每个拐点，最后点边缘或另一条切线结束。按住 Shift 可离开格点。</translation>
    </message>
    <message>
      <source>Cut your own pieces</source>
      <translation>切出自己的拼板</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>底板</translation>
    </message>
    <message>
      <source>My pieces</source>
      <translation>我的拼板</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Throw away these cuts?</source>
      <translation>要丢弃这些切线吗？</translation>
    </message>
    <message>
      <source>Throw away</source>
      <translation>丢弃</translation>
    </message>
    <message>
      <source>First cut the board into two pieces or more.</source>
      <translation>请先把底板切成至少两块。</translation>
    </message>
    <message>
      <source>Board to cut. The arrow keys move the knife, and Space cuts.</source>
      <translation>待切的底板。方向键移动刀，空格键下刀。</translation>
    </message>
    <message>
      <source>With these pieces: {tally}.</source>
      <translation>用这些拼板：{tally}。</translation>
    </message>
    <message>
      <source>With pieces left over: {tally}.</source>
      <translation>允许剩下拼板：{tally}。</translation>
    </message>
    <message>
      <source>Paint a board</source>
      <translation>涂出底板</translation>
    </message>
    <message>
      <source>My board</source>
      <translation>我的底板</translation>
    </message>
    <message>
      <source>{painted} of {n} cell</source>
      <translation>{painted} / {n} 格</translation>
    </message>
    <message>
      <source>{painted} of {n} cells</source>
      <translation>{painted} / {n} 格</translation>
    </message>
    <message>
      <source>Throw away this board?</source>
      <translation>丢弃这个底板？</translation>
    </message>
    <message>
      <source>Drag to paint cells. Start on a painted one to clear.</source>
      <translation>拖动以涂格子。从已涂的格子开始拖动则清除。</translation>
    </message>
    <message>
      <source>That is more than the pieces can cover.</source>
      <translation>这超出了拼板能盖住的面积。</translation>
    </message>
    <message>
      <source>{n} cell</source>
      <translation>{n} 格</translation>
    </message>
    <message>
      <source>{n} cells</source>
      <translation>{n} 格</translation>
    </message>
    <message>
      <source>Cells. The arrow keys move, and Space paints or clears.</source>
      <translation>格子。方向键移动，空格键涂色或清除。</translation>
    </message>
    <message>
      <source>{n} piece.</source>
      <translation>{n} 块拼板。</translation>
    </message>
    <message>
      <source>{n} pieces, all different.</source>
      <translation>{n} 块拼板，各不相同。</translation>
    </message>
    <message>
      <source>{n} pieces. Equal ones share a letter and a colour.</source>
      <translation>{n} 块拼板。相同的拼板用同一字母和颜色。</translation>
    </message>
    <message>
      <source>Check the pieces</source>
      <translation>检查拼板</translation>
    </message>
    <message>
      <source>The pieces found</source>
      <translation>找到的拼板</translation>
    </message>
    <message>
      <source>Make a figure of cells</source>
      <translation>用格子组成图形</translation>
    </message>
    <message>
      <source>Open a drawing of your own pieces</source>
      <translation>打开自己的拼板图</translation>
    </message>
    <message>
      <source>Delete “{name}”? Its figures keep their pieces.</source>
      <translation>删除“{name}”？用它拼的图形仍保留各自的拼板。</translation>
    </message>
    <message>
      <source>Cut a board…</source>
      <translation>切割底板…</translation>
    </message>
    <message>
      <source>Paint a board…</source>
      <translation>涂出底板…</translation>
    </message>
    <message>
      <source>One-sided</source>
      <translation>单面</translation>
    </message>
    <message>
      <source>The pieces may not be flipped</source>
      <translation>拼板不可翻面</translation>
    </message>
    <message>
      <source>Open pieces…</source>
      <translation>打开拼板…</translation>
    </message>
    <message>
      <source>“{name}” is saved, with its board as a figure to Watch or Try.</source>
      <translation>“{name}”已保存，其底板也存为图形，可在“观看”或“动手”中使用。</translation>
    </message>
    <message>
      <source>Rename the set</source>
      <translation>重命名这套拼板</translation>
    </message>
    <message>
      <source>Save the set</source>
      <translation>保存这套拼板</translation>
    </message>
    <message>
      <source>Delete the set</source>
      <translation>删除这套拼板</translation>
    </message>
    <message>
      <source>Drawings</source>
      <translation>矢量图</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>“{name}” has no figure yet. Lay one in Create.</source>
      <translation>“{name}”还没有图形。请在“创作”中拼一个。</translation>
    </message>
    <message>
      <source>“{name}” has no figure yet. Lay one here.</source>
      <translation>“{name}”还没有图形。请在这里拼一个。</translation>
    </message>
    <message>
      <source>{placed} placed, {backtracks} taken back</source>
      <translation>放置 {placed} 次，取回 {backtracks} 次</translation>
    </message>
    <message>
      <source>Skip to the result</source>
      <translation>跳到结果</translation>
    </message>
    <message>
      <source>The searches, side by side</source>
      <translation>并排比较各种搜索</translation>
    </message>
    <message>
      <source>Stop, and see how they stand</source>
      <translation>停止并查看当前结果</translation>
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
      <source>Layouts appear here as they are found.</source>
      <translation>找到的拼法会显示在这里。</translation>
    </message>
    <message>
      <source>A layout with a ? may fit only because the corners are rounded.</source>
      <translation>带 ? 的拼法可能只是因为坐标被四舍五入才放得下。</translation>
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
      <source>Show in how many ways a piece fits each corner, along its first side</source>
      <translation>显示每个角沿第一条边有几种放法</translation>
    </message>
    <message>
      <source>Choose the strategy, compare them, or run your own code</source>
      <translation>选择策略、比较策略，或运行你自己的代码</translation>
    </message>
    <message>
      <source>Lay pieces, to see the layouts that have them there</source>
      <translation>放上拼板，查看拼板在该位置的所有拼法</translation>
    </message>
    <message>
      <source>Which steps? To export later ones, play on to them first.</source>
      <translation>导出哪些步骤？要导出更靠后的步骤，请先播放到那里。</translation>
    </message>
    <message>
      <source>Lay this layout piece by piece, and go to the step that finds it</source>
      <translation>逐块摆出这种拼法，并转到找到它的那一步</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>策略</translation>
    </message>
    <message>
      <source>Go back as soon as a cavity has an area that the pieces left cannot make</source>
      <translation>一旦某个区域的面积无法由剩余拼板凑出，就立即回溯</translation>
    </message>
    <message>
      <source>Also show each try that does not fit</source>
      <translation>同时显示每一次放不下的尝试</translation>
    </message>
    <message>
      <source>Method…</source>
      <translation>方法…</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>重放</translation>
    </message>
    <message>
      <source>Stop finishing</source>
      <translation>停止快速搜索</translation>
    </message>
    <message>
      <source>Race my code against ours</source>
      <translation>让我的代码和内置策略比赛</translation>
    </message>
    <message>
      <source>Write solve(space, board, found) so that it finds every layout, and press Run.</source>
      <translation>编写 solve(space, board, found)，让它找出所有拼法，然后点“运行”。</translation>
    </message>
    <message>
      <source>Your code never comes to this layout.</source>
      <translation>你的代码始终没有找到这种拼法。</translation>
    </message>
    <message>
      <source>Our code for Bottom left</source>
      <translation>我们的“左下角”代码</translation>
    </message>
    <message>
      <source>Our code for Tightest corner</source>
      <translation>我们的“选择最少的角”代码</translation>
    </message>
    <message>
      <source>Your code can race once it has run to its end.</source>
      <translation>你的代码运行到结束后才能参加比赛。</translation>
    </message>
    <message>
      <source>Add the piece to the board (a list).</source>
      <translation>把这一块加入 board（一个列表）。</translation>
    </message>
    <message>
      <source>Solve space.without(piece).</source>
      <translation>求解 space.without(piece)。</translation>
    </message>
    <message>
      <source>Take the piece back.</source>
      <translation>把这一块取回。</translation>
    </message>
    <message>
      <source>Missed layout {number}</source>
      <translation>漏掉的拼法 {number}</translation>
    </message>
    <message>
      <source>Missed: {n}</source>
      <translation>漏掉：{n}</translation>
    </message>
    <message>
      <source>Found so far: {n}</source>
      <translation>目前找到：{n}</translation>
    </message>
    <message>
      <source>Missed: {n}, of which the first {shown}</source>
      <translation>漏掉：{n}，这是前 {shown} 种</translation>
    </message>
    <message>
      <source>No layout with the pieces like this was found.</source>
      <translation>没有找到拼板这样摆放的拼法。</translation>
    </message>
    <message>
      <source>Drag a piece onto the figure, to see the layouts that have it there.</source>
      <translation>把拼板拖到图形上，查看它在该位置的所有拼法。</translation>
    </message>
    <message>
      <source>Layouts with the pieces like this, so far: {count}.</source>
      <translation>拼板这样摆放的拼法，目前有 {count} 种。</translation>
    </message>
    <message>
      <source>{n} layout has the pieces like this.</source>
      <translation>有 {n} 种拼法的拼板是这样摆放的。</translation>
    </message>
    <message>
      <source>{n} layouts have the pieces like this.</source>
      <translation>有 {n} 种拼法的拼板是这样摆放的。</translation>
    </message>
    <message>
      <source>No layout has the pieces like this.</source>
      <translation>没有哪种拼法的拼板是这样摆放的。</translation>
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
      <source>{figure}: each strategy may make up to {most} placements. A shorter bar means less work.</source>
      <translation>{figure}：每种策略最多放置 {most} 次。横条越短，工作量越小。</translation>
    </message>
    <message>
      <source>Layouts that your code misses: {missed}.</source>
      <translation>你的代码漏掉的拼法：{missed}。</translation>
    </message>
    <message>
      <source>It misses no layout here.</source>
      <translation>这里没有漏掉任何拼法。</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>比较结果</translation>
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
      <source>partial</source>
      <translation>部分结果</translation>
    </message>
    <message>
      <source>Left to finish, each of these finds every layout.</source>
      <translation>只要运行到底，它们都能找到全部拼法。</translation>
    </message>
    <message>
      <source>Fills the corner with the fewest fits.</source>
      <translation>先填放法最少的角。</translation>
    </message>
    <message>
      <source>Fills the bottom-left corner.</source>
      <translation>先填左下角。</translation>
    </message>
    <message>
      <source>Tries every corner of the first cavity, and forgets the others.</source>
      <translation>尝试第一个区域的每个角，不管其他区域。</translation>
    </message>
    <message>
      <source>Goes back at an impossible area.</source>
      <translation>遇到凑不出的面积就回溯。</translation>
    </message>
    <message>
      <source>Shift+click another to see which pieces differ.</source>
      <translation>按住 Shift 点击另一种拼法，可看出哪些拼板不同。</translation>
    </message>
    <message>
      <source>Step {position}, an estimated {share}% of all</source>
      <translation>第 {position} 步，估计占全部的 {share}%</translation>
    </message>
    <message>
      <source>Searching ahead</source>
      <translation>正在提前搜索</translation>
    </message>
    <message>
      <source>Pinning pieces</source>
      <translation>正在固定拼板</translation>
    </message>
    <message>
      <source>Searched ahead to the end</source>
      <translation>已提前搜索到底</translation>
    </message>
    <message>
      <source>Searched ahead in part</source>
      <translation>已提前搜索一部分</translation>
    </message>
    <message>
      <source>Layout {number}, found by looking ahead at full speed.</source>
      <translation>拼法 {number}，由全速向前搜索找到。</translation>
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
      <source>The search is over, but its count has not been checked. Press Finish now.</source>
      <translation>搜索已结束，但总数尚未核实。请按“立即完成”。</translation>
    </message>
    <message>
      <source>The gallery is full. Counting the rest of the layouts…</source>
      <translation>拼法列表已满，正在统计其余拼法…</translation>
    </message>
    <message>
      <source>Searching at full speed, about {percent}% done: {tally} so far.</source>
      <translation>正在全速搜索，约完成 {percent}%：目前 {tally}。</translation>
    </message>
    <message>
      <source>Layout {number} of {total}.</source>
      <translation>第 {number} 种拼法，共 {total} 种。</translation>
    </message>
    <message>
      <source>Layout {number}, found at step {step}.</source>
      <translation>拼法 {number}，发现于第 {step} 步。</translation>
    </message>
    <message>
      <source>{tally}, to within rounding</source>
      <translation>{tally}（在舍入误差范围内）</translation>
    </message>
    <message>
      <source>Choices: tried (struck out), current, to come</source>
      <translation>选择：已试（划掉）、当前、待试</translation>
    </message>
    <message>
      <source>Search tree</source>
      <translation>搜索树</translation>
    </message>
    <message>
      <source>No choice is made yet.</source>
      <translation>还没有做出选择。</translation>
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
      <source>Dead end: the red angle is too sharp for every piece left. Even the {piece} sticks out.</source>
      <translation>死路：红色的角对剩下的每一块都太尖。连{piece}也会伸出去。</translation>
    </message>
    <message>
      <source>Dead end: the red side is too short for the pieces left. Even the {piece} sticks out.</source>
      <translation>死路：红色的边对剩下的拼板都太短。连{piece}也会伸出去。</translation>
    </message>
    <message>
      <source>Dead end: at the crossed corner every piece left sticks out, as the {piece} does.</source>
      <translation>死路：在打叉的角，剩下的每一块都会像{piece}这样伸出去。</translation>
    </message>
    <message>
      <source>sharp angle</source>
      <translation>角太尖</translation>
    </message>
    <message>
      <source>short side</source>
      <translation>边太短</translation>
    </message>
    <message>
      <source>wrong area</source>
      <translation>面积不符</translation>
    </message>
    <message>
      <source>nothing fits</source>
      <translation>放不下</translation>
    </message>
    <message>
      <source>pieces left</source>
      <translation>拼板有剩</translation>
    </message>
    <message>
      <source>all tried</source>
      <translation>都已试过</translation>
    </message>
    <message>
      <source>No corner has fewer fits than the marked one.</source>
      <translation>所有的角中，标出的角选择最少。</translation>
    </message>
    <message>
      <source>The marked corner is the bottom-left one.</source>
      <translation>标出的角是左下角。</translation>
    </message>
    <message>
      <source>Only the first cavity is kept, with all its corners.</source>
      <translation>只保留第一个空白区域，它的各个角都会尝试。</translation>
    </message>
    <message>
      <source>It is a layout only if no cavity was forgotten.</source>
      <translation>只有没有空白区域被忘掉，才算一种拼法。</translation>
    </message>
    <message>
      <source>The board is a layout, so it is noted.</source>
      <translation>这是一种拼法，把它记下来。</translation>
    </message>
    <message>
      <source>A quick test: can the pieces left make up each cavity's area?</source>
      <translation>快速检验：剩下的拼板能凑出每个空白区域的面积吗？</translation>
    </message>
    <message>
      <source>The function calls itself, to fill the space that is left.</source>
      <translation>函数调用它自己，去填剩下的空白。</translation>
    </message>
    <message>
      <source>It also goes back if a cavity has an area that the pieces left cannot make.</source>
      <translation>若某个区域的面积无法由剩余拼板凑出，它也会回溯。</translation>
    </message>
    <message>
      <source>Dead end: the first cavity is full, but the hatched ones were forgotten.</source>
      <translation>死路：第一个空白区域已填满，但画斜线的空白区域被忘掉了。</translation>
    </message>
    <message>
      <source>On the board: {laid}. In the tray: {unused}.</source>
      <translation>图上：{laid}。托盘里：{unused}。</translation>
    </message>
    <message>
      <source>{n} pieces lie differently: {names}.</source>
      <translation>有 {n} 块位置不同：{names}。</translation>
    </message>
    <message>
      <source>Every choice has been tried, which proves this figure impossible with these pieces. Try another figure or set.</source>
      <translation>所有选择都试过了，这就证明用这副拼板拼不出此图形。换个图形或换副拼板吧。</translation>
    </message>
    <message>
      <source>Dead end: the hatched cavity has area {area}, {unit}.</source>
      <translation>死路：画斜线的空白区域面积为 {area}（{unit}）。</translation>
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
      <source>bottom left</source>
      <translation>左下</translation>
    </message>
    <message>
      <source>bottom</source>
      <translation>下方</translation>
    </message>
    <message>
      <source>bottom right</source>
      <translation>右下</translation>
    </message>
    <message>
      <source>left</source>
      <translation>左侧</translation>
    </message>
    <message>
      <source>middle</source>
      <translation>中间</translation>
    </message>
    <message>
      <source>right</source>
      <translation>右侧</translation>
    </message>
    <message>
      <source>top left</source>
      <translation>左上</translation>
    </message>
    <message>
      <source>top</source>
      <translation>上方</translation>
    </message>
    <message>
      <source>top right</source>
      <translation>右上</translation>
    </message>
    <message>
      <source>{strategy} + area test</source>
      <translation>{strategy} + 面积检验</translation>
    </message>
    <message>
      <source>Every choice here has now been tried.</source>
      <translation>这里的每个选择都已试过。</translation>
    </message>
    <message>
      <source>Dead end: no piece left can lie on the grid along the marked side.</source>
      <translation>死路：剩下的拼板都不能沿标出的边放在格子上。</translation>
    </message>
    <message>
      <source>The steps are too quick to follow. Pause or slow down to see why each is made.</source>
      <translation>步骤太快，看不清了。暂停或减速，就能看到每一步的理由。</translation>
    </message>
    <message>
      <source>The {piece} fills the last gap: a layout!</source>
      <translation>{piece}填上了最后的空缺：找到一种拼法！</translation>
    </message>
    <message>
      <source>The search covers all but the date. Click a month or a day to choose another.</source>
      <translation>搜索会盖住日期以外的所有格子。点击月份或日期可另选一天。</translation>
    </message>
    <message>
      <source>No piece lies in the same place in both.</source>
      <translation>两种拼法中没有一块位置相同。</translation>
    </message>
    <message>
      <source>The search is over: {tally}, to within rounding. See the gallery.</source>
      <translation>搜索结束：在舍入误差之内，{tally}。请看图库。</translation>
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
      <source>Every choice has been tried, and no layout was found. These shapes are known only to within rounding, so that is no proof.</source>
      <translation>每种选择都已试过，没有找到拼法。这些形状带有舍入误差，所以这不算证明。</translation>
    </message>
    <message>
      <source>All the pieces left make only {below}.</source>
      <translation>剩余拼板加起来只有 {below}。</translation>
    </message>
    <message>
      <source>Only the {piece} fits the marked corner, so in it goes.</source>
      <translation>标出的角只放得下{piece}，就放它。</translation>
    </message>
    <message>
      <source>The search retreats to its last open choice: the faded pieces go back.</source>
      <translation>搜索退回到最近一个还有选择的地方：变淡的拼板要收回。</translation>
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
      <source>The smallest piece left has {above}.</source>
      <translation>剩余最小的拼板面积为 {above}。</translation>
    </message>
    <message>
      <source>The pieces left can make {below} or {above}, but nothing between.</source>
      <translation>剩余拼板能凑出 {below} 或 {above}，但凑不出两者之间的面积。</translation>
    </message>
    <message>
      <source>No choice is left open anywhere, so all the pieces go back.</source>
      <translation>哪里都没有剩下的选择了，所以全部拼板都要收回。</translation>
    </message>
    <message>
      <source>A new call begins, with {n} piece still to lay.</source>
      <translation>新的调用开始，还有 {n} 块拼板要放。</translation>
    </message>
    <message>
      <source>A new call begins, with {n} pieces still to lay.</source>
      <translation>新的调用开始，还有 {n} 块拼板要放。</translation>
    </message>
    <message>
      <source>Some space is still empty, so there is work to do.</source>
      <translation>还有空白，所以还有事要做。</translation>
    </message>
    <message>
      <source>No space is left: this is the base case.</source>
      <translation>没有空白了：这就是基本情形。</translation>
    </message>
    <message>
      <source>That gives {n} choice.</source>
      <translation>共有 {n} 种选择。</translation>
    </message>
    <message>
      <source>That gives {n} choices.</source>
      <translation>共有 {n} 种选择。</translation>
    </message>
    <message>
      <source>The loop takes choice {choice} of {choices}: the {piece}.</source>
      <translation>循环取 {choices} 种选择中的第 {choice} 种：{piece}。</translation>
    </message>
    <message>
      <source>The call returns, so that the search can look for others.</source>
      <translation>调用返回，好让搜索继续寻找其他拼法。</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>无</translation>
    </message>
    <message>
      <source>The call returns.</source>
      <translation>调用返回。</translation>
    </message>
    <message>
      <source>Too large for the page at {wanted} mm: {names}. So the pieces are {size} mm.</source>
      <translation>按 {wanted} 毫米，以下图形超出页面：{names}。因此拼板改为 {size} 毫米。</translation>
    </message>
    <message>
      <source>Answers: {name}</source>
      <translation>答案：{name}</translation>
    </message>
    <message>
      <source>Too large for the page at {wanted} mm: {names}. All fit at {size} mm.</source>
      <translation>按 {wanted} 毫米，以下图形超出页面：{names}。按 {size} 毫米则都放得下。</translation>
    </message>
    <message>
      <source>US Letter</source>
      <translation>美式信纸</translation>
    </message>
    <message>
      <source>US Legal</source>
      <translation>美国法律用纸</translation>
    </message>
    <message>
      <source>Untick the figures that are too large</source>
      <translation>取消勾选过大的图形</translation>
    </message>
    <message>
      <source>Make a workbook</source>
      <translation>制作练习册</translation>
    </message>
    <message>
      <source>Figures to a page</source>
      <translation>每页图形数</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>纸张</translation>
    </message>
    <message>
      <source>Answers at the back</source>
      <translation>末尾附答案</translation>
    </message>
    <message>
      <source>One layout of each figure</source>
      <translation>每个图形一种拼法</translation>
    </message>
    <message>
      <source>Outlines only</source>
      <translation>只印线条</translation>
    </message>
    <message>
      <source>Saves ink</source>
      <translation>节省墨水</translation>
    </message>
    <message>
      <source>Leave them out</source>
      <translation>不要它们</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>保存为 PDF…</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>To a page</source>
      <translation>每页</translation>
    </message>
    <message>
      <source>Piece size</source>
      <translation>拼板大小</translation>
    </message>
    <message>
      <source>{n} figure.</source>
      <translation>{n} 个图形。</translation>
    </message>
    <message>
      <source>{n} figures.</source>
      <translation>{n} 个图形。</translation>
    </message>
    <message>
      <source>Tick some figures.</source>
      <translation>请选择一些图形。</translation>
    </message>
    <message>
      <source>Type a size from 5 to 100 mm, or nothing.</source>
      <translation>请输入 5 到 100 毫米之间的大小，或留空。</translation>
    </message>
    <message>
      <source>to fit</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>All categories</source>
      <translation>所有类别</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Difficulty</source>
      <translation>难度</translation>
    </message>
    <message>
      <source>None</source>
      <translation>全不选</translation>
    </message>
    <message>
      <source>chosen</source>
      <translation>已选</translation>
    </message>
    <message>
      <source>The longest side of the {piece}, in millimetres</source>
      <translation>{piece}的最长边（毫米）</translation>
    </message>
    <message>
      <source>The longest side of the {piece} is {size} mm.</source>
      <translation>{piece}的最长边为 {size} 毫米。</translation>
    </message>
    <message>
      <source>A small triangle's leg, in millimetres</source>
      <translation>小三角形的直角边，单位为毫米</translation>
    </message>
    <message>
      <source>A square's side, in millimetres</source>
      <translation>小方格的边长（毫米）</translation>
    </message>
    <message>
      <source>Piece size: a small triangle's leg is {size} mm.</source>
      <translation>拼板大小：小三角形的直角边为 {size} 毫米。</translation>
    </message>
    <message>
      <source>Piece size: a square's side is {size} mm.</source>
      <translation>拼板大小：小方格的边长为 {size} 毫米。</translation>
    </message>
    <message>
      <source>Cover the figure with all the pieces. They may be turned and flipped.</source>
      <translation>用全部拼板盖满图形。拼板可以旋转和翻面。</translation>
    </message>
    <message>
      <source>Print at 100%: this ruler is 10 cm long.</source>
      <translation>请按 100% 打印：这把尺长 10 厘米。</translation>
    </message>
    <message>
      <source>{name} (no flipping)</source>
      <translation>{name}（不可翻面）</translation>
    </message>
    <message>
      <source>Cut out the pieces. They fit every figure in this book.</source>
      <translation>剪下这些拼板。它们适用于本册的每个图形。</translation>
    </message>
    <message>
      <source>Make each figure, and draw in how the pieces lie. Some may be left over.</source>
      <translation>拼出每个图形，并画出拼板的位置。有些拼板可能用不上。</translation>
    </message>
    <message>
      <source>Make each figure with all the pieces, and draw in how they lie.</source>
      <translation>用全部拼板拼出每个图形，并画出它们的位置。</translation>
    </message>
    <message>
      <source>Cover the figure. Some pieces may be left over.</source>
      <translation>盖住图形。有些拼板可能用不上。</translation>
    </message>
    <message>
      <source>Cover the figure with all the pieces.</source>
      <translation>用全部拼板盖住图形。</translation>
    </message>
    <message>
      <source>{name} exists already. Replace it?</source>
      <translation>{name} 已存在。要替换吗？</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭提示</translation>
    </message>
    <message>
      <source>Click to go there.</source>
      <translation>点击可跳到那里。</translation>
    </message>
    <message>
      <source>This file has no answers. A learner saves them from the lesson.</source>
      <translation>这个文件里没有答案。学生可以在课程中保存答案。</translation>
    </message>
    <message>
      <source>These answers are to another lesson, or to another version of it.</source>
      <translation>这些答案属于另一门课程，或本课程的另一个版本。</translation>
    </message>
    <message>
      <source>It is not clear which file is meant: {files}.</source>
      <translation>不清楚指的是哪个文件：{files}。</translation>
    </message>
    <message>
      <source>None of these can be marked: {files}.</source>
      <translation>这些文件都无法批改：{files}。</translation>
    </message>
    <message>
      <source>Nothing was handed in.</source>
      <translation>没有提交任何内容。</translation>
    </message>
    <message>
      <source>The file cannot be read: {cause}.</source>
      <translation>无法读取文件：{cause}。</translation>
    </message>
    <message>
      <source>This is a program, and was not run, since its name has no suffix such as .py.</source>
      <translation>这是一个程序，但文件名没有 .py 之类的后缀，所以没有运行。</translation>
    </message>
    <message>
      <source>A zip may hold at most {files} files, and {megabytes} MB of work.</source>
      <translation>压缩包最多可含 {files} 个文件、{megabytes} MB 的作业。</translation>
    </message>
    <message>
      <source>The names in this zip are not in UTF-8. Unpack it yourself, and give the folder.</source>
      <translation>这个压缩包中的文件名不是 UTF-8 编码。请自行解压，再选择文件夹。</translation>
    </message>
    <message>
      <source>This zip has a password, or an unusual packing. Unpack it yourself, and give the folder.</source>
      <translation>这个压缩包有密码，或使用了不常见的压缩方式。请自行解压，再选择文件夹。</translation>
    </message>
    <message>
      <source>This zip is damaged or cut short.</source>
      <translation>这个压缩包已损坏或不完整。</translation>
    </message>
    <message>
      <source>Both positions must have the same discs, on three pegs.</source>
      <translation>两个局面必须有相同的圆盘，且都在三根柱子上。</translation>
    </message>
    <message>
      <source>Make the next move</source>
      <translation>走出下一步</translation>
    </message>
    <message>
      <source>Solve it in the fewest moves</source>
      <translation>用最少的步数完成</translation>
    </message>
    <message>
      <source>The number of discs must be from 1 to {most}.</source>
      <translation>圆盘数必须在 1 到 {most} 之间。</translation>
    </message>
    <message>
      <source>Predict the moves for one more disc</source>
      <translation>预测多一个圆盘要走几步</translation>
    </message>
    <message>
      <source>Count the open calls</source>
      <translation>数出尚未结束的调用</translation>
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
      <source>Line {line} is indented under the return, so it never runs. Move it, and the lines after it, left to line up with the if.</source>
      <translation>第 {line} 行缩进在 return 之下，所以永远不会运行。请把它和后面的行向左移，与 if 对齐。</translation>
    </message>
    <message>
      <source>One = gives a name a value. To compare two values, write ==.</source>
      <translation>一个 = 是赋值。比较两个值要写 ==。</translation>
    </message>
    <message>
      <source>All {n} calls give the right result, such as {call} = {result}.</source>
      <translation>全部 {n} 个调用的结果都正确，例如 {call} = {result}。</translation>
    </message>
    <message>
      <source>{call} ends at line {line} with no value. Write return before the value that it is to give.</source>
      <translation>{call} 在第 {line} 行结束，却没有给出值。请在它应给出的值前面写上 return。</translation>
    </message>
    <message>
      <source>The results are right, but the task is a function that calls itself.</source>
      <translation>结果正确，但任务要求函数调用自己。</translation>
    </message>
    <message>
      <source>Define a function {name}, for Run to call.</source>
      <translation>请定义函数 {name}，供“运行”调用。</translation>
    </message>
    <message>
      <source>The call was {call}.</source>
      <translation>当时的调用是 {call}。</translation>
    </message>
    <message>
      <source>{call} gives {given}, but should give {right}.</source>
      <translation>{call} 给出 {given}，但应当给出 {right}。</translation>
    </message>
    <message>
      <source>The deepest wrong call is {call}: it gives {given}, not {right}.</source>
      <translation>最深的错误调用是 {call}：它给出 {given}，而不是 {right}。</translation>
    </message>
    <message>
      <source>This program is in none of the languages that can be run here.</source>
      <translation>这个程序所用的语言无法在这里运行。</translation>
    </message>
    <message>
      <source>The program was stopped: it ran past a limit of time, memory or output, or broke down.</source>
      <translation>程序已被停止：它超出了时间、内存或输出的限制，或者崩溃了。</translation>
    </message>
    <message>
      <source>Line {line} fails with {cause}</source>
      <translation>第 {line} 行出错：{cause}</translation>
    </message>
    <message>
      <source>Run it yourself, and paste or open what it printed.</source>
      <translation>请自行运行，再粘贴或打开它的输出。</translation>
    </message>
    <message>
      <source>The program was stopped at line {line}, for it needs more than {most} MB of memory.</source>
      <translation>程序需要超过 {most} MB 的内存，已在第 {line} 行停止。</translation>
    </message>
    <message>
      <source>The program draws in a window of its own, with {module}, so it cannot play here.</source>
      <translation>程序用 {module} 在自己的窗口里绘图，所以无法在这里播放。</translation>
    </message>
    <message>
      <source>A confined program has no packages, threads, other programs or network, so it is not judged.</source>
      <translation>受限的程序不能使用软件包、线程、其他程序或网络，因此不作评判。</translation>
    </message>
    <message>
      <source>Did you mean {name}?</source>
      <translation>你是想写 {name} 吗？</translation>
    </message>
    <message>
      <source>Python cannot read line {line}: {cause}</source>
      <translation>Python 读不懂第 {line} 行：{cause}</translation>
    </message>
    <message>
      <source>Line {line} does not compile: {cause}</source>
      <translation>第 {line} 行无法编译：{cause}</translation>
    </message>
    <message>
      <source>Define a function solve(space, board, found), for Run to call.</source>
      <translation>请定义函数 solve(space, board, found)，供“运行”调用。</translation>
    </message>
    <message>
      <source>The program was stopped, for it writes more than {most} MB of files.</source>
      <translation>程序写入的文件超过 {most} MB，已被停止。</translation>
    </message>
    <message>
      <source>The program's calls go ever deeper, and none returns. Is the base case missing, or never reached?</source>
      <translation>程序的调用越来越深，没有一个返回。是缺少基本情形，还是永远到不了？</translation>
    </message>
    <message>
      <source>Line {line} calls {name} again, with {most} calls open and none returning. Is the base case missing, or never reached?</source>
      <translation>第 {line} 行又调用了 {name}，而已有 {most} 个调用都没有返回。是缺少基本情形，还是永远到不了它？</translation>
    </message>
    <message>
      <source>The program was stopped at line {line}, for it prints too much. Is there an endless loop, or is the puzzle too large?</source>
      <translation>程序打印得太多，已在第 {line} 行停止。是有死循环，还是题目太大？</translation>
    </message>
    <message>
      <source>The program was stopped at line {line}, still running after {seconds} seconds. Is there an endless loop, or is the puzzle too large?</source>
      <translation>程序运行了 {seconds} 秒仍未结束，已在第 {line} 行停止。是有死循环，还是题目太大？</translation>
    </message>
    <message>
      <source>The program was stopped at line {line}, still running after {lines} lines. Is there an endless loop, or is the puzzle too large?</source>
      <translation>程序执行了 {lines} 行仍未结束，已在第 {line} 行停止。是有死循环，还是题目太大？</translation>
    </message>
    <message>
      <source>The program was stopped at line {line}, in a loop in which no variable changes. What is to end it?</source>
      <translation>程序在第 {line} 行被停止：这个循环里没有任何变量在变化。靠什么来结束它？</translation>
    </message>
    <message>
      <source>The program does not compile: {cause}</source>
      <translation>程序无法编译：{cause}</translation>
    </message>
    <message>
      <source>The program has no main method. Add one that moves a tower.</source>
      <translation>程序没有 main 方法。请添加一个来移动一座塔。</translation>
    </message>
    <message>
      <source>Line {line} fails.</source>
      <translation>第 {line} 行出错。</translation>
    </message>
    <message>
      <source>The run fails with {cause}</source>
      <translation>运行失败：{cause}</translation>
    </message>
    <message>
      <source>It can see only its own files.</source>
      <translation>它只能看到自己的文件。</translation>
    </message>
    <message>
      <source>On line {line}, input() gives text. Write int(input()) to make it a number.</source>
      <translation>第 {line} 行的 input() 得到的是文本。写成 int(input()) 才是数字。</translation>
    </message>
    <message>
      <source>On line {line}, {source} and {target} are inside the quotes, so their names are printed, not their values. Write print({source}, "-&gt;", {target}).</source>
      <translation>第 {line} 行的 {source} 和 {target} 在引号里，所以输出的是名字而不是值。请写 print({source}, "-&gt;", {target})。</translation>
    </message>
    <message>
      <source>The moves would solve a tower of {more}, not of {discs}. Does the base case make a move too many?</source>
      <translation>这些移动能解 {more} 层的塔，而不是 {discs} 层。递归的基本情形是不是多走了一步？</translation>
    </message>
    <message>
      <source>The pegs of every move are right.</source>
      <translation>每一步的柱子都是对的。</translation>
    </message>
    <message>
      <source>Each call makes just one smaller call, but the smaller tower must move twice.</source>
      <translation>每个调用只做了一次更小的调用，可是小塔必须移两次。</translation>
    </message>
    <message>
      <source>A call's own move belongs between its two smaller calls.</source>
      <translation>一个调用自己的那一步，应该放在两个更小的调用之间。</translation>
    </message>
    <message>
      <source>The move on line {line} names the wrong pegs.</source>
      <translation>第 {line} 行的那一步写错了柱子。</translation>
    </message>
    <message>
      <source>The first call, on line {line}, passes the wrong pegs.</source>
      <translation>第 {line} 行的第一个调用传错了柱子。</translation>
    </message>
    <message>
      <source>The second call, on line {line}, passes the wrong pegs.</source>
      <translation>第 {line} 行的第二个调用传错了柱子。</translation>
    </message>
    <message>
      <source>Lines {line} and {other} disagree about the pegs.</source>
      <translation>第 {line} 行和第 {other} 行对柱子的用法不一致。</translation>
    </message>
    <message>
      <source>Line {line} has the wrong pegs.</source>
      <translation>第 {line} 行的柱子有误。</translation>
    </message>
    <message>
      <source>“{text}” is not a size, or sizes such as 1-6.</source>
      <translation>“{text}”不是圆盘数，也不是 1-6 这样的范围。</translation>
    </message>
    <message>
      <source>No line is lit, since this code does not compile with our trace in it.</source>
      <translation>加入跟踪后这段代码无法编译，所以不会点亮任何一行。</translation>
    </message>
    <message>
      <source>No line is lit, since this code prints something else when it is traced, or runs too long.</source>
      <translation>这段代码被跟踪时输出不同，或运行太久，所以不会点亮任何一行。</translation>
    </message>
    <message>
      <source>Line {line} asks for an answer that was not given, so it is not judged.</source>
      <translation>第 {line} 行要求的回答没有给出，因此不作评判。</translation>
    </message>
    <message>
      <source>The moves solve the tower of {discs}, but the program could not be tried on another. Read the number of discs with int(input()), or pass it to a function that calls itself.</source>
      <translation>这些移动解出了 {discs} 层的塔，但无法用别的层数来试这个程序。请用 int(input()) 读入圆盘数，或把它传给一个调用自身的函数。</translation>
    </message>
    <message>
      <source>It is right for a tower of {own}, but not for one of {other}.</source>
      <translation>它对 {own} 层的塔是对的，对 {other} 层的塔却不对。</translation>
    </message>
    <message>
      <source>It is right for {sizes} discs.</source>
      <translation>它对 {sizes} 个圆盘都是对的。</translation>
    </message>
    <message>
      <source>The moves are right, but the tower ends on {peg}, and the task is {target}.</source>
      <translation>移动都对，但塔最后在 {peg} 上，而题目要求的是 {target}。</translation>
    </message>
    <message>
      <source>It asks for an answer that was not given, so it is not judged.</source>
      <translation>它要求一个没有给出的回答，所以不作评判。</translation>
    </message>
    <message>
      <source>The moves solve this tower, but not every size could be tried.</source>
      <translation>这些移动解出了这座塔，但并非每种层数都能试。</translation>
    </message>
    <message>
      <source>The moves are right, but are not seen to come from a function that calls itself.</source>
      <translation>移动都对，但看不出它们来自调用自身的函数。</translation>
    </message>
    <message>
      <source>The program asks for input, and typing {answers} did not make it solve a tower, so it is not judged.</source>
      <translation>程序要求输入，而输入 {answers} 后它没有解出塔，因此不作评判。</translation>
    </message>
    <message>
      <source>Nothing calls the function, so {call} was tried. If that is not how it is meant, add a call of your own.</source>
      <translation>没有代码调用这个函数，所以试了 {call}。如果不该这样调用，请自己加一行调用。</translation>
    </message>
    <message>
      <source>The moves are right, but whether a recursion makes them is not known.</source>
      <translation>移动是正确的，但无法确定它们是否来自递归。</translation>
    </message>
    <message>
      <source>A format names each peg once, as in: {example}</source>
      <translation>格式中每根柱子各写一次，例如：{example}</translation>
    </message>
    <message>
      <source>This is {language}, and was not run, since this system cannot keep it from your files.</source>
      <translation>这是 {language}。本系统无法阻止它访问你的文件，所以没有运行。</translation>
    </message>
    <message>
      <source>These moves are right for one tower, but the task is code for any tower.</source>
      <translation>这些移动对一座塔是正确的，但任务是写出适用于任何塔的代码。</translation>
    </message>
    <message>
      <source>The moves solve a tower of {discs}, which is too small to show that a program is right.</source>
      <translation>这些移动解出了 {discs} 层的塔，但它太小，不足以说明程序是对的。</translation>
    </message>
    <message>
      <source>It names disc {name}, but that disc is not on top of {peg}.</source>
      <translation>它说的是圆盘 {name}，但这个圆盘不在 {peg} 的顶上。</translation>
    </message>
    <message>
      <source>Solved: the tower of {discs} goes from {source} to {target} in {moves} moves.</source>
      <translation>已解出：{discs} 层的塔用 {moves} 步从 {source} 移到了 {target}。</translation>
    </message>
    <message>
      <source>The program ends after move {moves}, but the tower is unfinished.</source>
      <translation>程序在第 {moves} 步后结束，但塔还没有搬完。</translation>
    </message>
    <message>
      <source>Move {number}, {source} → {target} on line {line}, is illegal.</source>
      <translation>第 {number} 步（第 {line} 行的 {source} → {target}）违规。</translation>
    </message>
    <message>
      <source>Move {number}, {source} → {target}, is illegal.</source>
      <translation>第 {number} 步（{source} → {target}）违规。</translation>
    </message>
    <message>
      <source>It goes from {peg} to the same peg.</source>
      <translation>它从 {peg} 移到了同一根柱子。</translation>
    </message>
    <message>
      <source>Discs may only go round the circle: {circle}.</source>
      <translation>圆盘只能沿着圆圈走：{circle}。</translation>
    </message>
    <message>
      <source>The item that it takes is not the top disc of {peg}.</source>
      <translation>它取走的那一项不是 {peg} 顶上的圆盘。</translation>
    </message>
    <message>
      <source>It names disc {name}, but the top disc of {peg} was called {known} before.</source>
      <translation>它说的是圆盘 {name}，但 {peg} 顶上的圆盘先前叫作 {known}。</translation>
    </message>
    <message>
      <source>Solved: the disc goes from {source} to {target} in one move.</source>
      <translation>已解出：圆盘一步就从 {source} 移到了 {target}。</translation>
    </message>
    <message>
      <source>That is {more} more than the {fewest} that it needs.</source>
      <translation>这比最少的 {fewest} 步多了 {more} 步。</translation>
    </message>
    <message>
      <source>The moves would solve a tower of {fewer}, not of {discs}. Does the base case leave out a move?</source>
      <translation>这些移动能解 {fewer} 层的塔，而不是 {discs} 层。递归的基本情形是不是少了一步？</translation>
    </message>
    <message>
      <source>No shorter way is known.</source>
      <translation>目前不知道更短的走法。</translation>
    </message>
    <message>
      <source>No way is shorter.</source>
      <translation>没有更短的走法。</translation>
    </message>
    <message>
      <source>Disc {disc} has never left {peg}.</source>
      <translation>圆盘 {disc} 从未离开 {peg}。</translation>
    </message>
    <message>
      <source>All the discs are back on {peg}, where they began.</source>
      <translation>所有圆盘又回到了起点 {peg}。</translation>
    </message>
    <message>
      <source>The discs are not all on one peg.</source>
      <translation>圆盘不全在同一根柱子上。</translation>
    </message>
    <message>
      <source>This is one of the program's {towers} towers.</source>
      <translation>这是程序的 {towers} 座塔之一。</translation>
    </message>
    <message>
      <source>The printed moves solve the tower, but those between the lists do not, so it is not judged. The printed ones read: {format}</source>
      <translation>输出的移动解出了塔，列表之间的移动却没有，因此不作评判。输出的格式是：{format}</translation>
    </message>
    <message>
      <source>The output can be read in two ways, so it is not judged: “{one}” or “{other}”.</source>
      <translation>输出有两种读法，因此不作评判：“{one}”或“{other}”。</translation>
    </message>
    <message>
      <source>Only some of the moves seem to be printed, so it is not judged. Print every move.</source>
      <translation>看起来只输出了一部分移动，所以不作判定。请输出每一步移动。</translation>
    </message>
    <message>
      <source>The call says {called}, but the moves solve a tower of {more}, with a disc 0. So it is not judged. If {called} discs are meant, the base case makes a move too many. If {more} are, set discs = {more} and pass discs - 1.</source>
      <translation>调用里写的是 {called}，但这些移动解的是 {more} 层的塔，其中有 0 号圆盘，所以不作判定。如果本意是 {called} 个圆盘，那么基本情形多走了一步。如果本意是 {more} 个，请写 discs = {more} 并传入 discs - 1。</translation>
    </message>
    <message>
      <source>The moves name {names} pegs, but this puzzle has {pegs}.</source>
      <translation>这些移动提到了 {names} 根柱子，但这道题有 {pegs} 根。</translation>
    </message>
    <message>
      <source>The program ends without making a move.</source>
      <translation>程序一步也没走就结束了。</translation>
    </message>
    <message>
      <source>No moves could be read in what was printed, so it is not judged.</source>
      <translation>从打印的内容里读不出移动，所以不作判定。</translation>
    </message>
    <message>
      <source>Nothing was printed, so there are no moves to play.</source>
      <translation>没有打印任何内容，所以没有可播放的移动。</translation>
    </message>
    <message>
      <source>Print each move on a line, with its two pegs, such as: A -&gt; C</source>
      <translation>请每行打印一步，写出两根柱子，例如：A -&gt; C</translation>
    </message>
    <message>
      <source>This is {language}, and was not run: install {package}, so that {tool} is on the PATH.</source>
      <translation>这是 {language}，没有运行：请安装 {package}，使 {tool} 位于 PATH 中。</translation>
    </message>
    <message>
      <source>The confined Python cannot be prepared in {folder}: {cause}.</source>
      <translation>无法在 {folder} 中准备受限的 Python：{cause}。</translation>
    </message>
    <message>
      <source>A set cannot hold a list, which may change. Add frozenset(board).</source>
      <translation>集合不能存放可变的列表。请添加 frozenset(board)。</translation>
    </message>
    <message>
      <source>In {calls} and so on, {name} never changes.</source>
      <translation>在 {calls} 等调用中，{name} 始终没有变化。</translation>
    </message>
    <message>
      <source>Line {line} prints a value, so the caller never gets it. Write return in place of print.</source>
      <translation>第 {line} 行只是打印了一个值，调用者得不到它。请把 print 换成 return。</translation>
    </message>
    <message>
      <source>Line {line} returns in the loop's first round, so no other is tried. Move it left, out of the loop.</source>
      <translation>第 {line} 行在循环的第一轮就返回了，其余的都没有尝试。请把它向左移出循环。</translation>
    </message>
    <message>
      <source>The base case on line {line} does not return, so the calls below it are made all the same.</source>
      <translation>第 {line} 行的基本情形没有返回，所以它下面的调用照样会执行。</translation>
    </message>
    <message>
      <source>Line {line} works a value out, and drops it. Write return before it.</source>
      <translation>第 {line} 行算出了一个值，却把它丢掉了。请在它前面写上 return。</translation>
    </message>
    <message>
      <source>Line {line} names {name}, but does not call it. Add ().</source>
      <translation>第 {line} 行写了 {name}，却没有调用它。请加上 ()。</translation>
    </message>
    <message>
      <source>On line {line}, {name} is a value. Leave out the ().</source>
      <translation>第 {line} 行的 {name} 是一个值。请去掉 ()。</translation>
    </message>
    <message>
      <source>The file is not text in UTF-8. Save it as UTF-8, and try again.</source>
      <translation>这个文件不是 UTF-8 文本。请另存为 UTF-8 后再试。</translation>
    </message>
    <message>
      <source>The file is larger than {most} MB.</source>
      <translation>文件超过了 {most} MB。</translation>
    </message>
    <message>
      <source>Nothing was written: line {line} has “{character}”, which {encoding} lacks. Change the coding line at the top to utf-8.</source>
      <translation>没有写入：第 {line} 行的“{character}”在 {encoding} 中不存在。请把开头的编码声明改为 utf-8。</translation>
    </message>
    <message>
      <source>This notebook is damaged.</source>
      <translation>这个笔记本已损坏。</translation>
    </message>
    <message>
      <source>The return on line {line} is inside the loop, so only the first piece is ever tried.</source>
      <translation>第 {line} 行的 return 在循环里面，所以每次只会试第一块。</translation>
    </message>
    <message>
      <source>A space has only these: {names}.</source>
      <translation>space 只有这些：{names}。</translation>
    </message>
    <message>
      <source>It finds every layout of {figures} figures in {placements} placements. To compare: ours takes {plain} from the bottom left, and {tightest} from the tightest corner.</source>
      <translation>它用 {placements} 次放置找到了 {figures} 个图形的全部拼法。作为对照：我们的搜索从左下角开始需要 {plain} 次，从选择最少的角开始需要 {tightest} 次。</translation>
    </message>
    <message>
      <source>It gives up before the first piece. Is a test the wrong way round?</source>
      <translation>它连第一块都没放就放弃了。是不是某个判断写反了？</translation>
    </message>
    <message>
      <source>The task is {most} or fewer.</source>
      <translation>任务要求不超过 {most} 次。</translation>
    </message>
    <message>
      <source>A tiler must be a Python file, with a name that ends in .py.</source>
      <translation>拼图程序必须是以 .py 结尾的 Python 文件。</translation>
    </message>
    <message>
      <source>It fails on another figure, which is now on the stage.</source>
      <translation>它在另一个图形上失败了，该图形现在就在舞台上。</translation>
    </message>
    <message>
      <source>So far it saves no placement at all.</source>
      <translation>目前它一次放置也没有省下。</translation>
    </message>
    <message>
      <source>Line {line} adds something to found that is no layout. Add the board's placements, as in found.add(frozenset(board)).</source>
      <translation>第 {line} 行加入 found 的不是拼法。请加入板上的各个摆放，例如 found.add(frozenset(board))。</translation>
    </message>
    <message>
      <source>Placements made: {placements}.</source>
      <translation>摆放次数：{placements}。</translation>
    </message>
    <message>
      <source>The search ends, but misses layouts. It has found {found}.</source>
      <translation>搜索结束了，但漏掉了一些拼法。它找到了 {found} 种。</translation>
    </message>
    <message>
      <source>Line {line} notes a board that is no layout: part of the figure is still empty.</source>
      <translation>第 {line} 行记下的不是拼法：图形还有一部分是空的。</translation>
    </message>
    <message>
      <source>Line {line} lays a piece on top of one that was never taken back. So the board that line {noting} adds to found is no layout.</source>
      <translation>第 {line} 行把拼板放在了一块没有取回的拼板上。所以第 {noting} 行加入 found 的并不是拼法。</translation>
    </message>
    <message>
      <source>The search ends with {found} of the {total} layouts.</source>
      <translation>搜索结束，{total} 种拼法中找到了 {found} 种。</translation>
    </message>
    <message>
      <source>Solved: all {found} layouts are found, and each is right.</source>
      <translation>已解出：{found} 种拼法全部找到，而且都正确。</translation>
    </message>
    <message>
      <source>Solved: the one layout is found.</source>
      <translation>已解出：找到了唯一的拼法。</translation>
    </message>
    <message>
      <source>Solved: it finds no layout, and nor does our search.</source>
      <translation>已解出：它没有找到拼法，我们的搜索也没有。</translation>
    </message>
    <message>
      <source>A lesson, a state or a file of answers may have at most {n} MB.</source>
      <translation>课程、状态或答案文件最大为 {n} MB。</translation>
    </message>
    <message>
      <source>This file is damaged: “{field}” is missing or has a wrong value.</source>
      <translation>文件已损坏：“{field}”缺失或取值不对。</translation>
    </message>
    <message>
      <source>Stop {n} of this lesson is damaged, in “{field}”.</source>
      <translation>本课程的第 {n} 站已损坏，问题在“{field}”。</translation>
    </message>
    <message>
      <source>This file is over the limit of {limit} figures.</source>
      <translation>此文件超过了 {limit} 个图形的上限。</translation>
    </message>
    <message>
      <source>The four corners must lie around the figure, with no sides crossing.</source>
      <translation>四个角须围住图形，且各边不能交叉。</translation>
    </message>
    <message>
      <source>This box is too small to hold a figure.</source>
      <translation>这个框太小，容不下一个图形。</translation>
    </message>
    <message>
      <source>These may be loose pieces: they lie well apart.</source>
      <translation>这些可能只是散放的拼板：它们彼此相隔较远。</translation>
    </message>
    <message>
      <source>These parts may not belong together: other shapes lie as near as they do.</source>
      <translation>这几部分可能不属于同一个图形：别的形状离它们一样近。</translation>
    </message>
    <message>
      <source>This may be a letter or an icon: it is far smaller than the figures beside it.</source>
      <translation>这可能是文字或图标：它比旁边的图形小得多。</translation>
    </message>
    <message>
      <source>This may be a page, a card or a table, not a figure.</source>
      <translation>这可能是纸张、卡片或桌面，而不是图形。</translation>
    </message>
    <message>
      <source>This may be a sign or a few loose shapes: what shows in it is not the set's pieces.</source>
      <translation>这可能是标志或几个零散的形状：其中显示的不是这套拼板。</translation>
    </message>
    <message>
      <source>This may be part of a diagram: it is a simple shape among others.</source>
      <translation>这可能是示意图的一部分：它只是众多形状中的一个简单形状。</translation>
    </message>
    <message>
      <source>This may be a single piece: it is simple and small.</source>
      <translation>这可能只是一块拼板：它既简单又小。</translation>
    </message>
    <message>
      <source>The figure was scaled by {scale} to have the pieces' area, and now measures {width} × {height}.</source>
      <translation>为了与拼板的面积相等，图形已缩放为 {scale} 倍，现在的大小是 {width} × {height}。</translation>
    </message>
    <message>
      <source>The outline was bent to fit the pieces, by {percent}% of its area. The count is for the bent figure.</source>
      <translation>轮廓为适应拼板而被调整了面积的 {percent}%。总数是调整后图形的。</translation>
    </message>
    <message>
      <source>This figure has the area of {needed} small triangles, but these pieces have {given}.</source>
      <translation>此图形的面积是 {needed} 个小三角形，而这副拼板是 {given} 个。</translation>
    </message>
    <message>
      <source>(cells: “{sign}”)</source>
      <translation>（格子：“{sign}”）</translation>
    </message>
    <message>
      <source>a board of {squares} squares, with {pieces} pieces from this file</source>
      <translation>{squares} 格的底板，以及本文件中的 {pieces} 块拼板</translation>
    </message>
    <message>
      <source>A grid may have at most {most} cells.</source>
      <translation>方格图最多只能有 {most} 个格子。</translation>
    </message>
    <message>
      <source>{pieces} pieces, and no board</source>
      <translation>{pieces} 块拼板，没有底板</translation>
    </message>
    <message>
      <source>{n} boards, of {squares} squares</source>
      <translation>{n} 块底板，分别为 {squares} 格</translation>
    </message>
    <message>
      <source>a board of {squares} squares</source>
      <translation>{squares} 格的底板</translation>
    </message>
    <message>
      <source>a board of {squares} squares, with {pieces} pieces that cover only {covered}</source>
      <translation>{squares} 格的底板，以及只能盖住 {covered} 格的 {pieces} 块拼板</translation>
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
      <source>This WKT has a {kind}, but a tangram has only straight sides. Keep only polygons.</source>
      <translation>此 WKT 含有 {kind}，但七巧板只有直边。请只保留多边形。</translation>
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
      <source>This WKT is damaged or cut short. It should read like POLYGON ((0 0, 4 0, 4 2.5, 0 0)).</source>
      <translation>此 WKT 已损坏或不完整。正确写法如 POLYGON ((0 0, 4 0, 4 2.5, 0 0))。</translation>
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
      <source>This WKT has an open ring. Each must end where it starts, as in POLYGON ((0 0, 4 0, 4 2.5, 0 0)).</source>
      <translation>此 WKT 有未闭合的环。每个环都须回到起点，如 POLYGON ((0 0, 4 0, 4 2.5, 0 0))。</translation>
    </message>
    <message>
      <source>This PDF is over the limit of {limit} pages.</source>
      <translation>此 PDF 超过了 {limit} 页的上限。</translation>
    </message>
    <message>
      <source>This PDF is damaged, is cut short or has no pages.</source>
      <translation>此 PDF 已损坏、不完整或没有页面。</translation>
    </message>
    <message>
      <source>This PDF is locked. Save a copy without its password.</source>
      <translation>此 PDF 已加密。请另存一份不带密码的副本。</translation>
    </message>
    <message>
      <source>This picture is over the limit of {limit} megapixels.</source>
      <translation>此图片超过了像素上限（{limit} MP）。</translation>
    </message>
    <message>
      <source>This picture is damaged or cut short.</source>
      <translation>此图片已损坏或不完整。</translation>
    </message>
    <message>
      <source>This file is damaged, or is not a picture (PNG, JPEG, HEIC, WebP, GIF, BMP, TIFF, AVIF), a PDF, an outline (SVG, WKT, GeoJSON) or a Puzzlescope figure.</source>
      <translation>此文件已损坏，或者不是图片（PNG、JPEG、HEIC、WebP、GIF、BMP、TIFF、AVIF）、PDF、轮廓（SVG、WKT、GeoJSON）或 Puzzlescope 图形。</translation>
    </message>
    <message>
      <source>This is not a drawing in SVG, WKT or GeoJSON.</source>
      <translation>这不是 SVG、WKT 或 GeoJSON 格式的图样。</translation>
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
      <source>This text starts with a comment or a code fence. Remove it.</source>
      <translation>这段文本以注释或代码围栏开头。请将其删除。</translation>
    </message>
    <message>
      <source>This compressed file is damaged or cut short.</source>
      <translation>此压缩文件已损坏或不完整。</translation>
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
      <source>This SVG embeds a {kind} picture, which cannot be drawn.</source>
      <translation>此 SVG 嵌入了无法绘制的 {kind} 图片。</translation>
    </message>
    <message>
      <source>This SVG has a damaged path, transform, length or colour.</source>
      <translation>此 SVG 中有损坏的路径、变换、长度或颜色。</translation>
    </message>
    <message>
      <source>A picture in this SVG is damaged or too large.</source>
      <translation>此 SVG 中有图片已损坏或过大。</translation>
    </message>
    <message>
      <source>This is a web page or other XML, not an SVG drawing.</source>
      <translation>这是网页或其他 XML，不是 SVG 图形。</translation>
    </message>
    <message>
      <source>This SVG links to another file, which is not opened. Embed that, or export a picture.</source>
      <translation>此 SVG 链接了另一个文件，该文件不会被打开。请将其嵌入，或导出为图片。</translation>
    </message>
    <message>
      <source>This SVG is damaged or cut short at line {line}.</source>
      <translation>此 SVG 在第 {line} 行损坏或不完整。</translation>
    </message>
    <message>
      <source>This SVG uses the CSS “{feature}”, which cannot be drawn here. Export it as a plain SVG, a PDF or a picture.</source>
      <translation>此 SVG 使用了这里无法绘制的 CSS“{feature}”。请导出为普通 SVG、PDF 或图片。</translation>
    </message>
    <message>
      <source>Line {line} has “{mark}”, which is neither a cell nor a gap.</source>
      <translation>第 {line} 行有“{mark}”，它既不是格子也不是空位。</translation>
    </message>
    <message>
      <source>This text has no grid. Write a # for each cell, and a . for each gap.</source>
      <translation>这段文字里没有方格图。请用 # 表示格子，用 . 表示空位。</translation>
    </message>
    <message>
      <source>The rows of this grid do not line up. Only square cells are read.</source>
      <translation>这个方格图的各行没有对齐。只能读取正方形的格子。</translation>
    </message>
    <message>
      <source>This figure is too small in its picture to be sure of its finest steps, so its counts may be off. A larger picture would settle it.</source>
      <translation>此图形在图片中太小，最细微的错位无法确定，解的数目可能不准。换一张更大的图片即可确定。</translation>
    </message>
    <message>
      <source>Something went wrong with the shapes in this file ({cause}). Try a copy of it in another format.</source>
      <translation>处理此文件中的形状时出错（{cause}）。请改用其他格式的副本。</translation>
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
      <source>One shape was found, but no way to cover it with the {pieces} pieces. Try another set of pieces, or a sharper, undistorted copy of the figure.</source>
      <translation>找到了一个形状，但无法用这 {pieces} 块拼板盖满。请换一副拼板，或换一张更清晰、没有变形的图。</translation>
    </message>
    <message>
      <source>No solid shape stands out in this picture. Try one with the figure on a plain background, and a margin around it.</source>
      <translation>这张图片里没有明显的实心形状。请换一张背景干净、图形四周留有空白的图片。</translation>
    </message>
    <message>
      <source>A shape was found, but covering it with these {pieces} pieces takes a longer search than a picture is allowed. Try its outline as SVG or WKT, or lay it in Create.</source>
      <translation>找到了一个形状，但用这 {pieces} 块拼板覆盖它所需的搜索超出了图片导入的限额。请改用 SVG 或 WKT 轮廓，或在“创作”中拼出它。</translation>
    </message>
    <message>
      <source>This figure is too small to read. Try a larger picture of it.</source>
      <translation>此图形太小，无法识别。请换一张更大的图片。</translation>
    </message>
    <message>
      <source>Read as {reading}, for the {n} pieces of {name}.</source>
      <translation>读作 {reading}，使用 {name} 的 {n} 块拼板。</translation>
    </message>
    <message>
      <source>The board has {board} squares, but the pieces cover only {pieces}.</source>
      <translation>底板有 {board} 格，但拼板一共只有 {pieces} 格。</translation>
    </message>
    <message>
      <source>A grid needs pieces that are made of squares, such as the pentominoes.</source>
      <translation>方格图需要由正方形组成的拼板，例如五格骨牌。</translation>
    </message>
    <message>
      <source>A picture has no size of its own. Spare pieces need a grid or an outline.</source>
      <translation>图片本身没有尺寸。要留下多余的拼板，需要方格图或轮廓。</translation>
    </message>
    <message>
      <source>This outline is far larger than the pieces, or it encloses nothing.</source>
      <translation>这个轮廓比拼板大得多，或者没有围出任何区域。</translation>
    </message>
    <message>
      <source>This grid has no reading {n}. {ways}</source>
      <translation>这个网格没有第 {n} 种读法。{ways}</translation>
    </message>
    <message>
      <source>This grid can be read in several ways. {ways}</source>
      <translation>这个网格有几种读法。{ways}</translation>
    </message>
    <message>
      <source>Read as {reading}.</source>
      <translation>读作 {reading}。</translation>
    </message>
    <message>
      <source>These are pieces, and there is no board to fill.</source>
      <translation>这些是拼板，没有可填的底板。</translation>
    </message>
    <message>
      <source>The corners in this drawing have few digits. If they were rounded, a count needs {decimals} decimals.</source>
      <translation>这幅图的顶点坐标位数很少。如果经过四舍五入，计数需要 {decimals} 位小数。</translation>
    </message>
    <message>
      <source>This drawing has no pieces. Draw closed shapes, or cut a board by lines.</source>
      <translation>这张图里没有拼板。请画封闭的形状，或用线切分一块底板。</translation>
    </message>
    <message>
      <source>Piece {number} is too small or too thin.</source>
      <translation>第 {number} 块拼板太小或太细。</translation>
    </message>
    <message>
      <source>Some pieces are too nearly alike to tell whether they are equal.</source>
      <translation>有些拼板过于相似，无法判断它们是否相同。</translation>
    </message>
    <message>
      <source>The shapes in this file are too tangled to read.</source>
      <translation>此文件中的形状过于杂乱，无法读取。</translation>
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
      <source>This outline encloses nothing.</source>
      <translation>这个轮廓没有围出任何区域。</translation>
    </message>
    <message>
      <source>This figure file names an unknown set: {name}.</source>
      <translation>这个图形文件指定了一套未知的拼板：{name}。</translation>
    </message>
    <message>
      <source>Piece {number} has a curve. Draw it with straight sides.</source>
      <translation>第 {number} 块拼板有曲线。请用直边来画。</translation>
    </message>
    <message>
      <source>Piece {number} has a hole. Fill it, or cut the piece in two.</source>
      <translation>第 {number} 块拼板有洞。请填上它，或把这块切成两块。</translation>
    </message>
    <message>
      <source>The outline of piece {number} crosses or touches itself. Draw it as one plain loop.</source>
      <translation>第 {number} 块拼板的轮廓与自身相交或相触。请画成一个简单的闭合圈。</translation>
    </message>
    <message>
      <source>There are {pieces} pieces, but a set may have at most {most}.</source>
      <translation>共有 {pieces} 块拼板，但一套最多 {most} 块。</translation>
    </message>
    <message>
      <source>Piece {number} has {corners} corners, but a piece may have at most {most}.</source>
      <translation>第 {number} 块拼板有 {corners} 个顶点，但每块最多 {most} 个。</translation>
    </message>
    <message>
      <source>Lay a piece</source>
      <translation>放一块拼板</translation>
    </message>
    <message>
      <source>Cover the figure</source>
      <translation>盖满图形</translation>
    </message>
    <message>
      <source>This figure's layouts take too long to count for a question.</source>
      <translation>数这个图形的拼法太费时间，不能用来提问。</translation>
    </message>
    <message>
      <source>Count the fits at the corner</source>
      <translation>数出这个角的放法</translation>
    </message>
    <message>
      <source>Count the whole search's placements</source>
      <translation>数出整个搜索的放置次数</translation>
    </message>
    <message>
      <source>Count the whole search's dead ends</source>
      <translation>数出整个搜索的死路</translation>
    </message>
    <message>
      <source>Count the layouts</source>
      <translation>数出拼法</translation>
    </message>
    <message>
      <source>This search is too long to ask about: it has over {most} steps.</source>
      <translation>这个搜索太长，不能用来提问：它超过了 {most} 步。</translation>
    </message>
    <message>
      <source>The count is not sure, because the corners are rounded. Save the drawing with more decimals: {n} more should settle it.</source>
      <translation>顶点坐标经过四舍五入，所以总数不确定。请用更多位小数保存：再多 {n} 位应该就够了。</translation>
    </message>
    <message>
      <source>The corners have too few digits for a count: layouts may be missed, or fit only by chance. Save the drawing with more decimals: at least {n} more.</source>
      <translation>顶点坐标位数太少，无法计数：可能漏掉拼法，也可能只是碰巧放得下。请用更多位小数保存：至少再多 {n} 位。</translation>
    </message>
    <message>
      <source>There are too many layouts to keep them all, so the search stopped.</source>
      <translation>拼法太多，无法全部保留，搜索已停止。</translation>
    </message>
    <message>
      <source>That placement does not fit this space. It came from another one.</source>
      <translation>这个摆放不适合这个空间，它来自另一个空间。</translation>
    </message>
    <message>
      <source>space.fits takes one of space.corners, not {value}.</source>
      <translation>space.fits 需要 space.corners 中的一个角，而不是 {value}。</translation>
    </message>
    <message>
      <source>That corner belongs to another space. Take one of space.corners.</source>
      <translation>这个角属于另一个空间。请从 space.corners 中取一个。</translation>
    </message>
    <message>
      <source>space.without takes one of the placements that space.fits gives, not {value}.</source>
      <translation>space.without 需要 space.fits 给出的一个摆放，而不是 {value}。</translation>
    </message>
    <message>
      <source>That piece is already down in this space, and none like it is left.</source>
      <translation>这一块在这个空间里已经放下了，也没有同样的块剩下。</translation>
    </message>
    <message>
      <source>This file is of another kind, or is damaged: its “format” is wrong.</source>
      <translation>这是别的类型的文件，或已损坏：它的“format”不对。</translation>
    </message>
    <message>
      <source>This file is damaged: its values do not fit together.</source>
      <translation>文件已损坏：其中的值互相矛盾。</translation>
    </message>
    <message>
      <source>This file is damaged, or in another encoding: it is not text in UTF-8 or UTF-16.</source>
      <translation>文件已损坏或使用了别的编码：它不是 UTF-8 或 UTF-16 文本。</translation>
    </message>
    <message>
      <source>This file is damaged: it stops being JSON at line {n}.</source>
      <translation>这个文件已损坏：从第 {n} 行起不再是有效的 JSON。</translation>
    </message>
    <message>
      <source>This file is damaged: it is cut short.</source>
      <translation>文件已损坏：内容不完整。</translation>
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
      <source>Sitting rabbit</source>
      <translation>坐着的兔子</translation>
    </message>
    <message>
      <source>Running hare</source>
      <translation>奔跑的野兔</translation>
    </message>
    <message>
      <source>Puppy</source>
      <translation>小狗</translation>
    </message>
    <message>
      <source>Sitting dog</source>
      <translation>坐着的狗</translation>
    </message>
    <message>
      <source>Sausage dog</source>
      <translation>腊肠狗</translation>
    </message>
    <message>
      <source>Lying cat</source>
      <translation>趴着的猫</translation>
    </message>
    <message>
      <source>Fox face</source>
      <translation>狐狸的脸</translation>
    </message>
    <message>
      <source>Pony</source>
      <translation>小马</translation>
    </message>
    <message>
      <source>Pig</source>
      <translation>猪</translation>
    </message>
    <message>
      <source>Deer</source>
      <translation>鹿</translation>
    </message>
    <message>
      <source>Llama</source>
      <translation>羊驼</translation>
    </message>
    <message>
      <source>Young giraffe</source>
      <translation>小长颈鹿</translation>
    </message>
    <message>
      <source>Desert camel</source>
      <translation>沙漠骆驼</translation>
    </message>
    <message>
      <source>Baby elephant</source>
      <translation>小象</translation>
    </message>
    <message>
      <source>Rhinoceros</source>
      <translation>犀牛</translation>
    </message>
    <message>
      <source>Polar bear</source>
      <translation>北极熊</translation>
    </message>
    <message>
      <source>Kangaroo</source>
      <translation>袋鼠</translation>
    </message>
    <message>
      <source>Bat</source>
      <translation>蝙蝠</translation>
    </message>
    <message>
      <source>Tyrannosaurus</source>
      <translation>霸王龙</translation>
    </message>
    <message>
      <source>Brontosaurus</source>
      <translation>雷龙</translation>
    </message>
    <message>
      <source>Snake</source>
      <translation>蛇</translation>
    </message>
    <message>
      <source>Little butterfly</source>
      <translation>小蝴蝶</translation>
    </message>
    <message>
      <source>Goose</source>
      <translation>鹅</translation>
    </message>
    <message>
      <source>Hen</source>
      <translation>母鸡</translation>
    </message>
    <message>
      <source>Chick</source>
      <translation>小鸡</translation>
    </message>
    <message>
      <source>Blackbird</source>
      <translation>乌鸫</translation>
    </message>
    <message>
      <source>Dove</source>
      <translation>鸽子</translation>
    </message>
    <message>
      <source>Flamingo</source>
      <translation>火烈鸟</translation>
    </message>
    <message>
      <source>Pelican</source>
      <translation>鹈鹕</translation>
    </message>
    <message>
      <source>Penguin</source>
      <translation>企鹅</translation>
    </message>
    <message>
      <source>Seal</source>
      <translation>海豹</translation>
    </message>
    <message>
      <source>Spouting whale</source>
      <translation>喷水的鲸鱼</translation>
    </message>
    <message>
      <source>Dolphin</source>
      <translation>海豚</translation>
    </message>
    <message>
      <source>Reef shark</source>
      <translation>礁鲨</translation>
    </message>
    <message>
      <source>Goldfish</source>
      <translation>金鱼</translation>
    </message>
    <message>
      <source>Seahorse</source>
      <translation>海马</translation>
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
      <source>Walker</source>
      <translation>散步的人</translation>
    </message>
    <message>
      <source>Kneeling child</source>
      <translation>跪着的孩子</translation>
    </message>
    <message>
      <source>Lady</source>
      <translation>女士</translation>
    </message>
    <message>
      <source>Jumping child</source>
      <translation>跳跃的孩子</translation>
    </message>
    <message>
      <source>Sitting man</source>
      <translation>坐着的人</translation>
    </message>
    <message>
      <source>Lady in a hat</source>
      <translation>戴帽子的女士</translation>
    </message>
    <message>
      <source>Champion</source>
      <translation>冠军</translation>
    </message>
    <message>
      <source>Ballerina</source>
      <translation>芭蕾舞者</translation>
    </message>
    <message>
      <source>Crawling baby</source>
      <translation>爬行的宝宝</translation>
    </message>
    <message>
      <source>Angel</source>
      <translation>天使</translation>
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
      <source>Rowing boat</source>
      <translation>划艇</translation>
    </message>
    <message>
      <source>Little submarine</source>
      <translation>小潜艇</translation>
    </message>
    <message>
      <source>Speedboat</source>
      <translation>快艇</translation>
    </message>
    <message>
      <source>Schooner</source>
      <translation>纵帆船</translation>
    </message>
    <message>
      <source>Toy boat</source>
      <translation>玩具船</translation>
    </message>
    <message>
      <source>Yacht</source>
      <translation>游艇</translation>
    </message>
    <message>
      <source>Ocean liner</source>
      <translation>远洋客轮</translation>
    </message>
    <message>
      <source>Anchor</source>
      <translation>锚</translation>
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
      <source>Birdhouse</source>
      <translation>鸟屋</translation>
    </message>
    <message>
      <source>Farmhouse</source>
      <translation>农家小院</translation>
    </message>
    <message>
      <source>Lighthouse</source>
      <translation>灯塔</translation>
    </message>
    <message>
      <source>Fort</source>
      <translation>堡垒</translation>
    </message>
    <message>
      <source>Pagoda</source>
      <translation>宝塔</translation>
    </message>
    <message>
      <source>Tent</source>
      <translation>帐篷</translation>
    </message>
    <message>
      <source>Tepee</source>
      <translation>圆锥帐篷</translation>
    </message>
    <message>
      <source>Bridge</source>
      <translation>桥</translation>
    </message>
    <message>
      <source>Temple gate</source>
      <translation>牌坊</translation>
    </message>
    <message>
      <source>Workshop</source>
      <translation>厂房</translation>
    </message>
    <message>
      <source>Eiffel Tower</source>
      <translation>埃菲尔铁塔</translation>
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
      <source>Jet</source>
      <translation>喷气式飞机</translation>
    </message>
    <message>
      <source>Aeroplane</source>
      <translation>飞机</translation>
    </message>
    <message>
      <source>Helicopter</source>
      <translation>直升机</translation>
    </message>
    <message>
      <source>Car</source>
      <translation>汽车</translation>
    </message>
    <message>
      <source>Toy train</source>
      <translation>玩具火车</translation>
    </message>
    <message>
      <source>Heart</source>
      <translation>爱心</translation>
    </message>
    <message>
      <source>Teapot</source>
      <translation>茶壶</translation>
    </message>
    <message>
      <source>Goblet</source>
      <translation>高脚杯</translation>
    </message>
    <message>
      <source>Bottle</source>
      <translation>瓶子</translation>
    </message>
    <message>
      <source>Watering can</source>
      <translation>洒水壶</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>钥匙</translation>
    </message>
    <message>
      <source>Umbrella</source>
      <translation>雨伞</translation>
    </message>
    <message>
      <source>Candlestick</source>
      <translation>烛台</translation>
    </message>
    <message>
      <source>Lamp</source>
      <translation>台灯</translation>
    </message>
    <message>
      <source>Chair</source>
      <translation>椅子</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>桌子</translation>
    </message>
    <message>
      <source>Bed</source>
      <translation>床</translation>
    </message>
    <message>
      <source>Boot</source>
      <translation>靴子</translation>
    </message>
    <message>
      <source>High heel</source>
      <translation>高跟鞋</translation>
    </message>
    <message>
      <source>T-shirt</source>
      <translation>T 恤</translation>
    </message>
    <message>
      <source>Top hat</source>
      <translation>礼帽</translation>
    </message>
    <message>
      <source>Crown</source>
      <translation>王冠</translation>
    </message>
    <message>
      <source>Hammer</source>
      <translation>锤子</translation>
    </message>
    <message>
      <source>Axe</source>
      <translation>斧头</translation>
    </message>
    <message>
      <source>Bell</source>
      <translation>铃铛</translation>
    </message>
    <message>
      <source>Mushroom</source>
      <translation>蘑菇</translation>
    </message>
    <message>
      <source>Tulip</source>
      <translation>郁金香</translation>
    </message>
    <message>
      <source>Cactus</source>
      <translation>仙人掌</translation>
    </message>
    <message>
      <source>Apple</source>
      <translation>苹果</translation>
    </message>
    <message>
      <source>Lightning</source>
      <translation>闪电</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>旗子</translation>
    </message>
    <message>
      <source>Musical note</source>
      <translation>音符</translation>
    </message>
    <message>
      <source>Sweet</source>
      <translation>糖果</translation>
    </message>
    <message>
      <source>Mountains</source>
      <translation>群山</translation>
    </message>
    <message>
      <source>Pinwheel</source>
      <translation>纸风车</translation>
    </message>
    <message>
      <source>Diamond</source>
      <translation>钻石</translation>
    </message>
    <message>
      <source>Letter A</source>
      <translation>字母 A</translation>
    </message>
    <message>
      <source>Letter B</source>
      <translation>字母 B</translation>
    </message>
    <message>
      <source>Capital C</source>
      <translation>大写字母 C</translation>
    </message>
    <message>
      <source>Letter D</source>
      <translation>字母 D</translation>
    </message>
    <message>
      <source>Letter E</source>
      <translation>字母 E</translation>
    </message>
    <message>
      <source>Capital F</source>
      <translation>大写字母 F</translation>
    </message>
    <message>
      <source>Letter G</source>
      <translation>字母 G</translation>
    </message>
    <message>
      <source>Letter H</source>
      <translation>字母 H</translation>
    </message>
    <message>
      <source>Letter I</source>
      <translation>字母 I</translation>
    </message>
    <message>
      <source>Capital J</source>
      <translation>大写字母 J</translation>
    </message>
    <message>
      <source>Letter K</source>
      <translation>字母 K</translation>
    </message>
    <message>
      <source>Capital L</source>
      <translation>大写字母 L</translation>
    </message>
    <message>
      <source>Letter M</source>
      <translation>字母 M</translation>
    </message>
    <message>
      <source>Capital N</source>
      <translation>大写字母 N</translation>
    </message>
    <message>
      <source>Capital O</source>
      <translation>大写字母 O</translation>
    </message>
    <message>
      <source>Letter P</source>
      <translation>字母 P</translation>
    </message>
    <message>
      <source>Letter Q</source>
      <translation>字母 Q</translation>
    </message>
    <message>
      <source>Letter R</source>
      <translation>字母 R</translation>
    </message>
    <message>
      <source>Capital S</source>
      <translation>大写字母 S</translation>
    </message>
    <message>
      <source>Capital T</source>
      <translation>大写字母 T</translation>
    </message>
    <message>
      <source>Capital U</source>
      <translation>大写字母 U</translation>
    </message>
    <message>
      <source>Letter V</source>
      <translation>字母 V</translation>
    </message>
    <message>
      <source>Letter W</source>
      <translation>字母 W</translation>
    </message>
    <message>
      <source>Letter X</source>
      <translation>字母 X</translation>
    </message>
    <message>
      <source>Letter Y</source>
      <translation>字母 Y</translation>
    </message>
    <message>
      <source>Capital Z</source>
      <translation>大写字母 Z</translation>
    </message>
    <message>
      <source>Letter C</source>
      <translation>字母 C</translation>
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
      <source>Letter N</source>
      <translation>字母 N</translation>
    </message>
    <message>
      <source>Letter O</source>
      <translation>字母 O</translation>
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
      <source>Digit 0</source>
      <translation>数字 0</translation>
    </message>
    <message>
      <source>Digit 1</source>
      <translation>数字 1</translation>
    </message>
    <message>
      <source>Digit 2</source>
      <translation>数字 2</translation>
    </message>
    <message>
      <source>Digit 3</source>
      <translation>数字 3</translation>
    </message>
    <message>
      <source>Digit 4</source>
      <translation>数字 4</translation>
    </message>
    <message>
      <source>Digit 5</source>
      <translation>数字 5</translation>
    </message>
    <message>
      <source>Digit 6</source>
      <translation>数字 6</translation>
    </message>
    <message>
      <source>Digit 7</source>
      <translation>数字 7</translation>
    </message>
    <message>
      <source>Digit 8</source>
      <translation>数字 8</translation>
    </message>
    <message>
      <source>Digit 9</source>
      <translation>数字 9</translation>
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
    <message>
      <source>Pentagon 1</source>
      <translation>五边形 1</translation>
    </message>
    <message>
      <source>Pentagon 2</source>
      <translation>五边形 2</translation>
    </message>
    <message>
      <source>Pentagon 3</source>
      <translation>五边形 3</translation>
    </message>
    <message>
      <source>Pentagon 4</source>
      <translation>五边形 4</translation>
    </message>
    <message>
      <source>Pentagon 5</source>
      <translation>五边形 5</translation>
    </message>
    <message>
      <source>Pentagon 6</source>
      <translation>五边形 6</translation>
    </message>
    <message>
      <source>Pentagon 7</source>
      <translation>五边形 7</translation>
    </message>
    <message>
      <source>Pentagon 8</source>
      <translation>五边形 8</translation>
    </message>
    <message>
      <source>Pentagon 9</source>
      <translation>五边形 9</translation>
    </message>
    <message>
      <source>Pentagon 10</source>
      <translation>五边形 10</translation>
    </message>
    <message>
      <source>Pentagon 11</source>
      <translation>五边形 11</translation>
    </message>
    <message>
      <source>Pentagon 12</source>
      <translation>五边形 12</translation>
    </message>
    <message>
      <source>Pentagon 13</source>
      <translation>五边形 13</translation>
    </message>
    <message>
      <source>Pentagon 14</source>
      <translation>五边形 14</translation>
    </message>
    <message>
      <source>Pentagon 15</source>
      <translation>五边形 15</translation>
    </message>
    <message>
      <source>Pentagon 16</source>
      <translation>五边形 16</translation>
    </message>
    <message>
      <source>Pentagon 17</source>
      <translation>五边形 17</translation>
    </message>
    <message>
      <source>Pentagon 18</source>
      <translation>五边形 18</translation>
    </message>
    <message>
      <source>Pentagon 19</source>
      <translation>五边形 19</translation>
    </message>
    <message>
      <source>Pentagon 20</source>
      <translation>五边形 20</translation>
    </message>
    <message>
      <source>Pentagon 21</source>
      <translation>五边形 21</translation>
    </message>
    <message>
      <source>Pentagon 22</source>
      <translation>五边形 22</translation>
    </message>
    <message>
      <source>Pentagon 23</source>
      <translation>五边形 23</translation>
    </message>
    <message>
      <source>Pentagon 24</source>
      <translation>五边形 24</translation>
    </message>
    <message>
      <source>Pentagon 25</source>
      <translation>五边形 25</translation>
    </message>
    <message>
      <source>Pentagon 26</source>
      <translation>五边形 26</translation>
    </message>
    <message>
      <source>Pentagon 27</source>
      <translation>五边形 27</translation>
    </message>
    <message>
      <source>Pentagon 28</source>
      <translation>五边形 28</translation>
    </message>
    <message>
      <source>Pentagon 29</source>
      <translation>五边形 29</translation>
    </message>
    <message>
      <source>Pentagon 30</source>
      <translation>五边形 30</translation>
    </message>
    <message>
      <source>Pentagon 31</source>
      <translation>五边形 31</translation>
    </message>
    <message>
      <source>Pentagon 32</source>
      <translation>五边形 32</translation>
    </message>
    <message>
      <source>Pentagon 33</source>
      <translation>五边形 33</translation>
    </message>
    <message>
      <source>Pentagon 34</source>
      <translation>五边形 34</translation>
    </message>
    <message>
      <source>Pentagon 35</source>
      <translation>五边形 35</translation>
    </message>
    <message>
      <source>Pentagon 36</source>
      <translation>五边形 36</translation>
    </message>
    <message>
      <source>Pentagon 37</source>
      <translation>五边形 37</translation>
    </message>
    <message>
      <source>Pentagon 38</source>
      <translation>五边形 38</translation>
    </message>
    <message>
      <source>Pentagon 39</source>
      <translation>五边形 39</translation>
    </message>
    <message>
      <source>Pentagon 40</source>
      <translation>五边形 40</translation>
    </message>
    <message>
      <source>Pentagon 41</source>
      <translation>五边形 41</translation>
    </message>
    <message>
      <source>Pentagon 42</source>
      <translation>五边形 42</translation>
    </message>
    <message>
      <source>Pentagon 43</source>
      <translation>五边形 43</translation>
    </message>
    <message>
      <source>Pentagon 44</source>
      <translation>五边形 44</translation>
    </message>
    <message>
      <source>Pentagon 45</source>
      <translation>五边形 45</translation>
    </message>
    <message>
      <source>Pentagon 46</source>
      <translation>五边形 46</translation>
    </message>
    <message>
      <source>Pentagon 47</source>
      <translation>五边形 47</translation>
    </message>
    <message>
      <source>Pentagon 48</source>
      <translation>五边形 48</translation>
    </message>
    <message>
      <source>Pentagon 49</source>
      <translation>五边形 49</translation>
    </message>
    <message>
      <source>Pentagon 50</source>
      <translation>五边形 50</translation>
    </message>
    <message>
      <source>Pentagon 51</source>
      <translation>五边形 51</translation>
    </message>
    <message>
      <source>Pentagon 52</source>
      <translation>五边形 52</translation>
    </message>
    <message>
      <source>Pentagon 53</source>
      <translation>五边形 53</translation>
    </message>
    <message>
      <source>Box 6x10</source>
      <translation>6×10 长方形</translation>
    </message>
    <message>
      <source>Box 5x12</source>
      <translation>5×12 长方形</translation>
    </message>
    <message>
      <source>Box 4x15</source>
      <translation>4×15 长方形</translation>
    </message>
    <message>
      <source>Box 3x20</source>
      <translation>3×20 长方形</translation>
    </message>
    <message>
      <source>Courtyard</source>
      <translation>天井</translation>
    </message>
    <message>
      <source>Cushion</source>
      <translation>靠垫</translation>
    </message>
    <message>
      <source>Button</source>
      <translation>纽扣</translation>
    </message>
    <message>
      <source>Letterbox</source>
      <translation>信箱</translation>
    </message>
    <message>
      <source>Battlements</source>
      <translation>城垛</translation>
    </message>
    <message>
      <source>Ziggurat</source>
      <translation>阶梯塔</translation>
    </message>
    <message>
      <source>Pixel heart</source>
      <translation>像素心</translation>
    </message>
    <message>
      <source>Plus sign</source>
      <translation>加号</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>台阶</translation>
    </message>
    <message>
      <source>Pixel elephant</source>
      <translation>像素象</translation>
    </message>
    <message>
      <source>Lorry</source>
      <translation>卡车</translation>
    </message>
    <message>
      <source>Gateway</source>
      <translation>城门</translation>
    </message>
    <message>
      <source>Pixel tree</source>
      <translation>像素树</translation>
    </message>
    <message>
      <source>Beaker</source>
      <translation>水杯</translation>
    </message>
    <message>
      <source>Wellington</source>
      <translation>雨靴</translation>
    </message>
    <message>
      <source>Archimedes square</source>
      <translation>阿基米德正方形</translation>
    </message>
    <message>
      <source>Archimedes triangle</source>
      <translation>阿基米德三角形</translation>
    </message>
    <message>
      <source>Archimedes parallelogram</source>
      <translation>阿基米德平行四边形</translation>
    </message>
    <message>
      <source>Archimedes rectangle</source>
      <translation>阿基米德长方形</translation>
    </message>
    <message>
      <source>The T</source>
      <translation>T 字</translation>
    </message>
    <message>
      <source>Gem</source>
      <translation>宝石</translation>
    </message>
    <message>
      <source>Boomerang</source>
      <translation>回旋镖</translation>
    </message>
    <message>
      <source>Slope</source>
      <translation>斜坡</translation>
    </message>
    <message>
      <source>Bracket</source>
      <translation>支架</translation>
    </message>
    <message>
      <source>Bookmark</source>
      <translation>书签</translation>
    </message>
    <message>
      <source>Cut corners</source>
      <translation>缺对角棋盘</translation>
    </message>
    <message>
      <source>Cut shoulders</source>
      <translation>缺邻角棋盘</translation>
    </message>
    <message>
      <source>Corridor</source>
      <translation>走廊</translation>
    </message>
    <message>
      <source>Doorway</source>
      <translation>门洞</translation>
    </message>
    <message>
      <source>Stack of cubes</source>
      <translation>方块堆</translation>
    </message>
    <message>
      <source>Honeycomb</source>
      <translation>蜂巢</translation>
    </message>
    <message>
      <source>Chevron block</source>
      <translation>人字形</translation>
    </message>
    <message>
      <source>Calendar</source>
      <translation>日历</translation>
    </message>
    <message>
      <source>Little house</source>
      <translation>小房子</translation>
    </message>
    <message>
      <source>Little hills</source>
      <translation>小山丘</translation>
    </message>
    <message>
      <source>Bow tie</source>
      <translation>领结</translation>
    </message>
    <message>
      <source>Little tree</source>
      <translation>小树</translation>
    </message>
    <message>
      <source>Little boat</source>
      <translation>小帆船</translation>
    </message>
    <message>
      <source>Little fish</source>
      <translation>小鱼</translation>
    </message>
    <message>
      <source>Little rocket</source>
      <translation>小火箭</translation>
    </message>
    <message>
      <source>Toy swan</source>
      <translation>玩具天鹅</translation>
    </message>
    <message>
      <source>Duckling</source>
      <translation>小鸭</translation>
    </message>
    <message>
      <source>Kitten</source>
      <translation>小猫</translation>
    </message>
    <message>
      <source>Box 3x5</source>
      <translation>3×5 长方形</translation>
    </message>
    <message>
      <source>Box 4x5</source>
      <translation>4×5 长方形</translation>
    </message>
    <message>
      <source>Box 5x5</source>
      <translation>5×5 长方形</translation>
    </message>
    <message>
      <source>Box 5x6</source>
      <translation>5×6 长方形</translation>
    </message>
    <message>
      <source>Box 5x7</source>
      <translation>5×7 长方形</translation>
    </message>
    <message>
      <source>Box 5x8</source>
      <translation>5×8 长方形</translation>
    </message>
    <message>
      <source>Box 5x9</source>
      <translation>5×9 长方形</translation>
    </message>
    <message>
      <source>Box 5x10</source>
      <translation>5×10 长方形</translation>
    </message>
    <message>
      <source>Box 5x11</source>
      <translation>5×11 长方形</translation>
    </message>
    <message>
      <source>Chinese set</source>
      <translation>中国七巧板</translation>
    </message>
    <message>
      <source>The tangram: seven pieces cut from a square.</source>
      <translation>七巧板：由一个正方形切成的七块。</translation>
    </message>
    <message>
      <source>Japanese set</source>
      <translation>日本七巧板</translation>
    </message>
    <message>
      <source>Sei Shōnagon's seven pieces: another way to cut the same square.</source>
      <translation>清少纳言智慧板：同一个正方形的另一种七块切法。</translation>
    </message>
    <message>
      <source>Two Chinese sets</source>
      <translation>两副七巧板</translation>
    </message>
    <message>
      <source>Two tangrams together, for figures twice as large.</source>
      <translation>两副七巧板合用，可拼面积加倍的图形。</translation>
    </message>
    <message>
      <source>Pentominoes</source>
      <translation>五格骨牌</translation>
    </message>
    <message>
      <source>The twelve ways to join five squares edge to edge, each named after a letter.</source>
      <translation>五个正方形边对边相连的十二种形状，各以一个字母命名。</translation>
    </message>
    <message>
      <source>Stomachion</source>
      <translation>阿基米德十四巧板</translation>
    </message>
    <message>
      <source>Fourteen pieces cut from a square, which Archimedes studied.</source>
      <translation>由正方形切成的十四块，阿基米德曾研究过它。</translation>
    </message>
    <message>
      <source>T puzzle</source>
      <translation>T 字之谜</translation>
    </message>
    <message>
      <source>Four pieces that make a capital T, which is far harder than it looks.</source>
      <translation>四块拼板拼成大写的 T，远比看上去难。</translation>
    </message>
    <message>
      <source>Dominoes</source>
      <translation>多米诺骨牌</translation>
    </message>
    <message>
      <source>Seventeen equal pieces, each of two squares.</source>
      <translation>十七块相同的拼板，每块由两个正方形组成。</translation>
    </message>
    <message>
      <source>Lozenges</source>
      <translation>菱形板</translation>
    </message>
    <message>
      <source>Twelve equal rhombi of 60°, whose layouts look like stacks of cubes.</source>
      <translation>十二块相同的 60° 菱形，拼出来像一堆立方体。</translation>
    </message>
    <message>
      <source>Nine pieces that cover all but one month and one day, whatever the date.</source>
      <translation>九块拼板，盖住一个月份和一个日期以外的所有格子，哪一天都拼得出。</translation>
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