import type { FontReader } from '../../formats/print/typefaces.ts';

const ADDRESSES = import.meta.glob<string>(
  '../../../node_modules/@fontsource/inter/files/inter-{latin,latin-ext,cyrillic,greek}-{400,700}-normal.woff',
  { query: '?url', import: 'default', eager: true, exhaustive: true },
);

export const readFont: FontReader = async (file) => {
  const [, address = file] = Object.entries(ADDRESSES).find(([path]) => path.endsWith(`/${file}`)) ?? [];
  return new Uint8Array(await (await fetch(address)).arrayBuffer());
};
