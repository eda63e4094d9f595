import { number as n } from '../../algorithms/text/zh-numbers.ts';
import type { Point } from '../../maze/grids/grid.ts';
import type { Evidence } from '../cells/corrections.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { Stop } from '../protocol/task.ts';
import type { Source } from '../roles/answers.ts';
import type { Doubt } from '../roles/movement.ts';
import type { FindingWords, Twist } from './findings.ts';

const STOPS: Record<Stop, string> = {
  lines: `运行 ${n(LIMITS.lines)} 行后被中止，它可能永远不会结束。`,
  circles: `连续 ${n(LIMITS.circles)} 行都在原样重复，因此被中止。`,
  seconds: `运行 ${LIMITS.seconds} 秒后被中止，它可能永远不会结束。`,
  output: `输出达到 ${n(LIMITS.output)} 个字符的上限后被中止，它可能永远不会结束。`,
  megabytes: `内存达到 ${n(LIMITS.megabytes)} MB 的上限后被中止。`,
  depth: '递归超过了 Python 的深度上限，可用 sys.setrecursionlimit 提高。',
  stack: '它的调用深度超出了所能容纳的范围。',
  user: '已停止。到目前为止的步骤都在时间轴上。',
  garbled: '已中止：它发给页面的内容不是运行记录。',
};

const SOURCES: Record<Source, (name: string) => string> = {
  returned: (name) => ` ${name} 的返回值`,
  variable: (name) => ` ${name} 中的列表`,
  printed: () => '它打印的内容',
  marks: (name) => ` ${name} 中的标记`,
  calls: () => '通向终点的那串调用',
  parents: (name) => ` ${name} 中的父节点链`,
  distances: (name) => `沿 ${name} 中的距离得到的路线`,
};

const EVIDENCE: Record<Evidence, string> = {
  tested: '程序判断的就是这一格',
  setsOut: '搜索从这里出发',
  named: '程序用变量指明了它',
  marked: '迷宫中有它的标记',
  routeEnd: '路线在这里结束',
  corner: '最后一个可走的格子',
};

const TWISTS: Record<Twist, string> = { backwards: '从后往前读', mirrored: '把方向对调来读' };

const DOUBTS: Record<Doubt, string> = {
  states: '它的状态不只是格子，还有钥匙或朝向之类。',
  stops: '迷宫里还标着别的格子，路线也许必须经过或避开它们。',
  listed: '它另有一份格子的清单，这些格子也许不能走，或者代价更高。',
  limit: '它也许限制了搜索的距离。',
  ground: '它走过几种不同的地面，代价可能不同。',
  numbers: '格子里的数字可能是代价、跳跃步数，或格子之间的墙。',
  leaps: '它的搜索一次不止走一格。',
  portals: '它的路线在可能相通的格子之间跳跃，比如传送门或相对的两边。',
};

export const findings = (
  at: (point: Point) => string,
  on: (line: number) => string,
  entry: string,
): FindingWords => ({
  shortest: (moves, cost) =>
    cost === undefined
      ? `路线合法，共 ${n(moves)} 步，是最短的。`
      : `路线合法，共 ${n(moves)} 步，代价 ${n(cost)}，是代价最小的。`,
  longer: (moves, best) => `路线合法，共 ${n(moves)} 步，但不是最短的：最短为 ${n(best)} 步。`,
  dearer: (moves, cost, best) => `路线合法，共 ${n(moves)} 步，代价 ${n(cost)}，但最小代价为 ${n(best)}。`,
  rightlyNone: () => '它没有给出路线，这是对的：确实无路可走。',
  manyRoutes: (routes, fewest, most) =>
    `它有 ${n(routes)} 条路线，全部合法，${fewest === most ? '都是' : `从 ${n(fewest)} 步到`} ${n(most)} 步。`,
  throughWall: (from, to) => `路线不合法：从 ${at(from)} 到 ${at(to)} 穿过了墙。`,
  jumps: (from, to) => `路线不合法：从 ${at(from)} 跳到了 ${at(to)}，两者并不相邻。`,
  leavesMaze: (from, to) => `路线不合法：从 ${at(from)} 到 ${at(to)} 穿出了外墙。`,
  wraps: (index, lands) => `负数下标绕到了另一边：${at(index)} 在迷宫之外，Python 把它当成了 ${at(lands)}。`,
  wrongStart: (first, start) => `路线从 ${at(first)} 开始，而起点是 ${at(start)}。`,
  stopsShort: (last) => `路线止于 ${at(last)}，那里不是终点。`,
  missed: (best) => `它没有给出路线，但存在一条 ${n(best)} 步的路线。`,
  neverArrives: (goal, best) => `它始终没有到达终点 ${at(goal)}，但存在一条 ${n(best)} 步的路线。`,
  goalOutside: (goal) => `它的终点 ${at(goal)} 在迷宫之外，永远无法到达。`,
  notARoute: (got) => `solve 必须返回格子的列表或空值，它返回的是 ${got}。`,
  error: (error, line) => `${on(line)}：${error}`,
  lacks: (module, line) =>
    `${on(line)}需要 ${module}，而本页面没有，所以未作检查。用“mazescope trace ${entry}”可以在你自己的机器上运行它，并在这里观看。`,
  notInstalled: (module, line) => `${on(line)}需要 ${module}，而它的解释器没有安装，所以未作检查。`,
  closedEarly: () => '未作检查：它的窗口也许在它完成之前就被关闭了。',
  unsupported: (error, line) => `${on(line)}要做的事，Mazescope 在网页里做不到，所以未作检查。${error}`,
  isPythonTwo: (line) => `${on(line)}是 Python 2 的写法，而 Mazescope 运行的是 Python 3。`,
  otherLanguage: (language) =>
    `这是 ${language}，而本页面只运行 Python 和 JavaScript。“mazescope test”可以评测任何语言写的求解程序。`,
  isMouse: () =>
    '它要与电脑鼠模拟器对话。请在命令行运行，再回到这里观看：mazescope run MAZE --watch -- COMMAND',
  wantsArguments: () => '它需要命令行参数。请在“参数”中填写，或写在“mazescope trace”的文件名之后。',
  isGraph: (name) => `${name} 是由名字组成的图，没有对应的画面，所以未作检查。仍可逐行播放。`,
  needsWindow: (asked) => `未作检查：它需要 ${asked} 的回答，而这里只有替身。`,
  mayNeedWindow: () => '未作检查：有了真正的窗口，它的表现可能不同。',
  stoodIn: (libraries) => `运行时，${libraries.join('、')} 由不显示任何内容的替身代替。`,
  pressed: (labels) => `已替它按下${labels.map((label) => `“${label}”`).join('、')}。`,
  rightLength: (given) => `它给出的长度是 ${n(given)}，这是对的。`,
  unmatchedLength: (given) =>
    `它给出了 ${n(given)}，没有给出路线。这不是最短路线的长度，但它数的也许是别的东西。`,
  oneSided: (walls) => `未作检查：有 ${n(walls)} 面墙在一侧的格子里已经拆掉，在另一侧却还在。`,
  notConnected: () => '按读到的样子，它的地面不是连成一片的。',
  onlyPrinted: () => '只检查了它打印的迷宫。',
  wantsInput: () => '它要读取输入，但没有输入。请在“输入”中填写后再运行。',
  nothingCalls: (name, call) =>
    `没有任何地方调用 ${name}()，所以未作检查。请加一行，用你自己的值调用它：${call}`,
  carves: () => '它边运行边填写这个网格，像是生成器或访问记录表，所以未作检查。',
  twist: (twist) => `如果${TWISTS[twist]}，这些移动就是一条合法路线。`,
  whichWall: () => '尚未检查：哪个符号是墙？',
  whichOrder: () => '尚未检查：坐标是什么顺序？',
  whichStart: () => '尚未检查：哪一格是起点？',
  whichGoal: () => '尚未检查：哪一格是终点？',
  noGoal: () => '尚未检查：它没有给出路线，也看不出终点。它应该走到哪里？',
  whichDirections: () => '尚未检查：允许哪些移动？',
  whichRoute: () => '尚未检查：它给出了一条合法路线和一条不合法的。哪一条是它的答案？',
  isRoute: (source, name) => `尚未检查：它的路线是${SOURCES[source](name)}吗？`,
  isTwisted: (source, name, twist) => `尚未检查：${SOURCES[source](name).trim()}应该${TWISTS[twist]}吗？`,
  endsBeside: (goal) => `尚未检查：它的路线止于终点 ${at(goal)} 的旁边。最后一步是有意省略的吗？`,
  saysNoneButHas: (source, name) => `尚未检查：它也说过没有路线。它的路线仍然是${SOURCES[source](name)}吗？`,
  otherRules: (doubt) => `尚未检查：除了墙，还有别的规则吗？${DOUBTS[doubt]}`,
  useWall: (symbol) => (symbol === undefined ? '没有墙' : `把 ${symbol} 当作墙`),
  useOrder: (isRowFirst) => (isRowFirst ? '按 (行, 列) 读' : '按 (x, y) 读'),
  useStart: (start, evidence) => `${at(start)}，${EVIDENCE[evidence]}`,
  useGoal: (goal, evidence) => `${at(goal)}，${EVIDENCE[evidence]}`,
  useDirections: (directions) => ({ 2: '只能向下和向右', 4: '四个方向', 8: '也可以斜走' })[directions],
  checkRoute: (source, name) => `检查${SOURCES[source](name)}`,
  yesOrNo: (isYes) => (isYes ? '是' : '不是'),
  usePlainRules: () => '没有，只按墙检查',
  seenRoute: (moves) => `它的路线共 ${n(moves)} 步，没有穿墙。`,
  goalIsWall: () => '它的终点是墙。',
  sharesRows: (name) => `${name} 的每一行都是同一个列表。`,
  omitsGoal: () => '其中不含终点，但程序确实到达了终点。',
  avoids: (symbols) => `它也避开 ${symbols.map((symbol) => `“${symbol}”`).join('、')}。`,
  needsInput: (line) => `${on(line)}还需要输入。请在“输入”中填写后再运行。`,
  needsFile: (error, line) => `${on(line)}要打开的文件不在这里。请把文件拖到这里，再运行。${error}`,
  stopped: (why) => STOPS[why],
  noProgress: (step, cells) =>
    `没有进展：第 ${n(step)} 步之后再没有到过新的格子${cells.length === 0 ? '' : `，一直回到 ${cells.map(at).join('、')}`}。`,
  repeats: (first, last) => `${on(first)}${first === last ? '' : `至${on(last)}`}在反复运行。`,
  leavesUntried: (from, to) => `它到过 ${at(from)}，却从未走上通往 ${at(to)} 的那条路。`,
  grows: (name) => `与此同时 ${name} 不断变长。`,
  staysEmpty: (name) => `${name} 中从未加入任何东西。`,
  takesNewest: (name) => `它总是取 ${name} 中最新的一项，所以那其实是一个栈。`,
  noMaze: () => '在它的值中没有找到它所搜索的迷宫，所以未作检查。仍可逐行播放。',
  noAnswer: () => '在它的值中没有找到路线，所以没有检查它的答案。',
  otherLength: (given, moves) =>
    `它给出的长度是 ${n(given)}，而它的搜索得到的路线是 ${n(moves)} 步，所以没有检查它的答案。`,
  arrives: (goal) => `它的搜索确实到达了 ${at(goal)}。`,
  routeExists: (best) => `最短路线为 ${n(best)} 步。`,
  noRouteExists: () => '这个迷宫没有路线。',
  lookedAt: (cells, all) => `它考察了 ${n(all)} 格中的 ${n(cells)} 格。`,
  foundIn: (source, name) => `检查的是${SOURCES[source](name)}。`,
  ends: (start, goal, evidence) => `起点是 ${at(start)}，终点是 ${at(goal)}（${EVIDENCE[evidence]}）。`,
  diagonal: () => '允许斜向移动。',
  unrecorded: (steps, lines) =>
    `时间轴保留了前 ${n(steps)} 步${lines > steps ? `；它共运行了 ${n(lines)} 行` : ''}。`,
  connected: (loops) =>
    loops === 0 ? '完美迷宫：所有格子连通，没有环路。' : `所有格子连通，有 ${n(loops)} 个环路。`,
  apart: (areas, cut) => `迷宫不连通：它分成 ${n(areas)} 块，${at(cut)} 被隔开了。`,
});
