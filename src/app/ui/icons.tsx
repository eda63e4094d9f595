import type { VNode } from 'preact';
import { Button, type ButtonProps } from './buttons.tsx';
import { classes } from './dom.ts';

/** The icons' paths, on a 20 × 20 grid. A path that ends with "z" is filled. */
const PATHS = {
  play: 'M7 4.5v11l9-5.5z',
  pause: 'M6 5h2v10H6zM12 5h2v10h-2z',
  reverse: 'M13 5.5v9L5.5 10z',
  stepBack: 'M12 5l-5 5 5 5',
  stepForward: 'M8 5l5 5-5 5',
  leapBack: 'M10 5l-5 5 5 5M15.5 5l-5 5 5 5',
  leapForward: 'M10 5l5 5-5 5M4.5 5l5 5-5 5',
  toStart: 'M5 5v10M14.5 5l-5 5 5 5',
  toEnd: 'M15 5v10M5.5 5l5 5-5 5',
  zoomIn: 'M10 5v10M5 10h10',
  zoomOut: 'M5 10h10',
  fit: 'M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4',
  fold: 'M10 3l6 3.3v7.4L10 17l-6-3.3V6.3L10 3M4 6.3l6 3.4 6-3.4M10 9.7V17',
  unfold: 'M2 8h16v4H2V8M6 4h4v12H6V4M14 8v4',
  close: 'M5.5 5.5l9 9M14.5 5.5l-9 9',
  menu: 'M4 5.5h12M4 10h12M4 14.5h12',
  settings:
    'M3 6.5h7M14 6.5h3M3 13.5h3M10 13.5h7M14 6.5a2 2 0 11-4 0 2 2 0 014 0M10 13.5a2 2 0 11-4 0 2 2 0 014 0',
  pencil: 'M4 16l1-4 8-8 3 3-8 8zM11.5 5.5l3 3',
  trash: 'M4.5 6h11M8 6V4h4v2M6 6l.7 10h6.6L14 6',
  undo: 'M7.5 4.5L4 8l3.5 3.5M4 8h8a4 4 0 010 8H9',
  redo: 'M12.5 4.5L16 8l-3.5 3.5M16 8H8a4 4 0 000 8h3',
};

type Props = ButtonProps & {
  readonly icon: keyof typeof PATHS;
  readonly label: string;
  /** The shortcut, which the tooltip adds to the label. */
  readonly keys?: string;
  readonly class?: string;
};

export const IconButton = ({ icon, label, keys, children, ...rest }: Props): VNode => (
  <Button
    aria-label={label}
    title={keys ? `${label} (${keys})` : label}
    {...rest}
    class={classes('icon-button', rest.class)}
  >
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[icon]} fill={PATHS[icon].endsWith('z') ? 'currentColor' : 'none'} />
    </svg>
    {children}
  </Button>
);
