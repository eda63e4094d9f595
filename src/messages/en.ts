import { engineMessages } from './en-engine.ts';
import { fileMessages } from './en-files.ts';
import { lessonMessages } from './en-lessons.ts';
import { mouseMessages } from './en-mouse.ts';
import { pageMessages } from './en-page.ts';
import { readingMessages } from './en-reading.ts';
import { writingMessages } from './en-writing.ts';

/** Errors and notices, shared by the library, the command line and the page. */
export const english = {
  ...engineMessages,
  ...pageMessages,
  ...fileMessages,
  ...mouseMessages,
  ...lessonMessages,
  ...readingMessages,
  ...writingMessages,
};
