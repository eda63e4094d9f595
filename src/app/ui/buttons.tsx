import type { ComponentProps, VNode } from 'preact';

export type ButtonProps = Omit<ComponentProps<'button'>, 'role'>;

export const Button = (props: ButtonProps): VNode => <button type="button" {...props} />;

export interface Action {
  readonly label: string;
  run(): void;
}

export const ActionLink = ({ label, run }: Action): VNode => (
  <Button class="link-button" onClick={() => run()}>
    {label}
  </Button>
);

export const ChoiceButton = ({
  name,
  about,
  children,
  ...rest
}: ButtonProps & { name: string; about: string }): VNode => (
  <Button class="choice" {...rest}>
    <strong>{name}</strong>
    <span class="small">{about}</span>
    {children}
  </Button>
);

interface SegmentedProps<Value extends string> {
  readonly label: string;
  readonly names: Readonly<Record<Value, string>>;
  readonly chosen: Value;
  choose(value: Value): void;
  /** Whether the keys 1, 2, 3… choose too, which the tooltips then say. */
  readonly hasNumberKeys?: boolean;
}

export const Segmented = <Value extends string>({
  label,
  names,
  chosen,
  choose,
  hasNumberKeys,
}: SegmentedProps<Value>): VNode => (
  <div class="segmented" role="group" aria-label={label}>
    {(Object.keys(names) as Value[]).map((value, i) => (
      <Button
        aria-pressed={value === chosen}
        title={hasNumberKeys ? `${names[value]} (${i + 1})` : undefined}
        onClick={() => choose(value)}
      >
        {names[value]}
      </Button>
    ))}
  </div>
);
