import type { VNode } from 'preact';
import type { Fill, SwatchName } from '../../algorithms/common/display.ts';
import { sumOf } from '../../algorithms/text/en-phrases.ts';
import { type Color, css, mix } from '../../views/colors/color.ts';
import { faintWall, lightsOf, type Palette } from '../../views/colors/palette.ts';
import { isDotted } from '../../views/maze/candidates.ts';
import { pebbleColor } from '../../views/maze/terrain.ts';
import type { Presenter } from '../../views/scene/presenter.ts';
import type { Scene } from '../../views/scene/scene.ts';
import { labelsOf } from '../text/algorithm-text.ts';
import { words } from '../text/words.ts';
import { currentPalette } from '../ui/theme.ts';
import { isInPicture } from './presence.ts';

type Form =
  | 'fill'
  | 'line'
  | 'thin'
  | 'wall'
  | 'disc'
  | 'stub'
  | 'ramp'
  | 'rimmed'
  | 'thread'
  | 'dots'
  | 'pebbles'
  | 'arrow'
  | 'outline'
  | 'number';

/** A swatch is a small picture in a legend. A second color is what the first lies on, and more make stripes. */
type Swatch = readonly [form: Form, ...colors: Color[]];

const someHeat = ({ heat }: Palette): Color[] =>
  [0.1, 0.5, 0.9].map((share) => heat[Math.floor(share * heat.length)]);

function swatchFor(name: SwatchName, palette: Palette, { lighting }: Scene): Swatch {
  const { accent, floor } = palette;
  const [, , soft] = lightsOf(palette);
  const drawn: Record<Exclude<SwatchName, Fill>, Swatch> = {
    picked: ['fill', accent],
    beside: ['fill', palette.beside],
    regions: ['fill', ...palette.regions.slice(0, 3)],
    wallInPlay: ['wall', palette.wallInPlay],
    candidate: ['outline', palette.candidate],
    loop: ['dots', palette.candidate],
    dropped: ['dots', accent],
    untried: ['stub', palette.crossroad],
    others: ['number', palette.text],
    setting: ['fill', mix(floor, soft.color, soft.share)],
    walker: ['disc', palette.walker],
    arrow: ['arrow', palette.neighbor],
    levels: ['ramp', ...palette.heat],
    rock: ['fill', palette.block],
    route: lighting?.flood
      ? [palette.isDark || palette.look === 'corridors' ? 'line' : 'rimmed', palette.floodRoute]
      : ['line', accent],
    ring: ['disc', palette.crossroad],
    branch: ['thin', palette.branch],
    oneDot: ['disc', palette.crossroad],
    twoDots: ['dots', palette.wallInPlay],
    knownWall: ['wall', palette.wall],
    unknownWall: ['wall', faintWall(palette)],
  };
  if (name === 'visited' && lighting?.hasHeatMap) return ['fill', ...someHeat(palette)];
  const isFill = (each: SwatchName): each is Fill => !(each in drawn);
  if (name === 'abandoned' && (palette.look === 'corridors' || lighting?.flood))
    return lighting?.flood
      ? ['thread', mix(palette.heat[60], 0xffffff, 0.4), palette.heat[60]]
      : ['thread', palette.thread, palette.marks.abandoned];
  return isFill(name) ? ['fill', palette.marks[name]] : drawn[name];
}

export function SwatchView({ swatch: [form, ...colors] }: { swatch: Swatch }): VNode {
  const stripes = colors.map(
    (color, i) => `${css(color)} ${(100 * i) / colors.length}% ${(100 * (i + 1)) / colors.length}%`,
  );
  const backgroundImage = colors.length > 2 ? `linear-gradient(90deg, ${stripes.join()})` : undefined;
  return (
    <span
      class={`swatch is-${form}`}
      style={{ '--floor': css(colors[1] ?? currentPalette().floor), color: css(colors[0]), backgroundImage }}
    />
  );
}

export const LegendItem = ({ label, swatch }: { label: string; swatch: Swatch }): VNode => (
  <li class="row">
    <SwatchView swatch={swatch} />
    {label}
  </li>
);

/** A run, and its scene as it is drawn. */
interface Shown {
  readonly presenter: Presenter;
  readonly scene: Scene;
}

/** Lists what the runs' pictures have in them. A color means the same in each. */
export function RunLegend({ shown }: { shown: readonly Shown[] }): VNode {
  const palette = currentPalette();
  const text = words.explainer;
  const swatches = new Map<string, Swatch>();
  for (const { presenter, scene } of shown) {
    const { replay, recording } = presenter;
    const { flood, hasHeatMap, unseenShade } = scene.lighting ?? {};
    const { legend } = labelsOf(recording.job);
    const entries = Object.entries(replay.display.legend).filter(([, name]) => isInPicture(name, scene));
    for (const [label, name] of entries)
      swatches.set(legend[label] ?? label, swatchFor(name, palette, scene));
    if (recording.job.kind === 'solve' && replay.maze.costs)
      swatches.set(text.roughGround, ['pebbles', pebbleColor(palette), palette.roughest]);
    if (flood || hasHeatMap) swatches.set(text.heat, ['ramp', ...palette.heat]);
    if (flood && unseenShade)
      swatches.set(text.unseen, [
        'fill',
        ...someHeat(palette).map((color) => mix(color, palette.background, unseenShade)),
      ]);
  }
  return (
    <>
      {[...swatches].map(([label, swatch]) => (
        <LegendItem label={label} swatch={swatch} />
      ))}
    </>
  );
}

/** Lists what only a single run's picture has room for: what can come next, and the numbers in cells. */
export function DetailLegend({ presenter, scene }: Shown): VNode {
  const { display, moment } = presenter.replay;
  const { ahead, run, pace, sharedWalls } = scene;
  const [value] = Object.keys(display.values ?? {});
  const { weight }: { weight?: number } = moment.dials;
  const { candidate, wallInPlay } = currentPalette();
  const { choice, cells } = ahead ?? {};
  const next: Swatch | undefined =
    choice && isDotted(choice)
      ? ['dots', candidate]
      : choice?.of === 'walls'
        ? ['wall', wallInPlay]
        : (choice && !choice.of) || cells
          ? ['outline', candidate]
          : undefined;
  return (
    <>
      {next && !sharedWalls?.length && <LegendItem label={words.explainer.candidate} swatch={next} />}
      {value && run && pace !== 'fast' && (
        <li class="row">
          <strong aria-hidden="true">12</strong>
          {value === 'f' ? `f = ${sumOf('g', 'h', weight)}` : words.explainer.valueKeys[value]}
        </li>
      )}
    </>
  );
}
