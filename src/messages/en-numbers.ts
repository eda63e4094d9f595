export const n = (value: number): string => value.toLocaleString('en-US');
