import type { Cell, Grid } from '../../maze/grids/grid.ts';
import { inWords, type Message } from '../../messages/message.ts';
import { english } from './en/index.ts';

/** Everything that the page says. */
export const words = english;

export const say = (message: Message): string => inWords(message, words.messages);

export const coordinates = (grid: Grid, cell: Cell): string => `(${grid.column(cell)}, ${grid.row(cell)})`;
