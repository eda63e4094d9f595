import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { lowestF, READY, traced } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: 'A*',
  about: '找到代价最小的路线。估计值 h 越准，需要考察的格子越少。',
  opening: [READY, '搜索将偏向终点的方向。'],
  code: {
    begin: ['起点加入开放列表，g = 0', (s) => [`从 ${s.at} 出发。`, `到终点至少还有 ${number(s.h)}。`]],
    loop: '当开放列表不为空：',
    take: ['  取出 f = g + h 最小的格子', (s) => [`正在考察 ${s.at}。`, lowestF(s)]],
    finish: ['  若是终点：结束', traced],
    neighbors: '  对每个邻格：',
    discover: [
      '    若这样走更省：加入开放列表',
      (s) => [`${s.at} 加入开放列表。`, `g ${number(s.g)} + h ${number(s.h)} = f ${number(s.f)}。`],
    ],
  },
} satisfies TextOf<typeof algorithm>;
