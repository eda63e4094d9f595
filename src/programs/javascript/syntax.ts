import { type AnyNode, type Function as FunctionNode, type Pattern, type Program, parse } from 'acorn';
import { full } from 'acorn-walk';
import type { Kind } from '../protocol/task.ts';

export type AnyFunction = Extract<AnyNode, FunctionNode>;

export const isFunction = (node: AnyNode | null | undefined): node is AnyFunction =>
  node?.type.includes('Function') === true;

/** As Node would take it: as a script if it can, and else as a module. */
export function parseProgram(source: string): Program {
  const options = { ecmaVersion: 'latest', locations: true, allowHashBang: true } as const;
  const isModule = /^\s*(import\s*[\w{*'"]|export\s)/m.test(source);
  return isModule
    ? parse(source, { ...options, sourceType: 'module' })
    : parse(source, { ...options, allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true });
}

/** In the order of the source. */
export const childrenOf = (node: AnyNode): AnyNode[] =>
  (Object.values(node).flat() as AnyNode[])
    .filter((child) => typeof child?.type === 'string')
    .sort((a, b) => a.start - b.start || b.end - a.end);

export const holds = (node: AnyNode, test: (inner: AnyNode) => boolean): boolean =>
  test(node) || childrenOf(node).some((child) => holds(child, test));

/** What a pattern assigns to: names, and members of objects. */
export function targetsOf(pattern: Pattern | null): AnyNode[] {
  switch (pattern?.type) {
    case undefined:
      return [];
    case 'ArrayPattern':
      return pattern.elements.flatMap(targetsOf);
    case 'ObjectPattern':
      return pattern.properties.flatMap((each) => targetsOf(each.type === 'Property' ? each.value : each));
    case 'AssignmentPattern':
      return targetsOf(pattern.left);
    case 'RestElement':
      return targetsOf(pattern.argument);
    default:
      return [pattern as Pattern];
  }
}

export const namesIn = (pattern: Pattern): string[] =>
  targetsOf(pattern).flatMap((target) => (target.type === 'Identifier' ? [target.name] : []));

/** Short of inner functions. */
export const declaredIn = (node: AnyNode): string[] =>
  childrenOf(node).flatMap((child) =>
    isFunction(child)
      ? []
      : [...(child.type === 'VariableDeclarator' ? namesIn(child.id) : []), ...declaredIn(child)],
  );

/** A program that has neither function, or calls it itself, is a whole script. */
export function kindOf(program: Program): Kind {
  const called = new Set<string>();
  full(program, (node) => {
    if (node.type !== 'CallExpression') return;
    for (const used of [node.callee, ...node.arguments])
      if (used.type === 'Identifier') called.add(used.name);
  });
  const declarations = program.body.map((node) => ('declaration' in node && node.declaration) || node);
  const functions = declarations.flatMap(
    (node): [AnyNode | null | undefined, AnyNode | null | undefined][] =>
      node.type === 'VariableDeclaration'
        ? node.declarations.map(({ id, init }) => [id, init])
        : [[isFunction(node) ? node.id : undefined, node]],
  );
  for (const [id, value] of functions) {
    const name = id?.type === 'Identifier' ? id.name : '';
    const needed = isFunction(value) ? value.params.filter(({ type }) => type !== 'AssignmentPattern') : [];
    if ((name === 'solve' || name === 'generate') && needed.length === 1 && !called.has(name)) return name;
  }
  return 'script';
}
