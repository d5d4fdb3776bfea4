import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Action } from '../../live/actions.js';
import { send } from './connection.js';

/** Shows why an action failed, or with '' clears that. */
export const ShowFailure = createContext<(message: string) => void>(() => {});

interface Props {
  readonly action: Action;
  readonly class?: string;
  readonly label?: string;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

/** It keeps the keyboard's focus while disabled, which a native disabled button would lose. */
export function ActionButton({ action, disabled, label, children, ...rest }: Props): VNode {
  const showFailure = useContext(ShowFailure);
  const [isBusy, setBusy] = useState(false);
  const press = async ({ detail: clicks }: MouseEvent): Promise<void> => {
    // An action may be over before the second click of a double click comes.
    if (disabled || isBusy || clicks > 1) return;
    setBusy(true);
    showFailure('');
    await send(action).catch((error: Error) => showFailure(error.message));
    setBusy(false);
  };
  return (
    <button
      type="button"
      class={rest.class}
      aria-label={label}
      aria-disabled={disabled || isBusy}
      onClick={press}
    >
      {children}
    </button>
  );
}
