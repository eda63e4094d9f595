import type { Fill, SwatchName } from '../../algorithms/common/display.ts';
import type { Scene } from '../../views/scene/scene.ts';

/** Tells whether what a swatch stands for is in a scene, so that the legend lists nothing else. */
export function isInPicture(name: SwatchName, scene: Scene): boolean {
  const { run, board, focus, reasons, record, lighting, sharedWalls } = scene;
  if (name === 'route') return board.route.length > 1 && !scene.hidesRoute;
  if (!run) return name === 'abandoned' && Boolean(lighting?.flood);
  const isLit = Boolean(lighting?.spotlight);
  const isWallStep = record?.type === 'wall-keep' || record?.type === 'wall-addition';
  const sizeOf = (fill: Fill): number =>
    run.containers.reduce(
      (sum, view) => sum + (run.display.styles[view.name]?.fill === fill ? view.size : 0),
      0,
    );
  switch (name) {
    case 'picked':
    case 'setting':
      return isLit && Boolean(focus?.cells.length);
    case 'beside':
      return isLit && Boolean(focus?.beside?.length);
    case 'others':
      return isLit && scene.pace === 'still' && Boolean(focus?.others?.length);
    case 'wallInPlay':
      return isWallStep || Boolean(sharedWalls?.length);
    case 'loop':
    case 'dropped':
      return reasons?.[name] !== undefined;
    case 'regions':
      return run.drawnAs('tints').some(({ size }) => size < run.maze.cellCount);
    case 'ring':
    case 'untried':
      return run.drawnAs('rings').some(({ size }) => size > 0);
    case 'rock':
      return run.drawnAs('rock').some(({ size }) => size > 0);
    case 'branch':
      return scene.pace !== 'fast';
    case 'abandoned':
      return sizeOf(name) > sizeOf('trail');
    case 'carved':
    case 'frontier':
    case 'visited':
    case 'backFrontier':
    case 'backVisited':
    case 'filled':
    case 'glanced':
      return sizeOf(name) > 0;
    default:
      return true;
  }
}
