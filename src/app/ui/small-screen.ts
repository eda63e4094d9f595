/** As in small-screens.css: where the side column is a sheet. */
const SMALL_SCREEN = matchMedia('(max-width: 860px), (max-height: 500px)');

/** Calls one of the two now, and again whenever the screen crosses that size. */
export function placeByScreen(onSmall: () => void, onLarge: () => void): void {
  const place = (): void => (SMALL_SCREEN.matches ? onSmall() : onLarge());
  SMALL_SCREEN.addEventListener('change', place);
  place();
}
