import type { Lettering } from '../../formats/print/pdf.ts';

/** The font size in pixels, which gives a caption over 500 to the inch. */
const EM = 80;
const ASCENT = 1.05;
const HEIGHT = 1.4;

/** Sets text in the system's fonts, which cover any script that the user can type. */
export const letter: Lettering = async ({ text, isBold }) => {
  const font = `${isBold ? 'bold' : ''} ${EM}px Helvetica, Arial, sans-serif`;
  const canvas = new OffscreenCanvas(1, HEIGHT * EM);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.font = font;
  canvas.width = Math.ceil(context.measureText(text).width) + 2;
  // A change of size resets the font.
  context.font = font;
  context.fillText(text, 0, ASCENT * EM);
  const png = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  return { png, width: canvas.width / EM, ascent: ASCENT, height: HEIGHT };
};
