const WHOLE = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 });

export const number = (value: number): string => (Number.isFinite(value) ? WHOLE.format(value) : '∞');

export const some = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : many}`;

const FINE = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });

/** Formats a cost with extra digits, since diagonal moves can bring two costs very close. */
export const cost = (value: number): string => (Number.isFinite(value) ? FINE.format(value) : '∞');
