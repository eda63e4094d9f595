import type { lessons as english } from '../en/lessons.ts';

export const lessons: typeof english = {
  lesson: '课程内容',
  answers: '选项',
  back: '上一页',
  next: '下一页',
  finish: '完成',
  more: '其他课程',
  leave: '退出课程',
  right: '答对了。',
  wrong: '不对。',
  done: '完成了。',
  writeYourOwn: '课程就是一个文本文件。你可以自己编写，再像迷宫一样打开它。',
  sample: '下载一份作为起点',
};
