import type { LaterWords } from '../en/rest.ts';

export const touch: LaterWords['touch'] = {
  start: '起点',
  goal: '终点',
  walls: '墙',
  aboutEnd: (at) => `位于 ${at}。可以拖动，或用方向键移动。`,
  aboutWalls: (at) => `位于 ${at}。方向键移动，⇧ 加方向键打开或封上那条路，回车相当于点击这一格。`,
  undo: '撤销',
  clear: '清除改动',
  clearChoices: '清除选择',
  hint: '可以拖动起点或终点，也可以点击一面墙。',
  hintOnSolid: '拖动可以转动它，也可以移动起点和终点、改动墙。',
  hintForFingers: '可以拖动起点或终点，也可以轻点一面墙。',
  opens: '点击打开',
  shuts: '点击封上',
  inspects: '右键查看它的步骤',
  dropped: {
    edits: '不适用于这个迷宫的改动已被去掉。',
    choices: '这次运行不允许的选择已被去掉。',
  },
};

export const steer: LaterWords['steer'] = {
  chooseNext: '选择下一步',
  choose: '点击选择',
  orInPicture: (count) => `图中共 ${count} 个`,
  takeBack: '收回我的选择',
  regionAt: (at) => `区域 ${at}`,
  wall: (at, way) => `${at} ${way}`,
  outcomes: { open: '打通', keep: '保留' },
};

export const readout: LaterWords['readout'] = {
  deadEnds: '个死胡同',
  moves: '步到终点',
  lookedAt: '格已考察',
  cost: (excess) => (excess === undefined ? '代价，已是最省' : `代价，比最省的高 ${excess || '不到 1'}%`),
  noRoute: '没有找到路线',
};
