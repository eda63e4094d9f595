import { number } from '../../../algorithms/text/zh-numbers.ts';
import type { SolveResult } from '../../../timeline/recorder/job.ts';
import type { FirstWords } from '../en/index.ts';

function excess({ cost, bestCost }: SolveResult, isPriced: boolean): string {
  const percent = (100 * (cost - bestCost)) / Math.max(1, bestCost);
  if (percent < 1e-6) return isPriced ? '已是代价最小' : '已是最短';
  const by = percent < 1 ? '不到 1%' : ` ${number(Math.round(percent))}%`;
  return isPriced ? `比最小代价高${by}` : `比最短路线长${by}`;
}

export const explainer: FirstWords['explainer'] = {
  counters: {
    regionsLeft: () => '个区域',
    cellsLeft: () => '格未加入',
    moves: () => '步',
    backtracks: () => '次回溯',
    lookedAt: () => '格已考察',
    waiting: () => '个边缘格',
  },
  legend: {
    regions: '连通的格子',
    wallChanged: '新建的墙',
    loop: '环路',
    wallKept: '保留的墙',
    carved: '已加入迷宫',
    scan: '刚扫描过',
    walk: '当前路径',
    walker: '探路者',
    route: '路线',
    abandoned: '已放弃',
    frontier: '边缘格',
    visited: '已考察',
    cameFrom: '来路',
  },
  lists: {
    stack: '栈',
    queue: '队列',
    walk: '游走路径',
    route: '路线',
    openSet: '边缘格（开放列表）',
    visited: '已考察',
    regions: '区域',
  },
  values: { distance: '距离', set: '集合', weight: '权重', turns: '转弯数', value: '价值' },
  valueKeys: {
    g: 'g：已走代价',
    h: 'h：估计值',
    distance: '距离',
    set: '集合',
    weight: '最轻的墙',
    turns: '转弯计数',
    value: '价值：最低的 Q',
  },
  grained: (grain) => `纹理让${grain > 0 ? '沿行' : '跨行'}的通道更常见。`,
  straightened: (straightness) => `它倾向于${straightness > 0 ? '直行' : '转弯'}。`,
  timeline: {
    regionsLeft: '剩余区域数',
    inMaze: '迷宫中的格数',
    depth: '栈的深度',
    walk: '游走长度',
    route: '路线长度',
    frontier: '边缘格数',
    backtracks: '回溯',
    takes: '取出格子',
  },
  orders: {
    stack: '最新的在上',
    queue: '最早的在前',
    'wall-queue': '已打乱顺序',
    heap: '最小的在前',
    bag: '没有顺序',
    set: '最新的在上',
    'disjoint-sets': '按格数排列',
  },
  compass: ['北', '东北', '东', '东南', '南', '西南', '西', '西北', '楼上', '楼下'],
  listOf: (items) => items.join('、'),
  notTried: (ways) => `未试：${ways}`,
  head: '队首',
  tail: '队尾',
  candidate: '下一步的可能',
  keepsNoList: '它不需要任何列表。',
  pseudocode: '伪代码',
  nextRun: '跳到它下一次执行（按住上档键则是上一次）',
  previousRun: '跳到它上一次运行',
  noRun: { 1: '它不会再执行了。', '-1': '它此前没有执行过。' },
  noNotable: (what) => `这个方向上没有更多“${what}”了。`,
  ticksAre: (what) => `刻度：${what}`,
  showLabel: '画面',
  shows: { maze: '迷宫', tree: '树', both: '两者' },
  treeTooLarge: (most) => `只有不超过 ${number(most)} 格的迷宫才能画成树。`,
  cellSteps: '涉及这一格的步骤',
  untouched: '没有步骤涉及这一格。',
  outside: '没有这个格子。',
  stepsLeftOut: (count) => `另有 ${number(count)} 个较远的步骤未列出`,
  emptyList: '空',
  roughGround: '难走的地面',
  heat: '离起点的远近',
  unseen: '未曾考察',
  cost: (cost) => `代价 ${cost}`,
  regionOf: (cells) => `所在区域有 ${number(cells)} 格`,
  movesFromStart: (moves) => `距起点 ${number(moves)} 步`,
  loopsCode: '打通一些死胡同，形成环路',
  openedLoop: (at, left) => [
    `打通了 ${at} 处的死胡同。`,
    left > 0 ? `形成了一个环路，还剩 ${number(left)} 个死胡同。` : '这是最后一个环路。',
  ],
  chosen: (from, to, isWall) => [
    `你选了 ${from === to ? to : `${from} 与 ${to} 之间的${isWall ? '墙' : '路'}`}。`,
    '规则允许这样选。',
  ],
  crossed: (at, isUnder) => [
    isUnder ? `在 ${at} 下方挖通了隧道。` : `打通了 ${at} 处桥的一端。`,
    '立交的通道先于其他任何选择，所以不会形成环路。',
  ],
  finished: (structure) => [
    '迷宫生成完毕。',
    {
      perfect: '任意两格之间恰有一条路线。',
      loops: '它有环路，有些格子之间不止一条路线。',
      pockets: '它没有环路，有些空地与别处不通。',
    }[structure],
  ],
  verdict(verdict, isPriced, looksAgain, closing) {
    const looked = closing ?? `共考察 ${number(verdict.examined)} 格${looksAgain ? '（含重复）' : ''}。`;
    if (verdict.outcome === 'no-route') return ['没有通路。', `起点和终点不连通。${looked}`];
    if (verdict.outcome === 'gave-up')
      return ['这种方法找不到路线。', closing ?? `路线确实存在，但探路者会一直兜圈子。${looked}`];
    const cost = verdict.cost === verdict.moves ? '' : `，代价 ${number(verdict.cost)}`;
    return [`求解完成：路线长 ${number(verdict.moves)} 步${cost}，${excess(verdict, isPriced)}。`, looked];
  },
};
