import { expect, test } from 'vitest';
import { packMaze } from '../../src/formats/json/packed.ts';
import { Random } from '../../src/maze/random.ts';
import { blankMaze } from '../../src/maze/reshape.ts';
import { IS_LONG } from '../support/long-form.ts';
import { difference, dragThrough, linkKey, picture, settle, timeline, useBrowser } from './harness.ts';

const open = useBrowser({ moves: true });

const KEYS =
  'Space ArrowLeft ArrowRight ArrowUp ArrowDown Shift+ArrowRight Shift+ArrowDown Home End [ ] r n f + - 1 2 3 4 s g h q c j t , . ? Tab Enter Escape Escape Control+z Control+y Control+s Control+p'.split(
    ' ',
  );
const SCREENS = [
  [1280, 720],
  [390, 844],
  [844, 390],
  [900, 900],
  [1440, 860],
];
/** Left alone: what deletes on purpose, leaves the page, or only takes long. */
const SPARED = /^(Delete|Open$|Outline from|Download|Run on|Language|Width|Height|Rings)/;

/** Clicks the visible control that a number from 0 to 1 picks, or moves it to what another picks. */
async function useControl(page, which, where) {
  const spot = await page.evaluate(
    ([which, where, spared]) => {
      const controls = [
        ...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button, select, input'),
      ].filter((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return (
          isOnTop &&
          control.type !== 'color' &&
          !new RegExp(spared).test(control.ariaLabel ?? control.textContent)
        );
      });
      const control = controls[Math.floor(which * controls.length)];
      // A dialog can be scrolled so that none shows.
      if (!control) return null;
      if (control.tagName !== 'SELECT') return control.getBoundingClientRect().toJSON();
      control.selectedIndex = Math.floor(where * control.length);
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
      return null;
    },
    [which, where, SPARED.source],
  );
  if (spot) await page.mouse.click(spot.x + spot.width * (0.15 + 0.7 * where), spot.y + spot.height / 2);
}

const storedDrawings = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('mazescope.drawing.'))
      .map(([key, entry]) => [key, JSON.parse(entry).maze]),
  );

test.each((process.env.STORM_SEEDS ?? 'gale').split(' '))(
  'a storm of input, "%s", breaks nothing and loses nothing',
  async (seed) => {
    const random = new Random(seed);
    const pick = (items) => items[random.below(items.length)];
    const page = await open(
      `mode=edit&seed=a&width=12&height=9&maze=${packMaze(blankMaze('blocks', 'square', 12, 9))}`,
    );
    page.on('filechooser', () => {});
    const somewhere = async () => {
      const { x, y, width, height } = await page.locator('.stage').boundingBox();
      return { x: x + random.fraction() * width, y: y + random.fraction() * height };
    };
    const stroke = async () => dragThrough(page, await somewhere(), await somewhere(), await somewhere());
    const gusts = [
      () => useControl(page, random.fraction(), random.fraction()),
      () => useControl(page, random.fraction(), random.fraction()),
      () => page.keyboard.press(pick(KEYS)),
      () => page.keyboard.press(pick(KEYS)),
      stroke,
      stroke,
      async () => page.mouse.click(...Object.values(await somewhere())),
      () => page.mouse.wheel(0, random.below(800) - 400),
      () =>
        page.evaluate(
          (i) => document.querySelector('dialog[open]') ?? document.querySelectorAll('[role=tab]')[i].click(),
          pick([0, 1, 1, 2, 3]),
        ),
      () =>
        random.chance(0.4) && page.setViewportSize((([width, height]) => ({ width, height }))(pick(SCREENS))),
    ];

    // One drawing is finished before the storm, so that there is always one to lose.
    for (const key of ['ArrowRight', 'ArrowDown', 'Space', 'n']) await page.keyboard.press(key);
    const finished = await storedDrawings(page);
    expect(finished).toHaveLength(1);
    let known = [];
    for (let round = 0; round < (IS_LONG ? 3 : 2); round++) {
      for (let gust = 0; gust < 90; gust++) {
        await pick(gusts)();
        await page.locator('body:not([aria-busy=true])').waitFor();
      }
      const stored = await storedDrawings(page);
      expect(stored.map(([key]) => key)).toEqual(expect.arrayContaining(known));
      known = stored.map(([key]) => key);

      // At rest, the picture must be the one that a fresh page makes of the same link.
      await page.evaluate(() => document.querySelector('dialog[open]')?.close());
      await page.setViewportSize({ width: 1280, height: 760 });
      await page.getByRole('tab', { name: 'Watch' }).click();
      // The storm may have chosen an algorithm that does not suit the maze.
      const wayOut = page.locator('.overlay .link-button');
      for (let tries = 0; tries < 4; tries++) {
        await page.locator('body:not([aria-busy=true]) .timeline[aria-busy=false]').waitFor();
        if (await wayOut.isVisible()) await wayOut.click();
      }
      await page.locator('.stage canvas').focus();
      await page.keyboard.press('End');
      await page.evaluate(() => document.activeElement.blur());
      await page.mouse.move(0, 0);
      const follow = page.getByRole('checkbox', { name: 'Follow action', includeHidden: true }).first();
      await page.keyboard.press('Escape');
      await follow.evaluate((box) => box.checked && box.click());
      await settle(page);
      await page.keyboard.press('f');
      await expect.poll(() => linkKey(page, 'step')).toBe('end');
      // After a storm the address is written sparingly, so it may still hold the view from before the key.
      for (const key of ['follow', 'view']) await expect.poll(() => linkKey(page, key)).toBe(null);
      const [after, fresh] = [await picture(page), await open(new URL(page.url()).hash.slice(1))];
      expect(difference(after, await picture(fresh), 2)).toBe(0);
      await fresh.context().close();
    }
    const [[key]] = finished;
    expect(known).toContain(key);
  },
);

test.each((process.env.STORM_SEEDS ?? 'gale').split(' '))(
  'a storm of tweaks, "%s", always leaves what its link gives, and can all be undone',
  async (seed) => {
    const random = new Random(seed);
    const pick = (items) => items[random.below(items.length)];
    const page = await open('seed=a&width=10&height=7&loops=0.3&step=end');
    const first = await picture(page);
    const somewhere = async () => {
      const { x, y, width, height } = await page.locator('.stage').boundingBox();
      return {
        x: x + (0.15 + 0.7 * random.fraction()) * width,
        y: y + (0.1 + 0.8 * random.fraction()) * height,
      };
    };
    const one = async (parts) => pick([...(await parts.all()), undefined]);
    const seek = async () => {
      await timeline(page).fill(String(random.below(Number(await timeline(page).getAttribute('max')))));
      await settle(page);
    };
    const steer = async () => {
      await seek();
      for (let tries = 0; tries < 3; tries++) {
        const buttons = page.getByRole('group', { name: 'Choose next' }).getByRole('button');
        if ((await buttons.count()) > 0)
          await buttons.nth(random.below(await buttons.count())).dispatchEvent('click');
        else await page.getByRole('button', { name: 'Step forward' }).click();
        await settle(page);
      }
    };
    const dragEnd = async () => {
      const box = await (await one(page.getByRole('button', { name: /^(Start|Goal)$/ })))?.boundingBox();
      if (box)
        await dragThrough(
          page,
          { x: box.x + box.width / 2, y: box.y + box.height / 2 },
          await somewhere(),
          await somewhere(),
        );
    };
    const block = async () => {
      for (let clicks = 0; clicks < 3; clicks++) await page.mouse.click(...Object.values(await somewhere()));
      await page.keyboard.press('Escape');
    };
    const turn = () =>
      page.getByRole('slider', { name: pick(['Grain', 'Width']) }).press(pick(['ArrowLeft', 'ArrowRight']));
    const toEnd = () => page.getByRole('button', { name: 'Jump to the end' }).click();
    const reload = async () => {
      await page.reload();
      await page.locator('.panel .is-main').waitFor();
    };
    const undo = () => page.keyboard.press(pick(['Control+z', 'Control+z', 'Control+y']));
    const gusts = [
      steer,
      steer,
      dragEnd,
      dragEnd,
      block,
      block,
      turn,
      toEnd,
      toEnd,
      undo,
      () => random.chance(0.4) && reload(),
    ];

    const seen = new Set();
    const atRest = async () => {
      await toEnd();
      await page.mouse.move(0, 0);
      await page.keyboard.press('f');
      await expect.poll(() => linkKey(page, 'step')).toBe('end');
      await expect.poll(() => linkKey(page, 'view')).toBe(null);
      await page.locator('.readout').waitFor({ state: 'detached' });
      return picture(page);
    };
    for (let round = 0; round < (IS_LONG ? 3 : 2); round++) {
      for (let gust = 0; gust < 22; gust++) {
        await pick(gusts)();
        await settle(page);
        for (const key of new URLSearchParams(new URL(page.url()).hash).keys()) seen.add(key);
      }
      const [after, fresh] = [await atRest(), await open(new URL(page.url()).hash.slice(1))];
      expect(difference(after, await picture(fresh), 2)).toBe(0);
      await fresh.context().close();
    }
    expect([seen.has('edits'), seen.has('picks') || seen.has('turns')]).toEqual([true, true]);
    for (let presses = 0; presses < 140; presses++) await page.keyboard.press('Control+z');
    expect(difference(await atRest(), first, 2)).toBe(0);
  },
);
