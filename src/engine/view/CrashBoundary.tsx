import { Component, type ReactNode } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { Button } from '../../theme/index.ts';
import { engineTexts } from '../texts.ts';

interface CrashBoundaryProps {
  /** Shown instead of the standard message with its restart button. */
  fallback?: ReactNode;
  children: ReactNode;
}

interface CrashState {
  crash?: { error: unknown };
}

/** Shows an error where it happened, so that it touches nothing else. Restarting mounts the children anew. */
export class CrashBoundary extends Component<CrashBoundaryProps, CrashState> {
  override state: CrashState = {};

  static getDerivedStateFromError(error: unknown): CrashState {
    return { crash: { error } };
  }

  override render(): ReactNode {
    const { crash } = this.state;
    if (!crash) return this.props.children;
    return (
      this.props.fallback ?? (
        <Crash error={crash.error} onRestart={() => this.setState({ crash: undefined })} />
      )
    );
  }
}

function Crash({ error, onRestart }: { error: unknown; onRestart: () => void }): ReactNode {
  const t = useTranslate(engineTexts);
  return (
    <div className="cde-crash cde-scroll cde-set-5" role="alert">
      <p className="cde-strong">{t('crash.title')}</p>
      <p className="cde-crash-cause cde-sunken cde-set-4">
        {error instanceof Error ? error.message : String(error)}
      </p>
      <Button data-autofocus onClick={onRestart}>
        {t('crash.restart')}
      </Button>
    </div>
  );
}
