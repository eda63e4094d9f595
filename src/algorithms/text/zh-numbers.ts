const WHOLE = new Intl.NumberFormat('zh-CN', { maximumFractionDigits: 1 });

export const number = (value: number): string => (Number.isFinite(value) ? WHOLE.format(value) : '∞');
