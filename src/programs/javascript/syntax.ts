import { type AnyNode, type Function as FunctionNode, type Pattern, type Program, parse } from 'acorn';
import { full } from 'acorn-walk';
import type { Kind } from '../protocol/task.ts';

export type AnyFunction = Extract<AnyNode, FunctionNode>;

export const isFunction = (node: AnyNode | null | undefined): node is AnyFunction =>
  node?.type.includes('Function') === true;

/** Parses a program as Node would: as a script if it can, and else as a module. */
export function parseProgram(source: string): Program {
  const options = { ecmaVersion: 'latest', locations: true, allowHashBang: true } as const;
  try {
    return parse(source, { ...options, allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true });
  } catch (error) {
    if (!/sourceType: module|outside a module/.test(String(error))) throw error;
    return parse(source, { ...options, sourceType: 'module' });
  }
}

/** A node's children, in the order of the source. */
export const childrenOf = (node: AnyNode): AnyNode[] =>
  (Object.values(node).flat() as AnyNode[])
    .filter((child) => typeof child?.type === 'string')
    .sort((a, b) => a.start - b.start || b.end - a.end);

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

/** The variables that a node declares, not counting those of inner functions. */
export const declaredIn = (node: AnyNode): string[] =>
  childrenOf(node).flatMap((child) =>
    isFunction(child)
      ? []
      : [...(child.type === 'VariableDeclarator' ? namesIn(child.id) : []), ...declaredIn(child)],
  );

/** The names that one statement declares. */
export function declaredBy(node: AnyNode): string[] {
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => namesIn(id));
  return node.type.endsWith('Declaration') && 'id' in node && node.id ? namesIn(node.id) : [];
}

/** The globals that a script shares with the others of its page. A module shares none. */
export const topNames = ({ body, sourceType }: Program): string[] =>
  sourceType === 'module' ? [] : body.flatMap(declaredBy);

/** The names that some scripts read and that are not built in, and those that they give a value anywhere. */
export function namesUsedIn(trees: readonly Program[]): { read: string[]; given: Set<string> } {
  const [read, given] = [new Set<string>(), new Set<string>()];
  for (const tree of trees)
    full(tree, (node, _, type) => {
      if (node.type === 'Identifier') (type === 'Identifier' ? read : given).add(node.name);
      if (node.type === 'ImportDeclaration') for (const { local } of node.specifiers) given.add(local.name);
    });
  return { read: [...read].filter((name) => !(name in globalThis) && name !== 'arguments'), given };
}

/** The names that are called, or handed to a call, anywhere in a node. */
function namesCalledIn(root: AnyNode): string[] {
  const names: string[] = [];
  full(root, (node) => {
    if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return;
    for (const used of [node.callee, ...node.arguments])
      if (used.type === 'Identifier') names.push(used.name);
  });
  return names;
}

/** Which of `solve` and `generate` are left for us to call. With neither, the program is a whole script. */
export function entriesOf(program: Program): Kind[] {
  const functions = new Map<string, AnyFunction>();
  const called: string[] = [];
  for (const statement of program.body) {
    const node = ('declaration' in statement && statement.declaration) || statement;
    for (const each of node.type === 'VariableDeclaration' ? node.declarations : [node]) {
      const value = each.type === 'VariableDeclarator' ? each.init : each;
      if (isFunction(value) && 'id' in each && each.id?.type === 'Identifier')
        functions.set(each.id.name, value);
      else called.push(...namesCalledIn(each));
    }
  }
  // The list grows as it is read. A call counts only if the program's top level can lead to it.
  for (const name of called) {
    const reached = functions.get(name);
    functions.delete(name);
    if (reached) called.push(...namesCalledIn(reached));
  }
  const isNeeded = ({ type }: Pattern): boolean => type !== 'AssignmentPattern';
  return (['solve', 'generate'] as const).filter(
    (name) => functions.get(name)?.params.filter(isNeeded).length === 1,
  );
}

/** Tells whether a function's body declares a name twice, once as a function. That is an error in any other block. */
export function redeclaresFunction(body: AnyNode): boolean {
  const functions = childrenOf(body).flatMap((each) => (isFunction(each) && each.id ? [each.id.name] : []));
  const variables = functions.length > 0 ? declaredIn(body) : [];
  return functions.some((name, at) => variables.includes(name) || functions.indexOf(name) < at);
}
