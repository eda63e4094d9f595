import { number } from '../../../algorithms/text/zh-numbers.ts';
import type { Words } from '../en/index.ts';

export const panel: Words['panel'] = {
  maze: '迷宫',
  more: '文字、轮廓、环路、地形',
  playback: '播放',
  appearance: '外观与语言',
  newMaze: '换一个迷宫',
  ownMaze: '你自己的迷宫',
  word: '文字',
  wordExample: '输入一个名字',
  silhouette: '用图片作轮廓…',
  removeOutline: '去掉轮廓',
  replacesOwn: '改动这里的设置会生成新迷宫。要修改当前迷宫，请使用“编辑”。',
  rings: '环数',
  autoSpeed: '自动速度',
  unavailable: (name) => `${name}（不适用）`,
  timePerStep(seconds) {
    const [size, unit] = seconds >= 1 ? [1, '秒'] : seconds >= 1e-3 ? [1e3, '毫秒'] : [1e6, '微秒'];
    return `每步 ${number(Number((seconds * size).toPrecision(2)))} ${unit}`;
  },
  labels: {
    generator: '生成算法',
    solver: '求解算法',
    shape: '形状',
    width: '宽度',
    height: '高度',
    seed: '种子',
    loops: '环路',
    costs: '地形',
    ends: '起点终点',
    randomness: '随机程度',
    diagonal: '斜向移动',
    heuristic: '启发函数',
    hand: '扶墙的手',
    speed: '步 / 秒',
    theme: '主题',
    lang: '语言',
    walls: '墙的粗细',
    heat: '热力图',
    follow: '镜头跟随',
  },
  choices: {
    shape: { square: '方格', hex: '六边形', triangle: '三角形', polar: '圆形' },
    ends: { corners: '对角', farthest: '相距最远', center: '终点在中心' },
    heuristic: {
      auto: '自动',
      manhattan: '曼哈顿距离',
      octile: '八方向距离',
      euclidean: '欧氏距离',
      chebyshev: '切比雪夫距离',
      zero: '不使用',
    },
    hand: { right: '右手', left: '左手' },
    lang: { auto: '跟随浏览器', en: 'English', zh: '简体中文' },
    theme: { auto: '跟随系统', dark: '深色', light: '浅色' },
  },
};
