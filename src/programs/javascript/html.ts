// The little that is needed of a page: its scripts, and the attributes of its controls. A worker has no parser of HTML.

export interface Tag {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  /** The text that follows the tag, such as a button's label. */
  readonly text: string;
}

const blanked = (text: string): string => text.replace(/[^\n]/g, ' ');
const withoutComments = (html: string): string => html.replace(/<!--[\s\S]*?-->/g, blanked);

export const tagsOf = (html: string): Tag[] =>
  [...withoutComments(html).matchAll(/<(\w+)((?:"[^"]*"|'[^']*'|[^<>"'])*)>([^<]*)/g)].map(
    ([, name, rest, text]) => ({
      name: name.toLowerCase(),
      text: text.trim(),
      attributes: Object.fromEntries(
        [...rest.matchAll(/([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/g)].map(([, key, ...values]) => [
          key.toLowerCase(),
          values.join(''),
        ]),
      ),
    }),
  );

/** The page with all but its own scripts blanked out, so that their lines keep their numbers. */
export const scriptsIn = (html: string): string =>
  withoutComments(html)
    .split(/(<script\b[^>]*>)([\s\S]*?)(?=<\/script)/i)
    .map((part, at, parts) =>
      at % 3 === 2 && !/json|template|importmap/i.test(parts[at - 1]) ? part : blanked(part),
    )
    .join('');
