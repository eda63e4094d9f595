import type { TextOf } from '../../text/types.ts';
import { drawn, WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

const WAYS = { nw: '向上或向左', ne: '向上或向右', sw: '向下或向左', se: '向下或向右' };

export default {
  name: '二叉树',
  rule: '每个格子依次打通到排在它前面的某个邻格。',
  about: '偏向最强：两条边完全畅通，纹理呈斜向。每格一步，无需记忆。',
  opening: [WALLED, '每个格子只做一次选择。'],
  withDials: ({ corner }) => ({ code: { pick: `  随机选择${WAYS[corner]}` } }),
  code: {
    loop: '对每个格子：',
    pick: '  随机选择向上或向左',
    carve: [
      '  朝那个方向打通',
      (s) => [
        `把 ${s.from} 向${s.way}打通。`,
        s.options === 1 ? '在边上没有别的选择。' : drawn(s, '排在前面的邻格'),
      ],
    ],
  },
  timeline: { cells: '格子' },
} satisfies TextOf<typeof algorithm>;
