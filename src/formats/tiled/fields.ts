import { isObject, type JsonObject } from '../json/parse.ts';

// Any field of a map may be missing or of the wrong type, and a .tmx file has its numbers as text.

export const listOf = (given: unknown): JsonObject[] => (Array.isArray(given) ? given.filter(isObject) : []);
export const numberOf = (given: unknown): number => (typeof given === 'object' ? 0 : Number(given) || 0);
export const wordsOf = (...given: unknown[]): string =>
  [...new Set(given.filter((each) => typeof each === 'string'))].join(' ').trim();
