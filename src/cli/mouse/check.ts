import { inWords } from '../../messages/wording.ts';
import { placeOf } from '../../mouse/course.ts';
import { breachesOf, describeBreach } from '../../mouse/rules.ts';
import { type Command, isOn } from '../common/flags.ts';
import { printable, printLine } from '../common/terminal.ts';
import { openMouseMazes } from './mouse-mazes.ts';

const MOST_CELLS_NAMED = 64;

export const checkCommand: Command = {
  about: 'List the contest rules that micromouse mazes break, with the cells, counted from the bottom left.',
  takes: 'mazes',
  flags: { json: { about: 'Print a line of JSON for each maze, with all the cells.' } },
  async run(values, paths) {
    const { mazes, hasFault } = await openMouseMazes(paths);
    let isAnyBroken = false;
    for (const { file, maze } of mazes) {
      const breaches = breachesOf(maze);
      isAnyBroken ||= breaches.length > 0;
      if (isOn(values.json)) {
        const broken = breaches.map(({ rule, cells }) => ({
          rule,
          cells: cells.map((cell) => Object.values(placeOf(maze, cell))),
        }));
        printLine(JSON.stringify({ file, broken }));
      } else {
        const lines = breaches.map((breach) => inWords(describeBreach(maze, breach, MOST_CELLS_NAMED)));
        for (const line of lines.length > 0 ? lines : ['It keeps every contest rule.'])
          printLine(`${printable(file)}: ${line}`);
      }
    }
    return hasFault ? 2 : Number(isAnyBroken);
  },
};
