import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Mid-tones that show on both light and dark. None is red, which is kept for faults and losses. */
const NODE_COLOURS = [
  ...['#5b8fcc', '#e9ab5f', '#5db5a0', '#a283cf', '#d98aa9', '#9dbb5e'],
  ...['#84c8e8', '#ad8363', '#e0d070', '#6b6fbd', '#3f8a68', '#a3adba'],
];
const DARK = matchMedia('(prefers-color-scheme: dark)');

export const FONT = 'system-ui, -apple-system, "Segoe UI", "Liberation Sans", sans-serif';

export function nodeColour(number: number): string {
  return NODE_COLOURS[(number + NODE_COLOURS.length - 1) % NODE_COLOURS.length];
}

/** One of base.css's colours, for a canvas. */
export function colour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

const ruler = document.createElement('canvas').getContext('2d');

/** How wide a label of 11 pixels is, in the font that this machine has. */
export function labelWidth(text: string): number {
  if (!ruler) return 0;
  ruler.font = `11px ${FONT}`;
  return ruler.measureText(text).width;
}

/** Has the component drawn again when the user changes between light and dark. */
export function useDark(): boolean {
  // Chromium sends no event for a change that a script has already read, so this reads it once.
  const [isDark, setDark] = useState(() => DARK.matches);
  useEffect(() => {
    const changed = (): void => setDark(DARK.matches);
    DARK.addEventListener('change', changed);
    return () => DARK.removeEventListener('change', changed);
  }, []);
  return isDark;
}

/** A ref for a box, and the box's width in pixels: 0 until it is laid out. */
export function useWidth(): [{ current: HTMLDivElement | null }, number] {
  const box = useRef<HTMLDivElement | null>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setWidth(Math.floor(contentRect.width)),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return [box, width];
}
