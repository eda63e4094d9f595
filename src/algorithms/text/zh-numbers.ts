const WHOLE = new Intl.NumberFormat('zh-CN', { maximumFractionDigits: 1 });

export const number = (value: number): string => (Number.isFinite(value) ? WHOLE.format(value) : '∞');

const FINE = new Intl.NumberFormat('zh-CN', { maximumFractionDigits: 2 });

/** For costs that are compared, which diagonal moves can bring very close. */
export const cost = (value: number): string => (Number.isFinite(value) ? FINE.format(value) : '∞');
