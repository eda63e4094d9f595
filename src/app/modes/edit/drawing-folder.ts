import { range } from '../../../algorithms/options.ts';
import { MAZE_OPTIONS, recipeFilling } from '../../../algorithms/recipe.ts';
import { allowsDiagonals } from '../../../algorithms/solving.ts';
import { ABSENT, LONGEST_TITLE, MAX_COST } from '../../../maze/maze.ts';
import { asBlocks, cleared, filled } from '../../../maze/reshape.ts';
import { readLeniently } from '../../document/settings.ts';
import type { Folder } from '../../panel/folder.ts';
import { linearScale, SIZE_SCALE } from '../../panel/scales.ts';
import { settingControl } from '../../panel/setting-controls.ts';
import { words } from '../../text/words.ts';
import type { Context } from '../mode.ts';
import type { EditMode } from './edit-mode.ts';

const BRUSH_COST = range(5, 2, MAX_COST, 'whole');

export function fillDrawingFolder(folder: Folder, context: Context, mode: EditMode): void {
  const { editor } = mode;
  const { labels, rings } = words.panel;
  const text = words.edit;
  const isRound = (): boolean => editor.maze?.shape === 'polar';

  folder.text({
    label: text.title,
    get: () => editor.maze?.title ?? '',
    set: (title) =>
      editor.replace(
        (maze) => Object.assign(maze.clone(), { title: title.slice(0, LONGEST_TITLE) }),
        'edited',
      ),
  });
  for (const name of ['width', 'height'] as const) {
    const set = (given: unknown): void => {
      const { width = 1, height = 1 } = editor.maze ?? {};
      const size = { width, height };
      size[name] = readLeniently(MAZE_OPTIONS[name], labels[name], given, size[name], context.toasts.warn);
      editor.resize(size.width, size.height);
    };
    const label = (): string => (isRound() ? rings : labels[name]);
    folder.slider(
      { label, set, get: () => editor.maze?.[name] ?? 2, when: () => name === 'height' || !isRound() },
      SIZE_SCALE,
    );
  }
  folder.toggle(
    settingControl(context, 'diagonal', () => editor.maze !== undefined && allowsDiagonals(editor.maze)),
  );
  folder.slider(
    {
      label: text.brushCost,
      get: () => mode.brushCost,
      set(given) {
        mode.brushCost = readLeniently(
          BRUSH_COST,
          text.brushCost,
          given,
          mode.brushCost,
          context.toasts.warn,
        );
        context.refreshPanel();
      },
      when: () => mode.toolName === 'terrain',
    },
    linearScale(BRUSH_COST.min, BRUSH_COST.max, 1),
  );
  folder.button(text.clear, () => editor.replace(cleared, 'opened'));
  folder.button(text.fill, () => editor.replace(filled, 'opened'));
  folder.button(
    text.toBlocks,
    () => editor.replace(asBlocks, 'derived'),
    () => editor.maze?.kind === 'walls' && editor.maze.shape === 'square',
  );
  folder.button(
    text.generateInside,
    () => {
      if (editor.maze) context.generate({ ...recipeFilling(editor.maze), mode: 'watch' });
      context.replay();
    },
    () => editor.maze?.ground.includes(ABSENT) === true,
  );
}
