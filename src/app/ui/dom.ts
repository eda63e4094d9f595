/** Makes an element for code that works outside the views: a canvas, a download link, a field of the panel. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], 'style'>> = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/** A `ref` that fills a view's empty element with one that other code has made, such as a canvas or the editor. */
export const holding =
  (content: Element | undefined) =>
  (box: Element | null): void => {
    if (box && box.firstChild !== content) box.replaceChildren(...(content ? [content] : []));
  };

export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ');
