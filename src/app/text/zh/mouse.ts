import type { mouse as english } from '../en/mouse.ts';

const COMPASS = ['北', '东北', '东', '东南', '南', '西南', '西', '西北'];
const SIDES = ['前方', '右前方', '右侧', '右后方', '后方', '左后方', '左侧', '左前方'];
const MARKS: Record<string, string> = { wall: '处墙标记', color: '处颜色', text: '处文字' };

export const mouse: typeof english = {
  noRun: '尚未打开运行记录。',
  howToBegin: '请打开已保存的运行记录，或用此命令开始：mazescope run MAZE --watch -- COMMAND',
  connecting: '正在等待电脑鼠…',
  nothingLive: '这里没有正在运行的电脑鼠。用此命令开始：mazescope run MAZE --watch -- COMMAND',
  brokenOff: '运行电脑鼠的命令已停止。到目前为止的记录仍然保留。',
  notInLink: '运行记录放不进链接。',
  reset: '复位',
  aboutReset: '把电脑鼠放回起点，代价为 15。',
  resetPressed: '已按下复位。电脑鼠下次询问 wasReset 时会回到起点。',
  notable: '碰撞、复位、错标的墙或一轮的结束',

  walls: { marked: '已标记的墙', sensed: '仅探测到', unseen: '未见过', false: '标了却不存在' },
  thisRun: '本轮',
  goal: '终点',
  phase: (first, last) => (first === last ? `第 ${first} 轮` : `第 ${first}–${last} 轮`),
  caption: (namesCurve, crashes) =>
    [crashes > 0 && `${crashes} 次碰撞`, namesCurve && '到终点的距离'].filter(Boolean).join(' · '),

  score: '得分',
  noBestRun: '尚未完成一轮',
  scoreRule: '最佳一轮的转向数与有效距离之和，再加总计的十分之一。越低越好。',
  crashes: (count) => `${count} 次碰撞`,
  tallies: { current: '本轮', best: '最佳', total: '总计' },
  statistics: { distance: '半步', effectiveDistance: '有效距离', turns: '转向' },
  log: '日志',
  stray: (line) => `不是指令：${line}`,
  cut: (isLog) => (isLog ? '日志太长，此后不再保留。' : '此后只保留移动。'),
  earlierLines: (count) => `前面还有 ${count} 行，后退即可查看。`,

  opening: ['电脑鼠位于 (0, 0)，朝北。', '坐标从左下角算起。'],
  moved: (halfSteps, heading, to) =>
    `向${COMPASS[heading]}走了 ${heading % 2 || halfSteps % 2 ? `${halfSteps} 个半步` : `${halfSteps / 2} 格`}，到达 ${to}。`,
  turned: (turn, heading) =>
    `${turn > 0 ? '右' : '左'}转${Math.abs(turn) === 1 ? ' 45°' : ''}，朝向${COMPASS[heading]}。`,
  crashed: (isWall, heading, at) => `撞上了 ${at} ${COMPASS[heading]}面的${isWall ? '墙' : '立柱'}。`,
  stays: '它留在原地。',
  chargedAll: (halfSteps) => `它请求的 ${halfSteps} 个半步全部计入。`,
  noDistance: ['未移动，但记一次碰撞：', '距离不是大于 0 的整数。'],
  wasReset: ['复位：回到 (0, 0)，朝北。', '下一轮的代价增加 15。'],
  runBegins: (run) => `第 ${run} 轮开始。`,
  runAbandoned: (run) => `停在起点，第 ${run} 轮作废。`,
  runFinished: (run, cost, better) =>
    `第 ${run} 轮到达终点，代价 ${cost}，${better === undefined ? '是目前最佳' : `最佳仍为 ${better}`}。`,
  sensed(walls, open) {
    const [shut, free] = [walls, open].map((turns) => turns.map((turn) => SIDES[turn]).join('、'));
    return `探测到${[shut && `${shut}有墙`, free && `${free}无墙`].filter(Boolean).join('，')}。`;
  },
  drew: (changed) =>
    `更改了 ${Object.entries(changed)
      .flatMap(([kind, count]) => (count > 0 ? [`${count} ${MARKS[kind]}`] : []))
      .join('、')}。`,
  falseWall: (one, other) => `在 ${one} 和 ${other} 之间标了一堵墙，但那里没有墙。`,
  logged: (line) => `日志：${line}`,
  solved: (score, best, total) => `得分 ${score}：最佳一轮 ${best}，加上总计 ${total} 的十分之一。`,
  unsolved: (score) => `它从未停在终点，得分 ${score}。`,
  endings: {
    exit: '程序已结束。',
    failure: '程序出错，请看日志。',
    timeout: '达到时间上限，已停止。',
    limit: '达到步数上限，已停止。',
    stopped: '运行被中断。',
  },
};
