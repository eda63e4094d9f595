import type { Recipe } from '../../algorithms/recipe.ts';
import type { Booklet } from '../../formats/booklet.ts';
import type { ExportOptions } from '../../formats/common/export-options.ts';
import type { FormatName } from '../../formats/export.ts';
import type { MazeData } from '../../maze/maze.ts';
import type { Language } from '../../messages/languages.ts';

/** What the export worker is asked for. Its news is the share of the work that is done. */
export interface ExportRequest {
  readonly format: FormatName;
  readonly maze: MazeData;
  readonly recipe: Recipe | undefined;
  readonly booklet: Booklet;
  readonly options: ExportOptions;
  readonly language: Language;
  /** Of the file inside an archive. */
  readonly name: string;
  /** For a preview: which of a PDF's pairs of pages, and otherwise 0. */
  readonly spread?: number;
}
