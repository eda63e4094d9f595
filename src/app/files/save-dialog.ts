import { FORMAT_NAMES, FORMATS, type Format } from '../../formats/write.ts';
import type { Maze } from '../../maze/maze.ts';
import { reasonOf } from '../../messages/message.ts';
import { openDialog } from '../dialog.ts';
import { choiceButton, el } from '../dom.ts';
import { say, words } from '../text/words.ts';
import { download } from './download.ts';

/** `name` is the maze's title or seed. */
function saveMaze(maze: Maze, name: string, { extension, mediaType, write }: Format): void {
  const size = maze.shape === 'polar' ? `${maze.height}-rings` : `${maze.width}x${maze.height}`;
  download(`maze-${[...name].slice(0, 60).join('')}-${size}`, extension, mediaType, write(maze));
}

/** Offers each format, with what it would leave out. */
export function showSave(maze: Maze, name: string): void {
  const choices = FORMAT_NAMES.map((formatName) => {
    const format = FORMATS[formatName];
    const [title, about] = words.files.formats[formatName];
    const choice = choiceButton(title, about, () => {
      dialog.close();
      saveMaze(maze, name, format);
    });
    try {
      choice.append(...format.losses(maze).map((loss) => el('em', {}, say(loss))));
    } catch (error) {
      choice.append(el('em', {}, say(reasonOf(error))));
      choice.disabled = true;
    }
    return choice;
  });
  const dialog = openDialog(words.files.saveHeading, ...choices);
}
