import { n } from './en-numbers.ts';

export const lessonMessages = {
  notALessonLine: (got: string, keys: readonly string[]) =>
    `${got} does not begin with a key and a colon. The keys are ${keys.join(', ')}; a line that goes on from the one above is indented.`,
  lessonKeyNeeds: (key: string, needed: string) => `"${key}:" needs a line with "${needed}:" above it.`,
  lessonKeyEmpty: (key: string) => `"${key}:" has nothing after it.`,
  lessonHasNoBeats: () => 'This lesson has no line that begins with "say:".',
  lessonTooLong: (limit: number) => `A lesson can have at most ${n(limit)} characters.`,
  noRightAnswer: () => 'This question has no answer that begins with "right:".',
  twoTasks: () => 'This beat already has something to do. Begin another with "say:".',
  notALessonLink: (got: string) =>
    `${got} is neither a link from Copy link, nor keys such as solver=bfs&step=20.`,
};
