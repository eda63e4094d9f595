import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { drawnFrom } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '递归分割',
  rule: '用一道只留一个缺口的墙把房间一分为二，再分别切分两半。',
  about: '墙又长又直，方框层层嵌套。唯一靠加墙生成的算法，每格两步。',
  opening: ['起初是一整间空房间。', '墙将一次又一次把它一分为二。'],
  withDials: ({ room }) =>
    room > 1 && {
      rule: `用一道只留一个缺口的墙把房间一分为二，再分别切分两半，直到不超过 ${room} × ${room}。`,
      about: '又长又直的墙围出开阔的房间。房间里可以绕圈，所以不是完美迷宫。',
      code: { gap: `  留一个缺口，长于 ${room} 的一半入栈` },
    },
  code: {
    begin: '把整个网格作为房间入栈',
    loop: '当还有房间：',
    take: [
      '  出栈一间',
      (s) => [
        `取出最新的房间：${number(s.across)} × ${number(s.down)}。`,
        s.lean === 0
          ? '切的方向由硬币决定。'
          : s.dials.grain === 0
            ? '一道墙将切断它较长的一边。'
            : `按当前的纹理，这道墙将是${s.lean > 0 ? '竖' : '横'}的。`,
      ],
    ],
    wall: [
      '  从上端或左端起建一道墙',
      (s) => [
        `在 ${s.from} 和 ${s.at} 之间建了墙。`,
        s.stepsOfCut === 1
          ? drawnFrom((s.isUpright ? s.across : s.down) - 1, '可切位置')
          : '这道墙继续延伸，直到横贯房间。',
      ],
    ],
    gap: [
      '  留一个缺口，两半都入栈',
      (s) => [
        `在 ${number(s.isUpright ? s.down : s.across)} 个位置中随机留了一个缺口。`,
        [
          `两半都已是${s.dials.room > 1 ? '小房间或' : ''}走廊，无需再分。`,
          '其中一半还够大，可以再分。',
          '两半都将继续分割。',
        ][s.halvesLeft],
      ],
    ],
  },
  counters: { chambersCut: () => '次分割', wallsAdded: () => '面墙已建' },
  legend: { chamber: '当前房间', waitingChamber: '待分割（角上）' },
  lists: { chambers: '房间栈' },
  timeline: { chambers: '待分割的房间', newChambers: '取出房间' },
} satisfies TextOf<typeof algorithm>;
