import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLesson, wordsIn } from '../../src/app/lessons/lesson-file.ts';
import { generate } from '../../src/index.ts';
import {
  ANY_SURFACE,
  copiedHash,
  linkKey,
  locateMaze,
  openFile,
  PHONE,
  press,
  sentence,
  settle,
  stepOf,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE, moves: true });
const STILL = { reducedMotion: 'reduce' };
const lesson = (page) => page.getByRole('region', { name: 'Lesson', exact: true });
const said = (page) => page.locator('.lesson-words').innerText();
const strip = (page) => page.getByRole('region', { name: 'Predict' });
const asked = (page) => strip(page).getByRole('button', { name: /^A\b/ }).waitFor();
const editor = (page) => page.getByRole('textbox', { name: 'Program' });
const fileOf = (text) => ({ name: 'lesson.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

/** With its first option. */
async function answer(page) {
  await asked(page);
  const question = `${await stepOf(page)} ${await sentence(page)}`;
  await page.keyboard.press('a');
  if (question.includes('Choose all')) await page.keyboard.press('Enter');
  await strip(page).locator('strong:not(:empty)').waitFor();
  return question;
}

const takeLast = (page) =>
  page.getByRole('group', { name: 'Choose next' }).getByRole('button').last().click();
const CHANGES = {
  weight: (page) => page.getByRole('slider', { name: 'Weight' }).press('End'),
  edits: (page) => page.getByRole('button', { name: 'Goal', exact: true }).press('ArrowUp'),
  picks: takeLast,
  turns: takeLast,
};

const MENDS = [
  ['    return false;', '    route.pop();\n    return false;'],
  ['queue.pop()', 'queue.shift()'],
];

test.each(readdirSync('lessons'))('%s can be taken to its end, with every task done', async (name) => {
  const { beats } = readLesson(readFileSync(`lessons/${name}`, 'utf8'));
  const page = await open(
    `lesson=${name.replace(/^\d+-|\.txt$/g, '')}&seed=mine&width=5&height=5&step=3`,
    STILL,
  );
  for (const [index, { words, task, program }] of beats.entries()) {
    await expect.poll(() => said(page)).toBe(wordsIn(words, 'en'));
    await settle(page);
    const next = lesson(page).getByRole('button', { name: index === beats.length - 1 ? 'Finish' : 'Next' });
    expect(await next.getAttribute('class')).toBe(task ? '' : 'is-primary');
    if (task?.kind === 'choose')
      await press(page, wordsIn(task.options.find(({ isRight }) => isRight).words, 'en'));
    if (task?.kind === 'change') await CHANGES[task.key](page);
    if (task?.kind === 'reach') await press(page, 'Jump to the end');
    for (let i = 0; task?.kind === 'predict' && i < task.count; i++) {
      if (i > 0) await press(page, 'Go on');
      await answer(page);
    }
    if (task?.grade === 'right')
      await editor(page).fill(MENDS.reduce((source, mend) => source.replace(...mend), program));
    if (task?.kind === 'verdict') await press(page, 'Run');
    await expect.poll(() => next.getAttribute('class')).toBe('is-primary');
    await next.click();
  }
  await expect.poll(() => stepOf(page)).toBe(3);
  expect([await lesson(page).count(), await linkKey(page, 'seed'), await linkKey(page, 'lesson')]).toEqual([
    0,
    'mine',
    null,
  ]);
});

test('Back, a reload and leaving keep the user’s own maze and program, and what was typed in the lesson', async () => {
  const page = await open('mode=code&width=5&height=4&seed=mine', STILL);
  await editor(page).fill('print("mine")');
  await openFile(page, fileOf('#####\n#S.G#\n#####\n'));
  await expect.poll(() => linkKey(page, 'maze')).not.toBeNull();
  const storage = () => page.evaluate(() => Object.values(localStorage).sort());
  const [maze, stored] = [await linkKey(page, 'maze'), await storage()];
  await press(page, 'Lessons');
  await page.getByRole('link', { name: 'Find the bug' }).click();
  await expect.poll(() => editor(page).innerText()).toContain('explore');
  await editor(page).fill('// scribble');
  await page.keyboard.press('Escape');
  await press(page, 'Next');
  await press(page, 'Next');
  await page.reload();
  await expect.poll(() => said(page)).toContain('Each push');
  await expect.poll(() => editor(page).innerText()).toBe('// scribble');
  await page.goBack();
  await expect.poll(() => said(page)).toContain('impossible move');
  await settle(page);
  expect(await editor(page).innerText()).toBe('// scribble');
  await press(page, 'Restore the original');
  await expect.poll(() => editor(page).innerText()).toContain('explore');
  await press(page, 'Leave the lesson');
  await expect.poll(() => editor(page).innerText()).toBe('print("mine")');
  const isTyped = (entry) => entry.includes('// scribble');
  expect([await linkKey(page, 'maze'), (await storage()).filter((entry) => !isTyped(entry))]).toEqual([
    maze,
    stored,
  ]);
  await press(page, 'Open it');
  await expect.poll(() => editor(page).innerText()).toBe('// scribble');
});

test('a teacher’s lesson opens as a file, stays text, and travels in a link', async () => {
  const page = await open('seed=a&width=5&height=4', STILL);
  await openFile(page, fileOf('lesson: Mine\nsay: One\nlnk: seed=b\n'));
  await page.getByText(/Line 3.*"lnk: seed=b"/).waitFor();
  await openFile(
    page,
    fileOf('lesson: Mine\nsay: <img src=x> One\nlink: width=4&height=3&step=7\nsay: Two\n'),
  );
  await expect.poll(() => said(page)).toBe('<img src=x> One');
  const other = await open(await copiedHash(page), STILL);
  await expect.poll(async () => [await said(other), await stepOf(other)]).toEqual(['<img src=x> One', 7]);
  await other.keyboard.press('PageDown');
  await expect.poll(() => said(other)).toBe('Two');
});

test('an unknown lesson is named, and the page goes on', async () => {
  const page = await open('lesson=cooking&seed=a&width=5&height=4');
  await page.getByText(/lesson must be one of first-minute.*"cooking"/).waitFor();
  expect(await linkKey(page, 'lesson')).toBeNull();
});

test('only a first visit is invited, beside the maze, which plays on', async () => {
  const page = await open('', PHONE);
  const invitation = page.getByRole('link', { name: 'New here?' });
  const [link, stage] = [await invitation.boundingBox(), await page.locator('.stage').boundingBox()];
  expect(link.y + link.height).toBeLessThanOrEqual(stage.y);
  await expect.poll(() => stepOf(page)).toBeGreaterThan(1);
  const again = await open('', { context: page.context() });
  expect(await again.getByRole('link', { name: 'New here?' }).count()).toBe(0);
});

test('ten questions end in a score, and its link asks the same ten', async () => {
  const takeRound = async (page) => {
    const questions = [];
    for (let i = 0; i < 10; i++) {
      questions.push(await answer(page));
      await page.keyboard.press('Enter');
    }
    await strip(page)
      .getByText(/You got \d+ of 10/)
      .waitFor();
    return questions;
  };
  const page = await open('width=12&height=8&seed=a&solver=astar&loops=0.5&step=end', STILL);
  await page.getByRole('switch', { name: 'Predict' }).check();
  const questions = await takeRound(page);
  await press(page, 'Copy a link to these 10');
  await page.getByText('Link copied').waitFor();
  const hash = new URL(await page.evaluate(() => navigator.clipboard.readText())).hash.slice(1);
  expect([new Set(questions).size, await takeRound(await open(hash, STILL))]).toEqual([10, questions]);
});

test('play stops by itself at a question, and a finger answers it in the picture', async () => {
  const recipe = { width: 6, height: 4, seed: 's20' };
  const page = await open(`lesson=first-minute&beat=7`, PHONE);
  await asked(page);
  const { grid } = generate(recipe);
  const { x, y } = (await locateMaze(page, grid))(grid.center(grid.cellAt(1, 1)));
  await page.touchscreen.tap(x, y);
  await strip(page).getByText('(1, 1) is older: 1 came after it, and (1, 2) is the newest.').waitFor();

  const playing = await open(`${new URLSearchParams(recipe)}&generator=kruskal&predict=1&speed=30`);
  await answer(playing);
  await press(playing, 'Go on');
  await asked(playing);
  expect(await sentence(playing)).toContain('Can the marked wall be removed?');
});

test('presenting shows large words and no settings, and a clicker steps through it', async () => {
  const page = await open('width=6&height=4&seed=s20&step=70');
  await press(page, 'Present');
  const sizeOf = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((each) => Number.parseFloat(getComputedStyle(each).fontSize));
  expect([await sizeOf('.sentence'), await sizeOf('.code button')].map(Math.floor)).toEqual([28, 20]);
  expect([
    await page.locator('.panel').isVisible(),
    await page.evaluate(() => document.fullscreenElement !== null),
  ]).toEqual([false, true]);
  for (const [key, step] of [
    ['PageDown', 78],
    ['PageDown', 80],
    ['PageUp', 78],
  ]) {
    await page.keyboard.press(key);
    await expect.poll(() => stepOf(page)).toBe(step);
  }
  await page.keyboard.press('Escape');
  await page.locator('.panel').waitFor();
});

test('an embed has the parts that it names, and keeps its maze', async () => {
  const page = await open('embed=1&pseudocode=1&legend=1&width=6&height=4&seed=a&step=5', {
    viewport: { width: 720, height: 520 },
  });
  const parts = [
    page.getByRole('list', { name: 'Pseudocode' }),
    page.locator('.legend'),
    page.locator('.panel'),
  ];
  expect(await Promise.all(parts.map((part) => part.isVisible()))).toEqual([true, true, false]);
  await page.keyboard.press('n');
  await page.evaluate(() => {
    const data = new DataTransfer();
    data.setData('text/plain', '#####\n#S.G#\n#####');
    dispatchEvent(new ClipboardEvent('paste', { clipboardData: data }));
    dispatchEvent(new DragEvent('drop', { dataTransfer: data }));
  });
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => linkKey(page, 'step')).toBe('6');
  await settle(page);
  expect([await linkKey(page, 'seed'), await linkKey(page, 'maze')]).toEqual(['a', null]);
});

test('the beat after a prediction stops where it says', async () => {
  const page = await open('lesson=bias&beat=3');
  await answer(page);
  await press(page, 'Next');
  await expect.poll(() => stepOf(page)).toBeGreaterThan(30);
  await settle(page);
  expect(await stepOf(page)).toBe(69);
});

test('so does the beat before it, after Back', async () => {
  const page = await open('lesson=first-minute&beat=7');
  await asked(page);
  await press(page, 'Back');
  await expect.poll(() => said(page)).toContain('Now a walker');
  for (let doublings = 0; doublings < 5; doublings++) await page.keyboard.press('ArrowUp');
  await settle(page);
  expect(await stepOf(page)).toBe(77);
});

test('a round of questions goes on after a reload, and begins anew with the switch', async () => {
  const page = await open('width=12&height=8&seed=a&predict=1', STILL);
  const state = async () => [await stepOf(page), await strip(page).innerHTML()];
  await answer(page);
  await press(page, 'Go on');
  await answer(page);
  await settle(page);
  const before = await state();
  await page.reload();
  await expect.poll(state).toEqual(before);
  await page.getByRole('switch', { name: 'Predict' }).uncheck();
  await page.getByRole('switch', { name: 'Predict' }).check();
  await strip(page).getByText('Question 1 of 10').waitFor();
});

test('on a projector, every mode has large words, and a lesson’s program is whole', async () => {
  const page = await open('present=1&lesson=find-the-bug&beat=6', {
    ...STILL,
    viewport: { width: 1920, height: 1080 },
  });
  const overflowOf = (selector) =>
    page
      .locator(selector)
      .evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
  await press(page, 'Run');
  await page.locator('.verdict[data-grade=legal]').waitFor();
  expect([...(await overflowOf('.cm-scroller')), ...(await overflowOf('aside'))]).toEqual([0, 0, 0, 0]);
  for (const mode of ['compare', 'edit', 'play']) {
    await page.evaluate(
      (hash) => location.assign(hash),
      `#present=1&mode=${mode}&width=9&height=6&seed=a&step=end`,
    );
    await page.waitForFunction(() => location.hash.includes('generator='));
    await settle(page);
    const smallest = await page.evaluate(() =>
      Math.min(
        ...[...document.querySelectorAll('main *, aside *')]
          .filter((part) => part.checkVisibility() && part.firstChild?.nodeValue && !part.closest('.unseen'))
          .map((part) => Number.parseFloat(getComputedStyle(part).fontSize) * part.currentCSSZoom),
      ),
    );
    expect(smallest, mode).toBeGreaterThan(17);
  }
});

test('a long sentence is set smaller rather than cut off', async () => {
  const page = await open('present=1&solver=astar&width=6&height=4&seed=a&step=72', {
    ...STILL,
    viewport: { width: 1920, height: 1080 },
  });
  const line = page.locator('.sentence');
  await line.evaluate((box) => Object.assign(box.style, { maxWidth: '400px' }));
  await expect.poll(() => line.evaluate((box) => box.style.fontSize)).not.toBe('');
  const [box, words] = [await line.boundingBox(), await line.locator('span').boundingBox()];
  expect(words.y + words.height).toBeLessThanOrEqual(box.y + box.height + 3);
});

test.each([
  'lesson=find-the-bug&beat=2',
  'lesson=stack-or-queue&beat=2',
  'embed=1&pseudocode=1&legend=1&predict=1&step=9',
])('on a short phone, %s leaves the picture its room', async (hash) => {
  const page = await open(hash, { ...PHONE, ...STILL, viewport: { width: 360, height: 560 } });
  await settle(page);
  expect((await page.locator('.stage canvas').boundingBox()).height).toBeGreaterThanOrEqual(190);
});

test('the Play button goes no further than a question that is open', async () => {
  const page = await open('solver=astar&width=12&height=8&seed=a&step=0&predict=1&speed=1000');
  await page.getByText('Question 1 of 10').waitFor();
  await settle(page);
  const asked = await stepOf(page);
  await page.locator('.transport').getByRole('button', { name: 'Play', exact: true }).click();
  await settle(page);
  expect(await stepOf(page)).toBe(asked);
});
