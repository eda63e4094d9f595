import { number as n } from '../../../algorithms/text/zh-numbers.ts';
import { findings } from '../../../programs/verdict/zh.ts';
import type { code as english } from '../en/code.ts';

export const code: typeof english = {
  findings,
  program: '程序',
  leaveEditor: '先按 Esc 再按 Tab 可离开编辑器。',
  run: '运行',
  stop: '停止',
  choose: '示例和已保存的程序',
  saved: '已保存',
  untitled: '你的程序',
  remove: '删除这个程序',
  removed: '程序已删除。',
  undo: '撤销',
  languages: { python: 'Python', javascript: 'JavaScript' },
  examples: {
    backtracking: '递归回溯',
    'breadth-first': '广度优先搜索',
    'a-star': 'A*',
    generator: '生成器',
    'find-the-bug': '找错',
  },
  name: '名称',
  rename: '给程序命名',
  files: '文件',
  entryFile: '入口文件',
  arguments: '参数',
  input: '输入',
  inputHint: '每一行回答一次 input()。',
  removeFile: (name) => `移除 ${name}`,
  openFolder: '文件夹…',
  notInLink: '这个程序太长，放不进链接。请以文件的形式分享。',
  traceNotInLink: '跟踪得到的运行记录放不进链接，请以文件分享。',
  nothingLive: '提供这份运行记录的命令已经结束。请重新跟踪程序，或打开保存的记录。',
  notSaved: '浏览器无法保存程序。离开前请复制程序或它的链接。',
  damagedLink: '链接中的程序已损坏，链接可能被截断了。',
  fileTooLarge: (name, megabytes) => `已略过 ${name}：程序的每个文件最多 ${megabytes} MB。`,
  givenFile: (names) => `程序现在可以打开 ${names.join('、')}。`,

  ready: ['请按“运行”。', '函数在这个迷宫上运行，完整的脚本则用它自己的迷宫。'],
  loading: (percent) => `正在加载 Python… ${percent}%`,
  starting: '正在启动…',
  running: '正在运行…',
  drawing: '正在绘制步骤…',
  testing: '正在测试…',
  beforeFirstLine: '第一行之前。',
  lineName: (line, file) => `${file && `${file} `}第 ${line} 行`,
  line: (line, source) => `${line}：${source}`,
  backIn: (line, source) => `回到${line}：${source}`,
  noRun: { 1: '这一行不会再运行。', '-1': '这一行之前没有运行过。' },
  nextChange: '下一处变化',
  previousChange: '上一处变化',
  times: (runs) =>
    `${runs < 10_000 ? runs : new Intl.NumberFormat('zh', { notation: 'compact' }).format(runs)}×`,
  depthOfCalls: '调用深度',
  sizeOf: (name) => `${name} 的大小`,
  drawn: '图中的变量',
  showOrHide: '显示或隐藏',
  calls: '调用栈',
  moreCalls: (calls) => `另有 ${n(calls)} 层`,
  variables: '变量',
  output: '输出',

  verdict: '评判',
  noVerdict: '运行之后，会在这里检查它的路线。',
  edited: '这是修改之前的结果。',
  showStep: '跳到出错处',
  place: ({ x, y }, isRowFirst) => (isRowFirst ? `(第 ${y} 行, 第 ${x} 列)` : `(${x}, ${y})`),
  wallIs: (wall) => (wall === undefined ? '没有墙' : `墙是 ${wall}`),
  forms: { sides: '墙在格子之间', cells: '它以一组格子的形式保存', printed: '它是从输出中读到的' },
  assumed: (name, width, height, walls, isRowFirst) =>
    `假定：迷宫${name && `是“${name}”`}，${width} × ${height}；${walls}${isRowFirst === undefined ? '' : `；坐标为 ${isRowFirst ? '(行, 列)' : '(x, y)'}`}。`,
  forgetAnswers: '撤销我的回答',
  otherMaze: (name, width, height) => `在${name ? ` ${name}` : '另一个迷宫'}（${width} × ${height}）上：`,
  showMaze: '显示那个迷宫',
  test: '测试',
  needsShortest: '必须是最短路线',
  race: '参加比赛',
  tested: (passed, tried, total) =>
    passed === total
      ? `通过了全部 ${n(total)} 个测试迷宫。`
      : `在${tried === total ? '' : '前'} ${n(tried)} 个测试迷宫中失败了 ${n(tried - passed)} 个。`,
  isSmallest: '这是最小的一个。',
  notTested: '无法测试。',
  ranEntry: (name) => `只运行了 ${name}()。`,
  runEntry: (name) => `运行 ${name}()`,
  longerOn: (mazes, havePrices) =>
    havePrices
      ? `在其中 ${n(mazes)} 个带地形代价的迷宫里，它的路线不是代价最小的。`
      : `其中 ${n(mazes)} 个的路线不是最短的。`,
  backToMaze: '回到我的迷宫',
  openSmallest: '打开最小的',

  route: {
    setsOut: (place) => `路线从 ${place} 出发。`,
    move: (number, direction, place) =>
      `第 ${n(number)} 步：${['向上', '向下', '向左', '向右'][direction] ?? '跳跃'}，到 ${place}。`,
    damaged: '这个链接里没有能读懂的路线，也许链接被截断了。',
  },

  batch: {
    title: (programs) => `${n(programs)} 个程序`,
    about: '每个程序单独运行。函数在测试迷宫上测试，脚本用它自己的迷宫。',
    oneProject: '这是一个项目',
    reopen: '全班',
    runAll: '全部运行',
    saveCsv: '保存为 CSV',
    columns: ['程序', '通过', '第一个错误'],
    passed: (passed, tried, total) =>
      `${n(passed)} / ${n(tried)}${tried < total ? `；另有 ${n(total - tried)} 个未试` : ''}`,
    notChecked: '未检查',
    onMaze: (width, height, finding) => `在 ${width} × ${height} 上：${finding}`,
    none: '那个文件夹里没有 .py 或 .js 文件。',
  },
};
