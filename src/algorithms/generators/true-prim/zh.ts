import type { TextOf } from '../../text/types.ts';
import { number } from '../../text/zh-numbers.ts';
import { grained, lowestOf, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '带权 Prim 算法',
  rule: '给每面墙一个随机权重，总是拆掉通向迷宫之外的最轻的墙。',
  about: '得到一棵最小生成树，纹理与 Kruskal 算法相同。每格至多两步。',
  opening: [WALLED, '迷宫将从一个格子出发，穿过最轻的墙生长。'],
  withDials: ({ grain }) => grain !== 0 && { about: grained(grain, '它们的墙往往较轻。每格至多两步。') },
  code: {
    plant: [
      '从一个格子开始',
      (s) => [`从 ${number(s.cells)} 个格子中随机选了 ${s.at}。`, '它的每面墙都得到一个随机权重。'],
    ],
    loop: '当还有边缘格：',
    take: '  取出墙最轻的格子',
    attach: [
      '  拆掉那面墙',
      (s) => [
        `穿过权重为 ${s.weight} 的墙接入了 ${s.at}。`,
        s.options === 1 ? '它是唯一的边缘格。' : lowestOf(s, '权重', s.weight, s.rivalWeight),
      ],
    ],
    weigh: [
      '  给它通向外面的墙定权重',
      (s) => [`给 ${s.at} 的 ${s.weighed} 面墙定了权重。`, '每个边缘格显示它与迷宫之间最轻的墙。'],
    ],
  },
  lists: { frontier: '边缘格' },
  timeline: { attachments: '接入' },
} satisfies TextOf<typeof algorithm>;
