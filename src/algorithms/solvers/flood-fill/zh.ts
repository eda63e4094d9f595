import type { Facts, TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { READY } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

const newWalls = (s: Facts<'newWalls'>): string =>
  s.newWalls ? `它看到了 ${s.newWalls} 面新的墙。` : '它没有看到新的墙。';

export default {
  name: '洪水填充',
  about: '电脑鼠的第一次探索：边走边记墙，总能到达终点。每遇意外就要重新填充。',
  opening: [READY, '电脑鼠知道终点在哪里，但不知道任何一面墙。'],
  code: {
    firstFlood: [
      '假设没有墙，给格子编号',
      () => ['按到终点的距离给每个格子编了号。', '电脑鼠先假设没有墙。'],
    ],
    start: ['把电脑鼠放在起点', (s) => [`电脑鼠位于 ${s.at}。`, newWalls(s)]],
    loop: '直到抵达终点：',
    check: '  若新的墙表明编号有误：',
    flood: [
      '    重新填充这些编号',
      (s) => ['新发现的墙表明编号有误。', `有 ${number(s.renumbered)} 格比原先估计的更远。`],
    ],
    move: [
      '  走向编号更小的格子并观察',
      (s) => [`走到 ${s.at}，估计距终点 ${number(s.distance)}。`, newWalls(s)],
    ],
  },
  counters: { floods: () => '次填充' },
  legend: { knownWall: '已知的墙', unknownWall: '未知的墙' },
} satisfies TextOf<typeof algorithm>;
