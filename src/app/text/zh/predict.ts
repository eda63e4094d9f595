import type { predict as english } from '../en/predict.ts';

export const predict: typeof english = {
  asks: {
    cell: () => '接下来取出哪一格？',
    way: (at) => `它从 ${at} 走向哪里？`,
    return: () => '走进了死胡同。行走者会退回哪里？',
    wall: () => '标出的这堵墙可以拆掉吗？',
  },
  could: {
    cells: '这些格子中，哪些可能被选中？',
    walls: '这些墙中，哪些可能被选中？',
    regions: '这些区域中，哪些可能与黄框区域合并？',
  },
  chooseOne: '在图中选择，或按对应的字母键。',
  chooseAll: '选出所有可能的，然后检查。',
  outcomes: { open: '可以拆掉', keep: '必须保留' },

  count: (index, of) => `第 ${index} 题，共 ${of} 题`,
  soFar: (right, of) => `${of} 题中答对 ${right} 题`,
  toQuestion: '跳到题目',
  check: '检查',
  goOn: '继续',
  seeScore: '查看得分',
  score: (right, of) => `${of} 题中答对了 ${right} 题。`,
  again: '再来一次',
  copyLink: (count) => `复制这 ${count} 题的链接`,
  noQuestions: '这次运行没有可预测的选择。请换更大的迷宫或其他算法。',
  tooLarge: (most) => `预测适用于不超过 ${most.toLocaleString('zh-CN')} 格的迷宫。`,

  right: '答对了。',
  wrong: '不对。',
  tie: (winner) => `它与 ${winner} 并列，按规则选哪个都行。`,
  higher: (it, winner, name, value, best) => `${it} 的 ${name} = ${value}，而 ${winner} 是 ${best}。`,
  later: {
    newest: (it, rank, winner) => `${it} 较早，在它之后还有 ${rank - 1} 个；${winner} 才是最新的。`,
    oldest: (it, rank, winner) => `${it} 在队列中排第 ${rank}；${winner} 等得最久。`,
    first: (it, rank, winner) => `按规则的顺序，${it} 排第 ${rank}；${winner} 排在最前。`,
  },
  marked: (it, label) => `${it} 不行：它属于“${label}”。`,
  used: (it) => `${it} 不行：已经去过了。`,
  notBeside: (it, isRegion) => (isRegion ? `${it} 不与黄框区域相邻。` : `${it} 一步到不了。`),
  walledOff: (it) => `去 ${it} 的路被墙挡住了。`,
  noCandidate: (it) => `${it} 不在规则的候选范围内。`,
  closesLoop: () => '它两侧的格子已经连通，拆掉会形成环路。',
  closesNoLoop: () => '它两侧的格子尚未连通，拆掉不会形成环路。',
  missed: (them) => `${them} 也可能被选中。`,
};
