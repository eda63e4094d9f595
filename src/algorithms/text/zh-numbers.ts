const WHOLE = new Intl.NumberFormat('zh-CN', { maximumFractionDigits: 1 });

export const number = (value: number): string => (Number.isFinite(value) ? WHOLE.format(value) : '∞');

const FINE = new Intl.NumberFormat('zh-CN', { maximumFractionDigits: 2 });

/** Formats a cost with extra digits, since diagonal moves can bring two costs very close. */
export const cost = (value: number): string => (Number.isFinite(value) ? FINE.format(value) : '∞');
