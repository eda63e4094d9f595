/** The lines that places in the text are on. The places must be in order. */
export function linesAt(text: string, indices: readonly number[]): number[] {
  let line = 1;
  let at = text.indexOf('\n');
  return indices.map((index) => {
    for (; at >= 0 && at < index; at = text.indexOf('\n', at + 1)) line++;
    return line;
  });
}

export const lineAt = (text: string, index: number): number => linesAt(text, [index])[0];
