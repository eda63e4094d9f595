import type { lessonMessages as english } from './en-lessons.ts';
import { n } from './zh-files.ts';

export const lessonMessages: typeof english = {
  notALessonLine: (got, keys) =>
    `${got} 不是以关键字加冒号开头。关键字有 ${keys.join('、')}；接续上一行的内容需要缩进。`,
  lessonKeyNeeds: (key, needed) => `“${key}:”的上方需要有一行“${needed}:”。`,
  lessonKeyEmpty: (key) => `“${key}:”后面没有内容。`,
  lessonHasNoBeats: () => '这份课程没有以“say:”开头的行。',
  lessonTooLong: (limit) => `课程最多 ${n(limit)} 个字符。`,
  noRightAnswer: () => '这道题没有以“right:”开头的答案。',
  twoTasks: () => '这一页已经有一项任务了。请用“say:”另起一页。',
  notALessonLink: (got) => `${got} 既不是“复制链接”得到的链接，也不是 solver=bfs&step=20 这样的键值。`,
};
