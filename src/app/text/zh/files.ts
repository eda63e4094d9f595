import { descriptorOf } from '../../../maze/grids/shapes.ts';
import type { FirstWords } from '../en/index.ts';

const CELLS = {
  square: '',
  hex: ' 六边形',
  triangle: ' 三角形',
  polar: '',
  cube: ' 立方体',
  sphere: ' 球面',
};
const WRAPS = { none: '', cylinder: ' 圆柱面', torus: ' 环面', mobius: ' 莫比乌斯带' };

export const files: FirstWords['files'] = {
  open: '打开',
  recent: '最近',
  save: '保存',
  export: '导出',
  copyLink: '复制链接',
  share: '分享',
  sharedLinkCopied: '链接已复制，打开后会从头播放这个迷宫。',
  saveHeading: '保存这个迷宫',
  seeExport: '要打印，或用于游戏和幻灯片，请使用“导出”。',
  formats: {
    json: ['Mazescope 文件（.json）', '完整保存迷宫的所有内容。'],
    text: ['文本（.txt）', '用字符画成，随处都能查看和编辑。'],
  },
  recentHeading: '最近的作品',
  recentNote: '绘制时会自动保存在此浏览器中。',
  noDrawings: '还没有作品。在“编辑”中画的内容会随时保存到这里。',
  untitled: '未命名',
  describe: ({ width, height, shape, floors = 1, wrap = 'none', kind }) =>
    `${kind === 'blocks' ? '方块' : '薄墙'}，${descriptorOf({ shape }).hasRings ? `${height} 环` : `${width} × ${height}${CELLS[shape]}${WRAPS[wrap]}`}${floors > 1 ? `，${floors} 层` : ''}`,
  delete: (name) => `删除“${name}”`,
  deleted: (name) => `已删除“${name}”。`,
  drawingKept: '你的作品已保存在“最近”中。',
  drawingKeptForNow: '你的作品在“最近”中，但关闭页面后就会丢失。',
  ownMazeLeft: '现在显示的是生成的迷宫。',
  goBack: '返回',
  storageFailed: '浏览器的存储空间已满或被禁用，关闭页面后作品就会丢失。',
  unfinishedKept: '你上次正在画的作品保存在“最近”中。',
  goOn: '继续画',
  damaged: '已损坏的作品',
  cannotBeOpened: '浏览器里保存的内容无法读取。',
  linkCopied: '链接已复制，打开后就是当前的画面。',
  link: '链接',
  copyByHand: '浏览器不允许复制。链接如下：',
  tooLargeForLink: '这个迷宫太大，放不进链接。',
  saveAsFile: '保存为文件',
};
