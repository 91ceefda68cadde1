import { useState } from 'react';

/** A widget is controlled when it is given `value`, and otherwise keeps its own. */
export interface ValueProps<Value> {
  /** The value, if the parent keeps it. */
  value?: Value;
  /** The first value, if the widget keeps it. */
  defaultValue?: Value;
  /** Called when the user changes the value. */
  onChange?: (value: Value) => void;
}

export interface Choice<Value extends string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

export interface ChoiceProps<Value extends string> extends ValueProps<Value> {
  /** Names the widget. */
  label: string;
  /** What can be chosen. */
  options: readonly Choice<Value>[];
}

export function useValue<Value, Fallback = Value>(
  { value, defaultValue, onChange }: ValueProps<Value>,
  fallback: Fallback,
): [Value | Fallback, (next: Value) => void] {
  const [own, setOwn] = useState(defaultValue);
  function change(next: Value): void {
    setOwn(next);
    onChange?.(next);
  }
  return [value ?? own ?? fallback, change];
}
