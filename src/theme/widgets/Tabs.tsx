import { useId, type KeyboardEvent, type ReactNode } from 'react';
import { indexAfterKey } from '../dom/keys.ts';
import { useValue, type ChoiceProps } from './choice.ts';
import { Label } from './Label.tsx';

export interface TabsProps<Value extends string> extends ChoiceProps<Value> {
  /** Gives the page of the chosen tab. */
  children: (value: Value) => ReactNode;
}

/** Pages of which one is shown at a time. */
export function Tabs<Value extends string>(props: TabsProps<Value>): ReactNode {
  const { label, options, children } = props;
  const [chosen, choose] = useValue(props, options[0]?.value);
  const id = useId();
  const index = options.findIndex((option) => option.value === chosen);

  function handleKey(event: KeyboardEvent<HTMLElement>): void {
    const tabs = [...event.currentTarget.querySelectorAll('button')].filter((tab) => !tab.disabled);
    const at = tabs.findIndex((tab) => tab === event.target);
    const next = tabs[indexAfterKey(event.key, at, tabs.length, 'horizontal') ?? -1];
    if (!next || event.altKey) return;
    event.preventDefault();
    next.focus();
    next.click();
  }

  return (
    <div className="cde-tabs">
      <div role="tablist" className="cde-tab-list" aria-label={label} onKeyDown={handleKey}>
        {options.map((option, tab) => (
          <button
            key={option.value}
            id={`${id}-${tab}`}
            type="button"
            role="tab"
            className="cde-tab"
            disabled={option.disabled}
            tabIndex={tab === index ? 0 : -1}
            aria-selected={tab === index}
            aria-controls={id}
            onClick={() => choose(option.value)}
          >
            <Label text={option.label} />
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" className="cde-tab-panel" aria-labelledby={`${id}-${index}`}>
        {chosen !== undefined && children(chosen)}
      </div>
    </div>
  );
}
