import type { Recipe } from '../../algorithms/recipe.ts';
import type { Booklet } from '../../formats/booklet.ts';
import type { ExportOptions } from '../../formats/common/export-options.ts';
import type { FormatName } from '../../formats/export.ts';
import type { MazeData } from '../../maze/maze.ts';
import type { Language } from '../../messages/languages.ts';

/** What the export worker is asked for. The worker reports the share of the work that is done. */
export interface ExportRequest {
  readonly format: FormatName;
  readonly maze: MazeData;
  readonly recipe: Recipe | undefined;
  readonly booklet: Booklet;
  readonly options: ExportOptions;
  readonly language: Language;
  /** The name of the file inside an archive. */
  readonly name: string;
  /** A preview sets this to the index of a PDF's pair of pages, or to 0 for other formats. */
  readonly spread?: number;
}
