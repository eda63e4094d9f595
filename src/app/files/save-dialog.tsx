import type { VNode } from 'preact';
import { readOptions } from '../../algorithms/common/options.ts';
import { EXPORT_OPTIONS } from '../../formats/common/export-options.ts';
import { TEXT_FORMATS, type TextFormat } from '../../formats/write.ts';
import type { Maze } from '../../maze/maze.ts';
import { reasonOf } from '../../messages/message.ts';
import { say, words } from '../text/words.ts';
import { ChoiceButton } from '../ui/buttons.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { downloadText, fileName } from '../ui/download.ts';

/** Offers the formats that are meant to be opened again, with what each would leave out. */
export function showSave(maze: Maze, stem: string): void {
  const options = readOptions(EXPORT_OPTIONS, {});
  const choices = (['json', 'text'] as const).map((formatName) => {
    const format: TextFormat = TEXT_FORMATS[formatName];
    const [title, about] = words.files.formats[formatName];
    const save = (): void => {
      dialog.close();
      downloadText(fileName(stem, format.extension), format.write(maze, options), format.mediaType);
    };
    try {
      const losses = format.check(maze, options).map((loss) => <em>{say(loss)}</em>);
      return (
        <ChoiceButton name={title} about={about} onClick={save}>
          {losses}
        </ChoiceButton>
      );
    } catch (error) {
      return (
        <ChoiceButton name={title} about={about} disabled>
          <em>{say(reasonOf(error))}</em>
        </ChoiceButton>
      );
    }
  });
  const dialog = openDialog(words.files.saveHeading, (): VNode[] => [
    ...choices,
    <p>{words.files.seeExport}</p>,
  ]);
}
