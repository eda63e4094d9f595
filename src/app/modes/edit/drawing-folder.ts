import { batch, type Signal } from '@preact/signals';
import { range } from '../../../algorithms/common/options.ts';
import { recipeFilling } from '../../../algorithms/recipe.ts';
import { allowsDiagonals } from '../../../algorithms/solving.ts';
import { ABSENT, LONGEST_TITLE, MAX_COST, type Maze } from '../../../maze/maze.ts';
import { asBlocks, cleared, filled } from '../../../maze/reshape.ts';
import type { MazeDocument } from '../../document/document.ts';
import { readLeniently } from '../../document/settings.ts';
import type { Panel } from '../../panel/panel.ts';
import { linearScale } from '../../panel/scales.ts';
import { addSizes, settingControl } from '../../panel/setting-controls.ts';
import { words } from '../../text/words.ts';
import type { Toasts } from '../../ui/toasts.tsx';
import type { SketchEditor } from './sketch-editor.ts';
import type { ToolName } from './toolbar.tsx';

export const BRUSH_COST = range(5, 2, MAX_COST, 'whole');

export function addDrawingFolder(
  { doc, panel, toasts }: { doc: MazeDocument; panel: Panel; toasts: Toasts },
  editor: SketchEditor,
  { toolName, brushCost }: { toolName: Signal<ToolName>; brushCost: Signal<number> },
): void {
  const text = words.edit;
  const holds = (test: (maze: Maze) => boolean) => (): boolean =>
    doc.settings.mode === 'edit' && editor.maze !== undefined && test(editor.maze);
  const folder = panel.addFolderOnTop(
    text.drawing,
    holds(() => true),
  );

  folder.text({
    label: text.title,
    get: () => editor.maze?.title ?? '',
    set: (title) => editor.setTitle(title.slice(0, LONGEST_TITLE)),
  });
  addSizes(
    folder,
    doc,
    (side, size, gesture) => editor.resize(side, size, gesture) && toasts.tell(text.cropped),
  );
  folder.toggle(settingControl(doc, 'diagonal', holds(allowsDiagonals)));
  folder.slider(
    {
      label: text.brushCost,
      get: () => brushCost.value,
      set(given) {
        brushCost.value = readLeniently(BRUSH_COST, text.brushCost, given, brushCost.value, doc.report);
      },
      when: () => toolName.value === 'terrain',
    },
    linearScale(BRUSH_COST.min, BRUSH_COST.max, 1),
  );
  folder.button(text.clear, () => editor.derive(cleared, false));
  folder.button(text.fill, () => editor.derive(filled, false));
  folder.button(
    text.toBlocks,
    () => editor.derive(asBlocks, true),
    holds(({ kind, grid }) => kind === 'walls' && grid.descriptor.isSquareLattice && !grid.bridges),
  );
  folder.button(
    text.generateInside,
    () =>
      batch(() => {
        if (editor.maze) doc.change({ ...recipeFilling(editor.maze), mode: 'watch' });
        doc.setBookmark('watch', {});
      }),
    holds(({ grid, ground }) => grid.sheets.length === 1 && ground.includes(ABSENT)),
  );
}
