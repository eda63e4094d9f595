/** Quotes a cell's text, with an apostrophe before anything that a spreadsheet would run as a formula. */
export const textCell = (text: string): string =>
  `"${text.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;

/** The byte order mark makes spreadsheets read the file as UTF-8. */
export const csvText = (rows: readonly (readonly unknown[])[]): string =>
  `\uFEFF${rows.map((row) => `${row.join()}\r\n`).join('')}`;
