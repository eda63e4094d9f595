import type { Maze } from '../maze/maze.ts';
import { refuse } from '../messages/message.ts';
import type { ChangeLog } from './change-log.ts';
import type { Count } from './count.ts';
import type { Declaration, LayerUse } from './declaration.ts';
import { Layer } from './layer.ts';
import type { ContainerClass } from './storage.ts';
import type { ContainerView } from './view.ts';

const MOST_CONTAINERS = 1000;

/** The containers that an algorithm keeps: the class of each, under the name that its code and its display use. */
export type Keeps = Readonly<Record<string, ContainerClass>>;

/** The containers themselves, as the algorithm works with them. */
export type Kept<Table extends Keeps> = { readonly [Name in keyof Table]: InstanceType<Table[Name]> };

/** The part of each container that its view has too, so that one function can read either. */
export type Readable<Table extends Keeps> = {
  readonly [Name in keyof Table]: Pick<ContainerView, keyof Kept<Table>[Name] & keyof ContainerView>;
};

/** Returns the log for a layer, or undefined if the layer's changes are not wanted. */
export type LogSource = (container: string, use: LayerUse) => ChangeLog | undefined;

/** Makes the containers of one run. Each writes its changes to the logs that it is given; an algorithm cannot tell. */
export class Containers {
  readonly declarations: Declaration[] = [];
  /** Every container's layers, indexed by layer id. */
  readonly layers: Layer[] = [];
  private readonly newest = new Map<string, { readonly size?: number; readonly peak?: Count }>();

  constructor(
    private readonly maze: Maze,
    private readonly logFor?: LogSource,
  ) {}

  all<Table extends Keeps>(keeps: Table): Kept<Table> {
    const made = Object.entries(keeps).map(([name, Container]) => [name, this.one(name, Container)]);
    return Object.fromEntries(made);
  }

  one<Container extends object>(name: string, Class: ContainerClass<Container>): Container {
    const { declarations, layers, maze } = this;
    if (declarations.length === MOST_CONTAINERS) refuse('tooManyContainers', MOST_CONTAINERS);
    const ids: { [Use in LayerUse]?: number } = {};
    const add = (use: LayerUse, length: number, log: ChangeLog | undefined): Layer => {
      ids[use] = layers.length;
      layers.push(new Layer(length, log));
      return layers[layers.length - 1];
    };
    declarations.push({ name, kind: Class.kind, layers: ids });
    const container = new Class({
      maze,
      layer: (use, length) => add(use, length, this.logFor?.(name, use)),
      layerToShow: (use, length) => {
        const log = this.logFor?.(name, use);
        return log && add(use, length, log);
      },
      fixedLayer: (use) => add(use, 0, undefined),
    });
    this.newest.set(name, container);
    return container;
  }

  /** The size of the named container; 0 if there is no such container yet, or it has no size. */
  sizeOf(name: string): number {
    return this.newest.get(name)?.size ?? 0;
  }

  /** The most entries that a list has held; 0 for any other container. */
  peakOf(name: string): number {
    return this.newest.get(name)?.peak?.value ?? 0;
  }
}
