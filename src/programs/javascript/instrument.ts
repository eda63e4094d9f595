import type { AnyNode, MemberExpression, Pattern, Program, Statement } from 'acorn';
import type { VariableEntry } from '../protocol/log.ts';
import { exportsOf, importsOf, LOADER } from './modules.ts';
import { MUTATORS } from './objects.ts';
import {
  type AnyFunction,
  childrenOf,
  declaredBy,
  declaredIn,
  isFunction,
  namesIn,
  redeclaresFunction,
  targetsOf,
} from './syntax.ts';

/** The tracer's name within a program. */
export const HOOKS = '$mazescope';

interface Scope {
  readonly number: number;
  readonly names: readonly string[];
  readonly parameters: readonly string[];
  readonly hasFrame: boolean;
}

const EQUALITIES = ['==', '===', '!=', '!=='];
const NO_STEP = [
  'FunctionDeclaration',
  'ClassDeclaration',
  'EmptyStatement',
  'BlockStatement',
  'WhileStatement',
];

/** Rewrites a program so that it tells the tracer what it does. Its lines keep their numbers. */
export class Instrumenter {
  readonly scopeNames = [''];
  readonly variables: VariableEntry[] = [];
  private readonly scopes: Scope[] = [{ number: 0, names: [], parameters: [], hasFrame: false }];
  private edits: { start: number; end: number; text: string }[] = [];
  private source = '';
  private offset = 0;
  /** What a module does before its first line: it exports its names, so that modules may import each other. */
  private heading = '';
  private stretches = 0;
  /** Members whose object is about to be changed through them. */
  private readonly changing = new Set<AnyNode>();
  private comparisons = 0;

  /**
   * In a program that `draws`, each loop and call is a stretch that may be left out of the log. With `hasModules`, it runs
   * where `import` and `export` work, and they are left as they are.
   */
  constructor(
    private readonly draws: boolean,
    private readonly hasModules = false,
  ) {}

  /** Instruments one file, whose lines are numbered on from `offset`. */
  instrument(source: string, program: Program, offset: number): string {
    Object.assign(this, { source, offset, edits: [], heading: '' });
    if (source.startsWith('#!')) this.insert(0, '//');
    for (const node of program.body) this.statement(node);
    let done = 0;
    const pieces = this.edits
      .sort((a, b) => a.start - b.start)
      .map(({ start, end, text }) => {
        const piece = source.slice(done, start) + text;
        done = end;
        return piece;
      });
    return this.heading + pieces.join('') + source.slice(done);
  }

  private lineOf({ loc }: AnyNode): number {
    return this.offset + (loc?.start.line ?? 1);
  }

  private step(node: AnyNode, hook = 'line'): string {
    return `${HOOKS}.${hook}(${this.lineOf(node)})`;
  }

  /** What goes before and after a stretch. */
  private stretch(): [string, string] {
    const isOn = this.draws && this.scope.hasFrame;
    return isOn
      ? [`${HOOKS}.frames.begin(${++this.stretches});try{`, `}finally{${HOOKS}.frames.end()}`]
      : ['', ''];
  }

  private insert(at: number, text: string): void {
    this.edits.push({ start: at, end: at, text });
  }

  private replace(start: number, end: number, text: string): void {
    this.edits.push({ start, end, text: text + this.source.slice(start, end).replace(/[^\n]/g, '') });
  }

  private wrap(node: AnyNode, before: string, after: string, inside = () => this.visit(node)): void {
    this.insert(node.start, before);
    inside();
    this.insert(node.end, after);
  }

  private statement(node: AnyNode): void {
    if (this.hasModules && /^(Import|Export)/.test(node.type)) {
      const declaration = 'declaration' in node ? node.declaration : undefined;
      if (declaration?.type === 'VariableDeclaration')
        this.wrap(node, `;${this.step(node)};`, `;${this.bind(declaredBy(declaration))};`);
      else this.visit(node);
    } else if (node.type === 'ImportDeclaration') this.replace(node.start, node.end, importsOf(node));
    else if (node.type.startsWith('Export')) this.export(node);
    else if ('directive' in node || NO_STEP.includes(node.type)) this.visit(node);
    else {
      const [before, after] = node.type.startsWith('For') ? this.stretch() : ['', ''];
      this.wrap(node, `;${this.step(node)};${before}`, `${after};${this.bind(declaredBy(node))};`);
    }
  }

  private export(node: AnyNode): void {
    const declaration = 'declaration' in node ? node.declaration : undefined;
    const isDeclared = declaration?.type.endsWith('Declaration') && !('id' in declaration && !declaration.id);
    this.heading = exportsOf(node) + this.heading;
    this.replace(
      node.start,
      declaration?.start ?? node.end,
      declaration && !isDeclared ? 'exports.default=' : '',
    );
    if (declaration && isDeclared) this.statement(declaration);
    else if (declaration) this.visit(declaration);
  }

  /** Instruments the body of a branch or a loop, and adds the braces that it may lack. */
  private body(node: Statement, first = ''): void {
    this.wrap(node, `{${first};`, '}', () => this.statement(node));
  }

  private visit(node: AnyNode, name = ''): void {
    if (isFunction(node)) {
      this.function(node, name);
      return;
    }
    switch (node.type) {
      case 'BlockStatement':
      case 'StaticBlock':
        for (const each of node.body) this.statement(each);
        return;
      case 'SwitchCase':
        for (const each of node.consequent) this.statement(each);
        return;
      case 'IfStatement':
        this.visit(node.test);
        for (const branch of [node.consequent, node.alternate]) if (branch) this.body(branch);
        return;
      case 'WhileStatement':
      case 'DoWhileStatement':
        this.wrap(node.test, `${this.step(node.test, 'loop')},`, '');
        this.body(node.body);
        return;
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement': {
        const head = node.type === 'ForStatement' ? node.init : node.left;
        for (const part of childrenOf(node)) if (part !== node.body) this.visit(part);
        const names = head?.type === 'Identifier' ? [head.name] : head ? declaredBy(head) : [];
        this.body(
          node.body,
          `${this.step(node, node.type === 'ForStatement' && !node.update ? 'loop' : 'line')};${this.bind(names)}`,
        );
        return;
      }
      case 'ReturnStatement':
        if (!this.scope.hasFrame) break;
        if (node.argument) this.wrap(node.argument, ` ${HOOKS}.result((`, '))');
        else this.insert(node.start + 'return'.length, ` ${HOOKS}.result()`);
        return;
      case 'AssignmentExpression':
      case 'UpdateExpression': {
        const target = (node.type === 'UpdateExpression' ? node.argument : node.left) as Pattern;
        for (const each of targetsOf(target)) this.changing.add(each);
        const names = namesIn(target);
        if (names.length === 0) break;
        this.wrap(node, ` ${HOOKS}.first(`, `,${this.bind(names)})`, () => this.visitChildren(node));
        return;
      }
      case 'UnaryExpression':
        if (node.operator === 'delete') this.changing.add(node.argument);
        break;
      case 'CallExpression': {
        const { callee, arguments: given } = node;
        const method = callee.type === 'MemberExpression' ? nameOf(callee.property) : '';
        if (MUTATORS.has(method)) this.changing.add(callee);
        if (method !== 'charAt' || given.length !== 1 || given[0].type === 'SpreadElement') break;
        this.index(callee as MemberExpression, given[0]);
        return;
      }
      case 'BinaryExpression': {
        if (!EQUALITIES.includes(node.operator)) break;
        const comparison = ++this.comparisons;
        this.wrap(node.left, ` ${HOOKS}.left(${comparison},(`, '))');
        this.wrap(node.right, `${HOOKS}.right(${comparison},(`, '))');
        return;
      }
      case 'MetaProperty':
        if (node.meta.name === 'import' && !this.hasModules)
          this.replace(node.start, node.end, `${LOADER}.meta`);
        return;
      case 'ImportExpression':
        if (!this.hasModules) this.replace(node.start, node.start + 'import'.length, `${LOADER}.import`);
        break;
      case 'MemberExpression':
        this.member(node);
        return;
    }
    this.visitChildren(node);
  }

  private visitChildren(node: AnyNode): void {
    const name = nameOf('key' in node ? node.key : 'id' in node ? node.id : undefined);
    for (const child of childrenOf(node)) this.visit(child, name);
  }

  private member(node: MemberExpression): void {
    const { object, property, computed } = node;
    if (computed && !this.changing.has(node)) {
      this.index(node, property);
      return;
    }
    const isWatched = object.type !== 'Super' && property.type !== 'PrivateIdentifier' && !isInChain(object);
    if (this.changing.has(node) && isWatched) this.wrap(object, ` ${HOOKS}.watched((`, '))');
    else this.visit(object);
    if (computed) this.visit(property);
  }

  /** Tells the tracer the object and the key. Unless the object is a plain name, it is held, so that it is worked out only once. */
  private index({ object, optional }: MemberExpression, key: AnyNode): void {
    if (object.type === 'Identifier') this.wrap(key, `${HOOKS}.at(${object.name},(`, '))');
    else if (object.type === 'Super' || (isInChain(object) && !optional)) {
      this.visit(object);
      this.visit(key);
    } else {
      this.wrap(object, `(${HOOKS}.held=(`, '))');
      this.wrap(key, `${HOOKS}.at(${HOOKS}.held,(`, '))');
    }
  }

  private function(node: AnyFunction, name: string): void {
    const { body, params, generator, async, id } = node;
    const parameters = params.flatMap(namesIn);
    // A generator is left and entered out of turn, so it runs in its consumer's frame.
    const hasFrame = !generator && !async && body.type === 'BlockStatement' && !redeclaresFunction(body);
    const number = this.scopeNames.push(id?.name ?? (name || '=>')) - 1;
    this.scopes.push({ number, parameters, names: [...parameters, ...declaredIn(body)], hasFrame });
    if (body.type === 'BlockStatement') {
      const [before, after] = this.stretch();
      const start = body.body.findLast((each) => 'directive' in each)?.end ?? body.start + 1;
      this.insert(
        start,
        `;${hasFrame ? `${before}${HOOKS}.call(${number},${this.lineOf(node)});try{` : ''}${this.bind(parameters)};`,
      );
      this.visit(body);
      if (hasFrame) this.insert(body.end - 1, `;${HOOKS}.result()}finally{${HOOKS}.leave()}${after}`);
    } else this.visit(body);
    this.scopes.pop();
  }

  private get scope(): Scope {
    return this.scopes[this.scopes.length - 1];
  }

  private bind(names: readonly string[]): string {
    return names.length > 0 ? `${HOOKS}.bind(${names.map((name) => `${this.variable(name)},${name}`)})` : '';
  }

  private variable(name: string): number {
    const { number, parameters } =
      this.scopes.findLast(({ names }) => names.includes(name)) ?? this.scopes[0];
    const known = this.variables.findIndex(([other, scope]) => other === name && scope === number);
    return known >= 0 ? known : this.variables.push([name, number, parameters.includes(name)]) - 1;
  }
}

const nameOf = (node: AnyNode | null | undefined): string => (node?.type === 'Identifier' ? node.name : '');

/** Tells whether a `?.` in the node can skip what follows it. Parentheses around the node would end that. */
const isInChain = (node: AnyNode): boolean =>
  node.type === 'MemberExpression'
    ? node.optional || isInChain(node.object)
    : node.type === 'CallExpression' && (node.optional || isInChain(node.callee));
