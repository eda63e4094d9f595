import { readOptions } from '../../algorithms/common/options.ts';
import { EXPORT_OPTIONS } from '../../formats/common/export-options.ts';
import { TEXT_FORMATS, type TextFormat } from '../../formats/write.ts';
import type { Maze } from '../../maze/maze.ts';
import { reasonOf } from '../../messages/message.ts';
import { say, words } from '../text/words.ts';
import { openDialog } from '../ui/dialog.tsx';
import { choiceButton, el } from '../ui/dom.ts';
import { download, fileName } from '../ui/download.ts';

/** Offers the formats that are meant to be opened again, with what each would leave out. */
export function showSave(maze: Maze, stem: string): void {
  const options = readOptions(EXPORT_OPTIONS, {});
  const choices = (['json', 'text'] as const).map((formatName) => {
    const format: TextFormat = TEXT_FORMATS[formatName];
    const [title, about] = words.files.formats[formatName];
    const choice = choiceButton(title, about, () => {
      dialog.close();
      download(
        fileName(stem, format.extension),
        new Blob([format.write(maze, options)], { type: format.mediaType }),
      );
    });
    try {
      choice.append(...format.check(maze, options).map((loss) => el('em', {}, say(loss))));
    } catch (error) {
      choice.append(el('em', {}, say(reasonOf(error))));
      choice.disabled = true;
    }
    return choice;
  });
  const dialog = openDialog(words.files.saveHeading, ...choices, el('p', {}, words.files.seeExport));
}
