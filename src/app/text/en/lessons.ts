export const lessons = {
  lesson: 'Lesson',
  answers: 'Answers',
  back: 'Back',
  next: 'Next',
  finish: 'Finish',
  more: 'Other lessons',
  leave: 'Leave the lesson',
  right: 'Right.',
  wrong: 'Not quite.',
  done: 'Done.',
  writeYourOwn: 'A lesson is a text file. Write your own and open it like a maze.',
  sample: 'Download one to start from',
};
