import { serveTasks } from '../protocol/guest.ts';
import { runJavaScript } from './run.ts';

// One sandbox may run a program on many mazes, so what it adds to a built-in must allow being added again.
const { defineProperty, defineProperties } = Object;
const BUILT_INS = new Set<unknown>([
  globalThis,
  Math,
  ...[Object, Array, String, Number, Set, Map].flatMap((type) => [type, type.prototype]),
]);
Object.defineProperty = (target, key, property) =>
  defineProperty(target, key, BUILT_INS.has(target) ? { ...property, configurable: true } : property);
Object.defineProperties = (target, properties) => {
  if (!BUILT_INS.has(target)) return defineProperties(target, properties);
  for (const [key, property] of Object.entries(properties)) Object.defineProperty(target, key, property);
  return target;
};

serveTasks(() => runJavaScript);
