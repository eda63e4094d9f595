// Rewrites a module's `import` and `export` as calls, since a sandbox can load no module.
import type { AnyNode, Identifier, ImportDeclaration, Literal } from 'acorn';
import { declaredBy } from './syntax.ts';

/** The name of what stands in for `import`, `export` and `import.meta`. */
export const LOADER = '$mazescopeLoader';

const keyOf = (node: Identifier | Literal): string => JSON.stringify('name' in node ? node.name : node.value);
const required = ({ raw }: Literal): string => `${LOADER}.require(${raw})`;

export function importsOf({ source, specifiers }: ImportDeclaration): string {
  const bindings = specifiers.map((each) => {
    const value =
      each.type === 'ImportDefaultSpecifier'
        ? `${LOADER}.defaultOf(${source.raw})`
        : required(source) + ('imported' in each ? `[${keyOf(each.imported)}]` : '');
    // Two scripts of a page may import the same name.
    return `var ${each.local.name}=${value};`;
  });
  return bindings.join('') || `${required(source)};`;
}

export function exportsOf(node: AnyNode): string {
  if (node.type === 'ExportAllDeclaration') return `Object.assign(exports,${required(node.source)});`;
  const names = 'declaration' in node && node.declaration ? declaredBy(node.declaration) : [];
  const getters = names.map(
    (name) => `${node.type === 'ExportDefaultDeclaration' ? 'default' : name}:()=>${name}`,
  );
  if (node.type === 'ExportNamedDeclaration')
    for (const { local, exported } of node.specifiers) {
      const value = node.source ? `${required(node.source)}[${keyOf(local)}]` : JSON.parse(keyOf(local));
      getters.push(`${keyOf(exported)}:()=>${value}`);
    }
  return `${LOADER}.export({${getters}});`;
}
