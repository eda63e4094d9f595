import { number } from '../../../algorithms/text/zh-numbers.ts';
import type { Words } from '../en/index.ts';

const named = (name: string | undefined): string => (name === undefined ? '粘贴的内容' : ` ${name}`);

export const opening: Words['opening'] = {
  reading: (name) => `正在读取${named(name)}…`,
  opened: (name, summary) => `已打开${named(name)}：${summary}`,
  notOpened: (name) => `无法打开${named(name)}。`,
  dragEnds: '起点和终点可以拖动。',
  oneAtATime: '只打开了第一个文件。',
  openedFile: '打开的文件',
  useAsOutline: '用作轮廓',
  scenarios: 'Moving AI 场景',
  scenario: '场景',
  scenariosOpened: (count) => `共 ${number(count)} 个场景，请在设置中选择。`,
  needsMap: (map) => `场景已读取。请再打开对应的地图 ${map}。`,
  scenariosLeft: (map) => `没有使用这些场景：它们属于地图 ${map}。`,
  notAsInScenario: '这是按场景原有的起点、终点和斜向移动算出的，与当前画面已不相同。',
  publishedLength: (published) => `求得的最短长度：计算中……公布值：${published}。`,
  lengths: (ours, published, agrees) =>
    `求得的最短长度：${ours}。公布值：${published}。${agrees ? '两者一致。' : '两者不一致。'}`,
};

export const reading: Words['reading'] = {
  heading: '换一种读法',
  whichMaze: '哪个才是你的迷宫？',
  pasted: '粘贴的内容',
  source: '你的文件',
  maze: '迷宫',
  roles: '各部分的含义',
  roleNames: { wall: '墙', floor: '空地', start: '起点', goal: '终点', ignore: '忽略' },
  namedEnds: '按名称取端点',
  roleOf: (name) => `${name} 的含义`,
  blank: '空白',
  nameOf: ({ name, kind }) => {
    if (kind === 'layer' || kind === 'objects') return `图层 ${name}`;
    if (kind === 'tile') return name.replace('no-tile', '无图块').replace('tile-', '图块 ');
    return name === ' ' ? '空白' : kind === 'color' && name === 'transparent' ? '透明' : name;
  },
  grid: '网格',
  giveGrid: '请输入图片中格子的列数和行数。',
  columns: '列数',
  rows: '行数',
  tryRole: (names, role) =>
    `试试把${names.map((name) => `“${name}”`).join('、')}当作${role === 'wall' ? '墙' : '空地'}`,
  tryAxes: { xy: '试试先 x 后 y', 'row-column': '试试先行后列' },
  tryInverted: (isPicture, invert) =>
    isPicture ? `试试${invert ? '浅色' : '深色'}的墙` : `试试把列出的方向当作${invert ? '通路' : '墙'}`,
  reset: '重置',
  use: '使用这个迷宫',
};

export const exporting: Words['exporting'] = {
  heading: '导出',
  groups: { paper: '打印', games: '游戏与机器人', slides: '幻灯片与讲义' },
  kinds: {
    pdf: ['PDF', '单个迷宫或一整本，可直接打印。'],
    svg: ['SVG', '任意缩放都清晰的线条，适合绘图软件或切割机。'],
    png: ['PNG', '可插入任何文档的图片。在这里重新打开仍是同一个迷宫。'],
    csv: ['CSV', '每行对应一排方块：1 是墙，0 是空地。'],
    array: ['JSON 数组', '方块的二维数组：1 是墙，0 是空地。'],
    tiled: ['Tiled 地图', '.tmx 和 .tmj 两种地图及两个图块，打包为 zip。起点和终点是对象。'],
    micromouse: ['电脑鼠文本', '立柱和墙，标有 S 和 G，可供模拟器读取。'],
    num: ['电脑鼠 .num', '每格一行：x、y 和四面墙。'],
    video: ['视频', '逐帧绘制，在任何机器上都很流畅。'],
    gif: ['GIF', '循环播放，能放图片的地方都能用。'],
    still: ['当前画面', '把页面上的画面保存为 PNG。'],
    embed: ['嵌入网页', '把迷宫、讲解和时间轴放进你自己的网页。'],
  },
  labels: {
    count: '迷宫数量',
    paper: '纸张',
    perPage: '每页数量',
    answers: '附答案页',
    title: '标题',
    walls: '墙的粗细',
    route: '画出路线',
    size: '尺寸（像素）',
    ink: '墙的颜色',
    background: '背景色',
    marks: '起点记 2，终点记 3',
    phases: '内容',
    seconds: '时长（秒）',
    frame: '尺寸',
    sentence: '字幕',
    paused: '打开时停在当前这一步',
  },
  choices: { a4: 'A4', letter: 'Letter', both: '生成和求解', generate: '仅生成', solve: '仅求解' },
  autoSize: '自动',
  preview: '预览',
  noPreview: '迷宫太大，无法预览。',
  progress: '进度',
  download: '下载',
  pages: (count) => `${number(count)} 页`,
  frames: (count) => `${number(count)} 帧`,
  pixels: ({ width, height }) => `${number(width)} × ${number(height)} 像素`,
  done: (name) => `已下载 ${name}。`,
  cancelled: '已取消。',
  useGif: '改为导出 GIF',
  snippet: '嵌入用的 HTML',
  copy: '复制',
  copied: '已复制。请粘贴到你的网页 HTML 中。',
  copyByHand: '浏览器不允许复制。请手动复制选中的文字。',
  notTheRace: '这里导出的是“观看”中的过程。如需对比的画面，请选择“当前画面”。',
  onlyHere: '这个地址只在本机有效。请先把 Mazescope 部署到网站上。',
};

export const help: Words['help'] = {
  groups: { timeline: '时间轴', edit: '编辑', play: '闯关', code: '代码', everywhere: '通用' },
  keys: {
    timeline: {
      play: '播放或暂停',
      step: '单步',
      leap: '跳过多步',
      reverse: '倒放',
      ends: '跳到开头或结尾',
      phase: '上一阶段或下一阶段',
      speed: '加速或减速',
      notable: '上一个或下一个关键步骤',
      cell: '涉及某个格子的步骤',
      show: '迷宫、树或两者',
    },
    edit: {
      move: '移动光标',
      slant: '斜向移动光标',
      apply: '在当前格使用工具',
      draw: '朝该方向绘制，或切换那面墙',
      start: '把起点放在这里',
      goal: '把终点放在这里',
      tool: '选择工具',
    },
    play: { walk: '行走', letters: '同上', slant: '斜向行走', hint: '提示' },
    code: { run: '运行', change: '图中的上一处或下一处变化', line: '光标所在行的上一次或下一次运行' },
    everywhere: {
      newMaze: '换一个迷宫',
      undo: '撤销或重做对迷宫的改动',
      zoom: '放大、缩小、显示全部',
      pan: '平移',
      open: '打开或粘贴迷宫',
      save: '保存',
      export: '导出或打印',
      help: '显示本列表',
    },
  },
};
