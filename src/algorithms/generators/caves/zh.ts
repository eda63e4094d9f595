import type { TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

export default {
  name: '洞穴',
  about: '路线众多的开阔地形，最能看出求解算法的差别。只需把网格扫几遍。',
  opening: ['起初是一片空地。', '随机撒下的岩石将被平滑成洞穴。'],
  code: {
    scatter: ['随机撒下岩石', (s) => [`在 ${s.at} 所在的行撒下了岩石。`]],
    loop: '重复几遍，对每个格子：',
    smooth: ['  与周围的多数保持一致', (s) => [`平滑了 ${s.at} 所在的行。`, '孤立的岩石消失，小洞被填上。']],
    dig: ['从起点挖到终点', (s) => [`挖穿了 ${s.at}。`, '隧道会尽量少挖岩石。']],
  },
  counters: { rock: () => '格岩石' },
  legend: { rock: '岩石' },
} satisfies TextOf<typeof algorithm>;
