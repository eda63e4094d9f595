import { refuse } from '../messages/message.ts';
import { Bag } from './bag.ts';
import { CellSet } from './cell-set.ts';
import { Counts } from './counts.ts';
import {
  COUNTS_LAYER,
  COUNTS_PER_CONTAINER,
  type ContainerKind,
  type Declaration,
  type LayerUse,
} from './declaration.ts';
import { Heap } from './heap.ts';
import { Layer } from './layer.ts';
import type { Log } from './log.ts';
import { Numbers, Variable } from './numbers.ts';
import { Queue } from './queue.ts';
import { Regions } from './regions.ts';
import { SearchTree, Tree } from './search-tree.ts';
import { Stack } from './stack.ts';
import type { Storage } from './storage.ts';
import { Trail } from './trail.ts';

const MOST_CONTAINERS = 1000;

/**
 * Makes the containers of one run. Given a log, each writes its own changes to it; an algorithm cannot tell.
 * A container's name is what its style, its label and its figures go by.
 */
export class Containers {
  readonly declarations: Declaration[] = [];
  /** By id. A plain array is one that never changes. */
  readonly layers: (Layer | Int32Array)[];
  private readonly counts: Layer;
  private readonly newest = new Map<string, unknown>();

  constructor(
    private readonly cellCount: number,
    private readonly log?: Log,
    private readonly isListed: (name: string) => boolean = () => false,
  ) {
    this.counts = new Layer(COUNTS_LAYER, log, 8 * COUNTS_PER_CONTAINER);
    this.layers = [this.counts];
  }

  stack(name: string): Stack {
    return this.custom(name, 'stack', (storage) => new Stack(storage));
  }

  trail(name: string): Trail {
    return this.custom(name, 'stack', (storage) => new Trail(storage));
  }

  queue(name: string): Queue {
    return this.custom(name, 'queue', (storage) => new Queue(storage));
  }

  bag(name: string): Bag {
    return this.custom(name, 'bag', (storage) => new Bag(storage));
  }

  heap(name: string): Heap {
    return this.custom(name, 'heap', (storage) => new Heap(storage));
  }

  set(name: string): CellSet {
    return this.custom(name, 'set', (storage) => new CellSet(storage, this.isListed(name)));
  }

  regions(name: string): Regions {
    return this.custom(name, 'disjoint-sets', (storage) => new Regions(storage));
  }

  numbers(name: string): Numbers {
    return this.custom(name, 'numbers', (storage) => new Numbers(storage));
  }

  variable(name: string): Variable {
    return this.custom(name, 'numbers', (storage) => new Variable(storage));
  }

  tree(name: string): Tree {
    return this.custom(name, 'tree', (storage) => new Tree(storage));
  }

  searchTree(name: string): SearchTree {
    return this.custom(name, 'tree', (storage) => new SearchTree(storage));
  }

  /** For a container that needs more to be built, or does more than the plain one of its kind. */
  custom<Container>(name: string, kind: ContainerKind, build: (storage: Storage) => Container): Container {
    const { declarations, layers, log, counts, cellCount } = this;
    if (declarations.length === MOST_CONTAINERS) refuse('tooManyContainers', MOST_CONTAINERS);
    const firstCount = COUNTS_PER_CONTAINER * declarations.length;
    const ids: { [Use in LayerUse]?: number } = {};
    const add = <Words extends Layer | Int32Array>(use: LayerUse, words: Words): Words => {
      ids[use] = layers.push(words) - 1;
      return words;
    };
    const layer = (use: LayerUse, length: number): Layer => add(use, new Layer(layers.length, log, length));
    counts.reach(firstCount + COUNTS_PER_CONTAINER - 1);
    declarations.push({ name, kind, counts: firstCount, layers: ids });
    const container = build({
      cellCount,
      counts: new Counts(log && counts, firstCount),
      layer,
      layerToShow: (use, length) => log && layer(use, length),
      showFixed: (use, words) => void add(use, words),
    });
    this.newest.set(name, container);
    return container;
  }

  /** 0 if there is no such container yet, or it has no size. */
  sizeOf(name: string): number {
    return (this.newest.get(name) as { size?: number } | undefined)?.size ?? 0;
  }
}
