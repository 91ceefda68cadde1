import { useId, type ReactNode } from 'react';
import { useValue, type ChoiceProps } from './choice.ts';
import { Label } from './Label.tsx';

/** One choice among a few, all of them in sight. */
export function RadioGroup<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const [chosen, choose] = useValue(props, undefined);
  const name = useId();
  return (
    <fieldset className="cde-group" role="radiogroup">
      <legend className="cde-legend">{props.label}</legend>
      {props.options.map(({ value, label, disabled }) => (
        <label key={value} className="cde-choice">
          <input
            type="radio"
            className="cde-radio"
            name={name}
            checked={value === chosen}
            disabled={disabled}
            onChange={() => choose(value)}
          />
          <Label text={label} />
        </label>
      ))}
    </fieldset>
  );
}
