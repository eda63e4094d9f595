import { gridOf } from '../../maze/grids/create-grid.ts';
import type { Form, Size } from '../../maze/grids/grid.ts';
import { descriptorOf } from '../../maze/grids/shapes.ts';
import { maskScale, unpackMask } from '../../maze/mask.ts';
import { gridFor } from '../../maze/mask-grid.ts';
import type { MazeDocument } from '../document/document.ts';
import { DEFAULTS } from '../document/settings.ts';
import { sizeForScreen } from '../ui/screen.ts';

/** An entry of the Shape list. A space has the proportions that suit its solid, as columns to a row. */
interface Entry extends Form {
  readonly proportions?: number;
}

const FORMS = {
  square: { shape: 'square' },
  hex: { shape: 'hex' },
  triangle: { shape: 'triangle' },
  polar: { shape: 'polar' },
  floors: { shape: 'square', floors: 3, proportions: 2 },
  cylinder: { shape: 'square', wrap: 'cylinder', proportions: 3 },
  torus: { shape: 'square', wrap: 'torus', proportions: 2.6 },
  mobius: { shape: 'square', wrap: 'mobius', proportions: 9 },
  cube: { shape: 'cube', proportions: 1 },
  sphere: { shape: 'sphere', proportions: 1 },
} as const satisfies Record<string, Entry>;

export type FormName = keyof typeof FORMS;
export const FORM_NAMES = Object.keys(FORMS) as FormName[];

export const nameOfForm = ({ shape, floors, wrap }: Required<Form>): FormName =>
  wrap !== 'none' ? wrap : floors > 1 ? 'floors' : shape;

/** An outline keeps its size in cells. Otherwise, to or from a space, the maze keeps about its number of cells. */
export function useForm(doc: MazeDocument, name: FormName): void {
  const { shape, floors = 1, wrap = 'none', proportions }: Entry = FORMS[name];
  const { settings } = doc;
  const [form, mask] = [{ shape, floors, wrap }, unpackMask(settings.mask)];
  if (mask) {
    const tall = mask.height / maskScale(mask, gridOf({ ...settings, floors: 1 }));
    doc.change({ ...form, ...gridFor(mask, tall, form) });
  } else if (proportions || descriptorOf(settings).isSpace) {
    const usual = sizeForScreen(DEFAULTS);
    const cells = gridOf(settings).cellCount / gridOf({ ...form, ...usual }).sheets.length;
    doc.change({ ...form, ...sizeWith(cells, proportions ?? usual.width / usual.height) });
  } else doc.change(form);
}

function sizeWith(cells: number, proportions: number): Size {
  const height = Math.max(3, Math.round(Math.sqrt(cells / proportions)));
  return { width: Math.min(2048, Math.round(height * proportions)), height };
}
