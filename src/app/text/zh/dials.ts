import type { FirstWords } from '../en/index.ts';

export const dials: FirstWords['panel']['dials'] = {
  region: {
    label: '区域',
    help: '选哪个区域。选最小的，各区域大小相近；选最大的，它会逐个吞并其余区域。',
    names: { any: '任意', smallest: '最小的', largest: '最大的' },
  },
  grain: { label: '纹理', help: '大于 0 时偏向沿行（或沿环）的通道，小于 0 时偏向跨行的通道。' },
  straightness: { label: '直行程度', help: '大于 0 时走廊倾向于直行，小于 0 时倾向于转弯。' },
  randomness: { label: '随机程度', help: '从随机的活动格生长的频率。' },
  grow: {
    label: '生长位置',
    help: '不随机选取时，从哪个活动格生长。',
    names: { newest: '最新的', oldest: '最早的', middle: '正中间的' },
  },
  corner: {
    label: '朝向的角',
    help: '每个格子都朝这个角打通。在圆形中，“上”指圆心，“左”指逆时针方向。',
    names: { nw: '左上', ne: '右上', sw: '左下', se: '右下' },
  },
  room: { label: '房间大小', help: '不大于“这个值 × 这个值”的房间不再分割。大于 1 时迷宫会有环路。' },
  fill: { label: '岩石', help: '平滑之前，岩石格所占的比例。' },
  rooms: { label: '房间数', help: '每 100 格尝试放置多少个房间。' },
  trim: { label: '修剪', help: '填掉的死胡同走廊所占的比例。' },
  order: {
    label: '先试哪条路',
    help: '先试哪条路：按固定顺序、直线距离离终点最近的，或随机一条。',
    names: { fixed: '固定顺序', goal: '朝向终点', random: '随机' },
  },
  weight: {
    label: '权重',
    help: 'f = g + 权重 × h。为 0 时就是 Dijkstra 算法；大于 1 时考察的格子更少，但可能错过代价最小的路线。',
  },
  ties: { label: '并列时', help: 'f 相同时先取哪一格。', names: { near: '离终点近的', far: '离终点远的' } },
  heuristic: {
    label: '启发函数',
    help: '如何估计从一格到终点的代价。',
    names: {
      auto: '自动',
      manhattan: '曼哈顿距离',
      octile: '八方向距离',
      euclidean: '欧氏距离',
      chebyshev: '切比雪夫距离',
      zero: '不使用',
    },
  },
  heaviest: { label: '最大权重', help: '墙的权重从 1 到这个值。权重种类少时并列很多，迷宫会从上往下填满。' },
  limit: { label: '上限', help: '走进到过的格子达到这么多次后就停下。' },
  heading: {
    label: '朝向',
    help: '没有墙可扶时它前进的方向。',
    names: { east: '东', south: '南', west: '西', north: '北' },
  },
  explore: { label: '探索', help: '不走看起来最好的路、而是随便走的概率 ε。' },
  rate: { label: '学习率', help: '每走一步，修正估计误差的比例 α。' },
  hand: { label: '扶墙的手', help: '用哪只手扶着墙。', names: { right: '右手', left: '左手' } },
};
