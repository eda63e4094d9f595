import type { ComponentChildren, VNode } from 'preact';

export const Table = ({
  titles,
  children,
}: {
  titles: readonly string[];
  children: ComponentChildren;
}): VNode => (
  <table>
    <thead>
      <tr>{titles.map((title) => (title ? <th scope="col">{title}</th> : <td />))}</tr>
    </thead>
    <tbody>{children}</tbody>
  </table>
);
