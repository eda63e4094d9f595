import type { TextOf } from '../../text/types.ts';
import { WALLED } from '../../text/zh-phrases.ts';
import type algorithm from './index.ts';

export default {
  name: '二叉树',
  about: '偏向最强：两条边完全畅通，纹理呈斜向。每格一步，无需记忆。',
  opening: [WALLED, '每个格子只做一次选择。'],
  code: {
    loop: '对每个格子：',
    pick: '  随机选择向上或向左',
    carve: [
      '  朝那个方向打通',
      (s) => [`把 ${s.from} 打通到 ${s.at}。`, s.ways === 1 ? '在边上没有别的选择。' : undefined],
    ],
  },
} satisfies TextOf<typeof algorithm>;
