const FILES = import.meta.glob<string>('../../../lessons/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The text of each built-in lesson, by id. A file's name is its place in the list and its id. */
export const BUILT_IN: ReadonlyMap<string, string> = new Map(
  Object.keys(FILES)
    .sort()
    .map((path) => [path.replace(/^.*\/\d+-|\.txt$/g, ''), FILES[path]]),
);
