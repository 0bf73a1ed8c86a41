/** Buttons for what cannot be taken back. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 600;
const ASKING_MS = 5000;

/** A flag that lowers itself a while after it is raised. */
function useBrief(milliseconds: number): [boolean, (isRaised: boolean) => void] {
  const [isRaised, setRaised] = useState(false);
  useEffect(() => {
    const timer = isRaised ? setTimeout(() => setRaised(false), milliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [isRaised]);
  return [isRaised, setRaised];
}

interface ButtonProps {
  label: string;
  disabled?: boolean;
  onPress(): void;
}

/** To this button a double tap is one tap. */
export function OneTap({ label, disabled, onPress }: ButtonProps): VNode {
  const [isResting, setResting] = useBrief(DOUBLE_TAP_MS);
  return (
    <button disabled={disabled} aria-disabled={isResting} onClick={() => isResting || (setResting(true), onPress())}>
      {label}
    </button>
  );
}

/** The first press only asks, and the question soon lapses. */
export function Sure({ label, onPress }: ButtonProps): VNode {
  const [isAsking, setAsking] = useBrief(ASKING_MS);
  return <OneTap label={isAsking ? "Sure?" : label} onPress={() => (setAsking(!isAsking), isAsking && onPress())} />;
}
