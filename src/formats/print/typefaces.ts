import fontkit from '@cantoo/fontkit';
import { type PDFDocument, type PDFFont, StandardFonts } from '@cantoo/pdf-lib';

/** Gives the bytes of one of the files of the package @fontsource/inter. */
export type FontReader = (file: string) => Promise<Uint8Array>;

const SUBSETS = ['latin', 'latin-ext', 'cyrillic', 'greek'];

export interface Run {
  text: string;
  readonly font: PDFFont;
}

/**
 * The PDF's typeface is Inter, of which it embeds the letters used. Without Inter's files it is Helvetica,
 * which viewers supply.
 */
export class Typefaces {
  private readonly letters = new Map<
    string,
    { bytes: Uint8Array; has: ReadonlySet<number>; font?: PDFFont }
  >();
  private readonly standard: PDFFont[] = [];

  constructor(
    private readonly pdf: PDFDocument,
    private readonly read: FontReader | undefined,
  ) {
    pdf.registerFontkit(fontkit);
  }

  /** The text in stretches of one font each, or else its first letter that none has. */
  async runsOf(text: string, isBold: boolean): Promise<Run[] | string> {
    const runs: Run[] = [];
    for (const letter of text) {
      const font = await this.fontWith(letter.codePointAt(0) ?? 0, isBold);
      const last = runs.at(-1);
      if (!font) return letter;
      if (last?.font === font) last.text += letter;
      else runs.push({ text: letter, font });
    }
    return runs;
  }

  private async fontWith(code: number, isBold: boolean): Promise<PDFFont | undefined> {
    const { pdf, read, standard, letters } = this;
    if (!read) {
      standard[Number(isBold)] ??= pdf.embedStandardFont(
        isBold ? StandardFonts.HelveticaBold : StandardFonts.Helvetica,
      );
      return standard[Number(isBold)].getCharacterSet().includes(code) ? standard[Number(isBold)] : undefined;
    }
    for (const subset of SUBSETS) {
      const file = `inter-${subset}-${isBold ? 700 : 400}-normal.woff`;
      const bytes = letters.get(file)?.bytes ?? (await read(file));
      const face = letters.get(file) ?? {
        bytes,
        has: new Set((fontkit.create(bytes) as { characterSet: number[] }).characterSet),
      };
      letters.set(file, face);
      if (!face.has.has(code)) continue;
      // The font is named, or it would get a random name. No feature may swap a letter, such as the x of
      // 20x20.
      face.font ??= await pdf.embedFont(bytes, {
        subset: true,
        customName: `MAZESC+${file.replace('-normal.woff', '')}`,
        features: { calt: false, kern: false },
      });
      return face.font;
    }
    return undefined;
  }
}
