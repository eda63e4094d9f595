import type { GeneratorId, SolverId } from '../../../algorithms/catalogue.ts';
import { type AlgorithmText, byFolder } from '../../../algorithms/text/types.ts';
import { number } from '../../../algorithms/text/zh-numbers.ts';
import { chinese as messages } from '../../../messages/zh.ts';
import type { FirstWords } from '../en/index.ts';
import { explainer } from './explainer.ts';
import { files } from './files.ts';
import { panel } from './panel.ts';

export const chinese: FirstWords = {
  locale: 'zh-CN',
  messages,
  generators: byFolder<GeneratorId>(
    import.meta.glob<AlgorithmText>('../../../algorithms/generators/*/zh.ts', {
      eager: true,
      import: 'default',
    }),
  ),
  solvers: byFolder<SolverId>(
    import.meta.glob<AlgorithmText>('../../../algorithms/solvers/*/zh.ts', {
      eager: true,
      import: 'default',
    }),
  ),
  explainer,
  panel,
  files,
  loadAlgorithms: async () => ({}),
  loadRest: async () => (await import('./rest.ts')).rest,
  sentences: (all) => all.join(''),
  number,

  maze: '迷宫。按 ? 查看快捷键。',
  settings: '设置',
  closeSettings: '收起设置',
  menu: '文件',
  keys: '快捷键',
  licenses: 'Mazescope 及其所含软件的许可证',
  thisStep: '当前步骤',
  cancel: '取消',
  spaceKey: '空格',
  modes: {
    watch: '观看',
    edit: '编辑',
    play: '闯关',
    compare: '对比',
    code: '代码',
    mouse: '电脑鼠',
    route: '路线',
  },
  modesLabel: '模式',
  settingsLabel: '设置与讲解',
  ends: { entrance: '起点', exit: '终点' },
  predictSwitch: '预测',
  aboutPredict: '在十次选择之前暂停并提问',
  licensesItem: '许可证',
  galleryButton: '图库',
  offers: { another: '再来一个', walk: '自己走一走', share: '分享' },
  lessonsButton: '课程',
  invitation: '第一次来？从“第一分钟”开始',
  lessonProgram: {
    name: '课程中写的',
    restore: '恢复课程的程序',
    kept: '你在课程中写的内容已放入“代码”的程序列表。',
    open: '打开它',
  },
  present: '演示',
  stopPresenting: '结束演示',
  watchSolver: '观看求解',
  runAsProgram: '在“代码”中运行',
  notLoaded: '页面的一部分未能加载。请检查网络后刷新。',
  close: '关闭',
  dismiss: '知道了',
  floor: (floor) => `第 ${floor} 层`,
  fold: '折起',
  unfold: '展开',
  zoomIn: '放大',
  zoomOut: '缩小',
  fit: '显示整个迷宫',

  figure: {
    name: (algorithms) => (algorithms.length > 0 ? `迷宫：${algorithms.join('，然后是')}` : '迷宫'),
    ownAlgorithm: '作者的算法',
  },

  timeline: '时间轴',
  steeredAt: (step) => `你在第 ${step} 步的选择`,
  phases: { generate: '生成', solve: '求解', race: '比赛', run: '逐行' },
  play: '播放',
  pause: '暂停',
  reverse: '倒放',
  stepBack: '上一步',
  stepForward: '下一步',
  toStart: '跳到开头',
  toEnd: '跳到结尾',
  computing: (phase, percent) =>
    `正在计算${{ generate: '迷宫', solve: '解法', race: '比赛', run: '运行' }[phase]}… ${percent}%`,
  cannotGenerate: '这些设置无法生成迷宫。',
  cannotSolve: '这个求解算法不适用于此。',
  stoppedEarly: '运行到此为止。',
  withoutWeave: '关闭立交',
  withoutDifficulty: '不限难度',
  useBestHeuristic: '改用自动启发函数',
  switchTo: (name) => `改用${name}`,
};
