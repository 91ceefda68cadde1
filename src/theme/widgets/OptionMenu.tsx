import { useId, type ReactNode } from 'react';
import { useValue, type ChoiceProps } from './choice.ts';
import { Label } from './Label.tsx';

/** One choice among many, shown as a button that opens the rest. */
export function OptionMenu<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const [chosen, choose] = useValue(props, props.options[0]?.value);
  const id = useId();
  return (
    <div className="cde-field">
      <label className="cde-field-label" htmlFor={id}>
        <Label text={props.label} />
      </label>
      <span className="cde-option-menu">
        <select
          id={id}
          className="cde-button cde-select"
          value={chosen}
          onChange={(event) => choose(event.target.value as Value)}
        >
          {props.options.map(({ value, label, disabled }) => (
            <option key={value} className="cde-option" value={value} disabled={disabled}>
              {label}
            </option>
          ))}
        </select>
      </span>
    </div>
  );
}
