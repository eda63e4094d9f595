import { number } from '../../../algorithms/text/zh-numbers.ts';
import type { LaterWords } from '../en/rest.ts';

export const edit: LaterWords['edit'] = {
  contestRules: '比赛规则',
  keepsRules: '符合电脑鼠比赛的全部规则。',
  breaksRules: '不符合电脑鼠比赛规则（坐标从左下角算起）：',
  drawing: '画布',
  title: '标题',
  brushCost: '笔刷代价',
  clear: '清空',
  fill: '填满',
  toBlocks: '转换为方块',
  generateInside: '在这个轮廓里生成迷宫',
  cropped: '再次绘制后，超出范围的部分才会被裁掉。在此之前，调大尺寸即可恢复。',
  undo: '撤销',
  redo: '重做',
  toolsLabel: '工具',
  tools: { draw: '绘制', goals: '终点', terrain: '地形', outline: '轮廓', stairs: '楼梯' },
  hints: {
    blocks: '点击或拖动来放置、清除方块。起点和终点可以拖动。',
    walls: '点击一面墙来切换它；沿格线拖动可连续画墙，横穿墙拖动可拆墙。起点和终点可以拖动。',
    goals: '点击格子添加终点，点击终点将其移除。求解算法到达任意一个终点即停止。',
    terrain: '涂出通行代价更高的地面，再涂一次即可还原。',
    stairs: '点击格子可建一座通往上一层的楼梯，点击楼梯可将其拆除。',
    outline: '拖过格子可把它们从迷宫中挖去，拖过空缺处则可补回。',
  },
  crossingsStay: '立体交叉处不能修改。',
  cursorAt: (place, what) => `${[place, ...what].join('，')}。`,
  cell: { start: '起点', goal: '终点', solid: '方块', absent: '轮廓之外' },
  keyHints: {
    blocks: '方向键移动光标。空格放置或清除方块，Shift 加方向键连续绘制。S 和 G 放置起点和终点。',
    walls: '方向键移动光标。Shift 加方向键建造或拆除那一侧的墙。S 和 G 放置起点和终点。',
    cells: '方向键移动光标。空格使用当前工具，Shift 加方向键连续绘制。',
  },
  blankHeading: '从空白网格开始',
  blankShape: '空白网格的形状',
  blank: { blocks: '方块', walls: '薄墙' },
  samplesHeading: '或从示例开始',
  samples: {
    courtyard: ['庭院', '小巧的方块迷宫'],
    island: ['孤岛', '让沿墙走失效的薄墙迷宫'],
    marsh: ['沼泽', '代价高昂的地面，贪心算法的陷阱'],
    warren: ['兔子洞', '又大又绕，还有环路'],
  },
  route(state, hasCosts) {
    if (state.kind === 'searching') return ['正在寻找路线…'];
    if (state.kind === 'none')
      return [
        '没有通路。',
        state.reachable === 1 ? '起点被墙围住了。' : `从起点只能到达着色的 ${number(state.reachable)} 格。`,
      ];
    if (!hasCosts && state.cost === state.moves) return [`最短路线需要 ${number(state.moves)} 步。`];
    return [`代价最小的路线需要 ${number(state.moves)} 步。`, `总代价为 ${number(state.cost)}。`];
  },
};

const DIRECTIONS = ['上', '右上', '右', '右下', '下', '左下', '左', '左上', '楼上', '楼下'];

export const walk: LaterWords['walk'] = {
  ways: (directions) =>
    directions.length === 0 ? '四周都是墙' : `可向${directions.map((each) => DIRECTIONS[each]).join('、')}走`,
  stairs: { up: '上楼', down: '下楼' },
  heading: '找到出口',
  rules: [
    '从已着色的格子出发，沿通道移动鼠标即可，不必按住按键。在触摸屏上，可以从圆点开始拖动，也可以在别处滑动。',
    '也可以用方向键或 W A S D。遇到斜向通道时，可以用 Q E Z C。',
    '走不通了？指向任意已着色的格子就能从那里继续，或按 H 获得提示。',
  ],
  touchRules: [
    '从圆点开始沿通道拖动，也可以在别处滑动。',
    '走不通了？点任意已着色的格子就能从那里继续，也可以看提示。',
  ],
  onSolid: '在立体旁边拖动可以转动它。圆环表示背面的起点或终点，三角形是楼梯。',
  hint: '提示',
  restart: '重新开始',
  status(walked, hasRoute, hasKeys) {
    if (!hasRoute) return ['这个迷宫没有通路。', '可以随便走走，但到不了终点。'];
    return walked === 0
      ? [
          '从起点走到红色方块。',
          hasKeys ? '沿通道描画、滑动屏幕或按方向键都可以。' : '沿通道描画或滑动屏幕都可以。',
        ]
      : [`已走 ${number(walked)} 步。`];
  },
  won: '你找到了出口。',
  score: (walked, shortest) => `你走了 ${number(walked)} 步，最短路线是 ${number(shortest)} 步。`,
  congratulations: '恭喜！',
  praise: (isPerfect, hints) =>
    `你找到了出口${isPerfect ? '，一步也没走错' : ''}${hints > 0 ? `，用了 ${hints} 次提示` : ''}。`,
  time: '用时',
  movesMade: '步数',
  shortestRoute: '最短路线步数',
  playAgain: '再玩一次',
};
