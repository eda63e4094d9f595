import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { drawn } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

const blob = (isFirst: number): string => (isFirst ? '第一团' : '第二团');

export default {
  name: '团块分割',
  rule: '让两个团块长满一个房间，在它们之间砌墙，只留一个缺口，再分别分割这两团。',
  about: '参差的区域层层嵌套，适用于任何形状。它是往里加墙，约需 n log n 步。',
  opening: ['起初只有一个空房间。', '参差的墙会一次次把它分开。'],
  withDials: ({ room }) =>
    room > 1 && {
      about: `参差的墙围出至多 ${room * room} 格的房间。房间里可以绕圈，所以不是完美迷宫。`,
      code: { gap: `  选一个缺口；超过 ${room * room} 格的团入栈` },
    },
  code: {
    begin: '把整个网格作为房间入栈',
    loop: '当还有房间：',
    take: ['  弹出一个', (s) => [`取出最新的房间，共 ${number(s.unclaimed)} 格。`, '两个团块将把它长满。']],
    seed: [
      '  在其中种下两团',
      (s) => [`在 ${s.at} 种下${blob(s.isFirstBlob)}。`, '房间里每个无主格的机会都相同。'],
    ],
    grow: [
      '  让它们长满房间',
      (s) => [
        `${blob(s.isFirstBlob)}占据了 ${s.at}。`,
        s.unclaimed > 0 ? `还有 ${number(s.unclaimed)} 个无主格。` : '房间已经长满。',
      ],
    ],
    gap: [
      '  选一个缺口；有环的团入栈',
      (s) => [
        `把缺口留在 ${s.from} 和 ${s.at} 之间。`,
        `${drawn(s, '位置')}${['两团都不必再分。', '还有一团要继续分割。', '两团都要继续分割。'][s.halvesLeft]}`,
      ],
    ],
    wall: ['  在其余的交界处砌墙', (s) => [`在 ${s.from} 和 ${s.at} 之间砌了墙。`, '这两格分属不同的团。']],
  },
  counters: { chambersCut: () => '个房间已分割', wallsAdded: () => '面墙已砌' },
  legend: { chamber: '无主格', firstBlob: '第一团', secondBlob: '第二团', waitingChamber: '等待中的房间' },
  lists: { chambers: '房间栈' },
  timeline: { unclaimed: '无主格数', newChambers: '新房间' },
} satisfies TextOf<typeof algorithm>;
