import type { ReactNode } from 'react';
import { useValue, type ValueProps } from './choice.ts';
import { Label } from './Label.tsx';

export interface ToggleProps extends ValueProps<boolean> {
  /** `&` marks the mnemonic. */
  label: string;
  /** Greys the toggle out. */
  disabled?: boolean;
}

/** A check box. */
export function Toggle(props: ToggleProps): ReactNode {
  const [checked, setChecked] = useValue(props, false);
  return (
    <label className="cde-choice">
      <input
        type="checkbox"
        className="cde-toggle"
        checked={checked}
        disabled={props.disabled}
        onChange={(event) => setChecked(event.target.checked)}
      />
      <Label text={props.label} />
    </label>
  );
}
