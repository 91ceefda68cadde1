import { useState, type ReactNode } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { List, OptionMenu } from '../../../theme/index.ts';
import { Backdrop, backdropNames } from '../../backdrops/index.ts';
import { useDesk, useWorkspaceNames } from '../../context.ts';
import { WORKSPACE_SETS, type StyleChange } from '../../style.ts';
import { styleTexts } from './texts.ts';
import { TrialDialog, type TopicProps } from './TrialDialog.tsx';
import { useTrial } from './useTrial.ts';

export function BackdropDialog(props: TopicProps): ReactNode {
  const t = useTranslate(styleTexts);
  const desk = useDesk();
  const { trial, style, tryOut } = useTrial();
  const [workspace, setWorkspace] = useState(desk.state.layout.workspace);
  const workspaces = useWorkspaceNames().map((label, index) => ({ value: String(index), label }));
  const backdrop = style.backdrops[workspace]!;
  const before = desk.state.style.backdrops;
  // Only those that were chosen here, since another tab may have changed the rest.
  const change: StyleChange = ({ backdrops }) => ({
    backdrops: style.backdrops.map((name, index) => (name === before[index] ? backdrops[index]! : name)),
  });
  return (
    <TrialDialog {...props} trial={trial} change={change}>
      <div className="cde-style-columns">
        <div className={`cde-backdrop-preview cde-sunken cde-set-${WORKSPACE_SETS[workspace]}`}>
          <Backdrop name={backdrop} />
        </div>
        <List
          label={t('backdrop.list')}
          className="cde-style-list"
          options={backdropNames.map((value) => ({ value, label: t(`backdrop.${value}`) }))}
          value={backdrop}
          onChange={(name) => tryOut({ backdrops: style.backdrops.with(workspace, name) })}
        />
      </div>
      <OptionMenu
        label={t('backdrop.workspace')}
        options={workspaces}
        value={String(workspace)}
        onChange={(index) => setWorkspace(Number(index))}
      />
    </TrialDialog>
  );
}
