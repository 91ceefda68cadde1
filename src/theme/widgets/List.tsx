import { useId, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { classes } from '../dom/classes.ts';
import { indexAfterKey } from '../dom/keys.ts';
import { useValue, type Choice, type ChoiceProps } from './choice.ts';

export interface ListProps<Value extends string> extends ChoiceProps<Value> {
  /** What can be chosen. An icon stands before its label. */
  options: readonly (Choice<Value> & { icon?: ReactNode })[];
  /** Called for a double-click or Enter on a row. */
  onActivate?: (value: Value) => void;
  /** Lets one tap of a finger activate a row. */
  activateOnTap?: boolean;
  /** For the list's size. If it lays the rows out as a grid, all four arrow keys work. */
  className?: string;
  /** Makes it the first stop of its window or dialog. */
  'data-autofocus'?: true;
}

/** A scrolling list with one selected row. Typing a letter goes to the next row that begins with it. */
export function List<Value extends string>(props: ListProps<Value>): ReactNode {
  const { label, options, onActivate, activateOnTap, className } = props;
  const [chosen, choose] = useValue(props, undefined);
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const isTouched = useRef(false);
  const index = options.findIndex((option) => option.value === chosen);

  // Not scrollIntoView, which would scroll the host's page as well.
  useLayoutEffect(() => {
    const box = list.current;
    const row = box?.children[index];
    if (!box || !(row instanceof HTMLElement)) return;
    const lowest = row.offsetTop + row.offsetHeight - box.clientHeight;
    box.scrollTop = Math.max(lowest, Math.min(box.scrollTop, row.offsetTop));
  }, [index]);

  function handleKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const enabled = options.filter((option) => !option.disabled);
    const at = enabled.findIndex((option) => option.value === chosen);
    const next =
      event.key.length === 1
        ? [...enabled.slice(at + 1), ...enabled].find((option) =>
            option.label.toLowerCase().startsWith(event.key.toLowerCase()),
          )
        : enabled[indexInGrid(event.key, at, enabled.length, columnsOf(list.current!)) ?? -1];
    if (next) choose(next.value);
    else if (event.key === 'Enter' && onActivate && chosen !== undefined) onActivate(chosen);
    else return;
    event.preventDefault();
  }

  function click(value: Value): void {
    choose(value);
    if (activateOnTap && isTouched.current) onActivate?.(value);
  }

  return (
    <div
      ref={list}
      role="listbox"
      tabIndex={0}
      className={classes('cde-list cde-scroll', className)}
      aria-label={label}
      data-autofocus={props['data-autofocus']}
      aria-activedescendant={index < 0 ? undefined : `${id}-${index}`}
      onKeyDown={handleKey}
      onPointerDown={(event) => (isTouched.current = event.pointerType === 'touch')}
    >
      {options.map((option, row) => (
        <div
          key={option.value}
          id={`${id}-${row}`}
          role="option"
          className="cde-list-row"
          aria-selected={row === index}
          aria-disabled={option.disabled}
          onClick={() => option.disabled || click(option.value)}
          onDoubleClick={() =>
            option.disabled || (activateOnTap && isTouched.current) || onActivate?.(option.value)
          }
        >
          {option.icon}
          <span className="cde-list-label">{option.label}</span>
        </div>
      ))}
    </div>
  );
}

function columnsOf(list: HTMLElement): number {
  const lefts = [...list.querySelectorAll<HTMLElement>('.cde-list-row')].map((row) => row.offsetLeft);
  return new Set(lefts).size;
}

function indexInGrid(key: string, index: number, count: number, columns: number): number | undefined {
  if (columns === 1) return indexAfterKey(key, index, count, 'vertical');
  const step = { ArrowUp: -columns, ArrowDown: columns }[key];
  if (step === undefined) return indexAfterKey(key, index, count, 'horizontal');
  return index + step < 0 ? Math.max(index, 0) : Math.min(index + step, count - 1);
}
