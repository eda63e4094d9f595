import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { drawn, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '地牢',
  rule: '先放房间，再用走廊填满其余空间，开门把它们连起来，最后修剪死胡同。',
  about: '适合游戏的关卡：多数房间至少有两扇门，其间是走廊。',
  opening: [WALLED, '先放房间，再用走廊填满其余空间。'],
  withDials: ({ rooms }) =>
    rooms === 0 && { about: '不尝试放置房间，所以全是走廊。', opening: [WALLED, '走廊将填满整个网格。'] },
  code: {
    pickRoom: [
      '多次随机尝试放置房间',
      (s) =>
        s.roomSize > 0
          ? [`${s.at} 周围放得下一个 ${number(s.roomSize)} 格的房间。`, '它不挨着其他房间。']
          : [`${s.at} 周围放不下房间。`, '这个房间太小，或者会挨着别的房间。'],
    ],
    hollow: ['  放得下：把它挖空', (s) => [`拆掉 ${s.from} 和 ${s.at} 之间的墙。`, '房间内部没有墙。']],
    startCorridor: [
      '对剩下的每块空间：',
      (s) => [`从 ${s.at} 开始挖走廊。`, '它是第一个既不在房间、也不在走廊里的格子。'],
    ],
    corridor: ['  用走廊填满它', (s) => [`向${s.way}挖到 ${s.at}。`, drawn(s, '空闲的邻居')]],
    door: [
      '开门，直到只剩一个区域',
      (s) => [`从 ${s.from} 到 ${s.at} 开了一扇门。`, '房间和走廊原本属于不同的区域。'],
    ],
    secondDoor: [
      '给每个房间开第二扇门',
      (s) => [`从 ${s.from} 到 ${s.at} 开了第二扇门。`, '它离第一扇门很远。修剪时仍可能封掉其中一扇。'],
    ],
    trim: ['按需要填掉死胡同', (s) => [`填掉了 ${s.at}。`, `从那里只能回到 ${s.from}。`]],
  },
  counters: { doors: () => '扇门', trimmed: () => '格已填' },
  legend: { site: '尝试的房间', rock: '已填掉' },
  timeline: { doors: '门' },
} satisfies TextOf<typeof algorithm>;
