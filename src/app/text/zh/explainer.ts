import { number } from '../../../algorithms/text/zh-numbers.ts';
import type { Verdict } from '../../../playback/job.ts';
import type { Words } from '../en/index.ts';

function excess({ cost, bestCost }: Verdict, isPriced: boolean): string {
  const percent = (100 * (cost - bestCost)) / Math.max(1, bestCost);
  if (percent < 1e-6) return isPriced ? '已是代价最小' : '已是最短';
  const by = percent < 1 ? '不到 1%' : ` ${number(Math.round(percent))}%`;
  return isPriced ? `比最小代价高${by}` : `比最短路线长${by}`;
}

export const explainer: Words['explainer'] = {
  counters: {
    regionsLeft: () => '个区域',
    cellsLeft: () => '格未加入',
    wallsKept: () => '面墙保留',
    wallsAdded: () => '面墙已建',
    chambers: () => '次分割',
    hunts: () => '次搜寻',
    wastedMoves: () => '步白走',
    shifts: () => '次移位',
    cellsDecided: () => '格已确定',
    loopsErased: () => '个环已擦除',
    moves: () => '步',
    crossroads: () => '个岔路口',
    backtracks: () => '次回溯',
    lookedAt: () => '格已考察',
    frontier: () => '格待考察',
    jumps: () => '次跳跃',
    filled: () => '格已填死',
    floods: () => '次填充',
  },
  legend: {
    pickedRegion: '选中的区域',
    neighborRegion: '相邻区域',
    sharedWalls: '共用的墙',
    otherRegions: '其他区域',
    regions: '连通的格子',
    wallChanged: '刚改动的墙',
    wallKept: '保留的墙',
    carved: '已加入迷宫',
    active: '活动格',
    row: '当前行',
    run: '当前段',
    scan: '刚扫描过',
    chamber: '当前房间',
    waitingChamber: '待分割（角上）',
    origin: '原点',
    towardOrigin: '通往原点的方向',
    rock: '岩石',
    walk: '当前路径',
    walker: '探路者',
    route: '路线',
    crossroad: '岔路口',
    abandoned: '已放弃',
    frontier: '边缘格',
    visited: '已考察',
    backFrontier: '终点一侧的边缘格',
    backVisited: '终点一侧已考察',
    cameFrom: '来路',
    glanced: '已跳过',
    queued: '在队列中',
    filled: '已填死',
    markedOnce: '标记一次',
    markedTwice: '标记两次',
    knownWall: '已知的墙',
    unknownWall: '未知的墙',
  },
  lists: {
    stack: '栈',
    queue: '队列',
    walk: '游走路径',
    route: '路线',
    frontier: '边缘格',
    active: '活动格',
    row: '当前行',
    run: '当前段',
    chambers: '房间栈',
    walls: '接下来的墙',
    openSet: '开放列表',
    visited: '已访问',
    crossroads: '岔路口栈',
  },
  values: { g: 'g', h: 'h', f: 'f', distance: '距离' },
  emptyList: '空',
  roughGround: '难走的地面',
  heat: '由近到远',
  cost: (cost) => `代价 ${cost}`,
  regionOf: (cells) => `所在区域有 ${number(cells)} 格`,
  movesFromStart: (moves) => `距起点 ${number(moves)} 步`,
  loopsCode: '打通一些死胡同，形成环路',
  openedLoop: (at, left) => [
    `打通了 ${at} 处的死胡同。`,
    left > 0 ? `形成了一个环路，还剩 ${number(left)} 个。` : '这是最后一个环路。',
  ],
  finished: (isPerfect) => ['迷宫生成完毕。', isPerfect ? '任意两格之间恰有一条路线。' : '走法不止一种。'],
  verdict(verdict, isPriced, looksAgain) {
    const looked = `共考察 ${number(verdict.examined)} 格${looksAgain ? '（含重复）' : ''}。`;
    if (verdict.outcome === 'no-route') return ['没有通路。', `起点和终点不连通。${looked}`];
    if (verdict.outcome === 'gave-up')
      return ['这种方法找不到路线。', `路线确实存在，但探路者绕回了原处。${looked}`];
    const cost = verdict.cost === verdict.moves ? '' : `，代价 ${number(verdict.cost)}`;
    return [`求解完成：路线长 ${number(verdict.moves)} 步${cost}，${excess(verdict, isPriced)}。`, looked];
  },
};
