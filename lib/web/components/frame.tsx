import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messages } from "../messages/mod.ts";

/** The smallest width, in pixels, that a finger can be trusted to hit. */
export const FINGERTIP = 32;

/** A map that nearly fits is better whole than cut by a few pixels. */
const LEAST_WHOLE = 0.8 * FINGERTIP;
const ROOMY = 1.5 * FINGERTIP;
const CLOSEST = 3 * FINGERTIP;
const ZOOM_STEP = 1.5;

interface FrameProps {
  /** The map's width and height, in territories. Without them it cannot be enlarged. */
  size?: number[];
  children: ComponentChildren;
}

/** Holds a map. On a small screen, it can be enlarged and dragged. */
export function Frame({ size, children }: FrameProps) {
  const frame = useRef<HTMLDivElement>(null);
  // Both are a territory's width in pixels: as it is drawn now, and as the zoom asks for it.
  const [shown, setShown] = useState(ROOMY), [asked, ask] = useState<number>();
  const middle = useRef([0.5, 0.5]);

  useLayoutEffect(() => {
    if (!size) return;
    const map = frame.current!.firstElementChild!;
    const measure = () => Math.min(map.clientWidth / size[0], map.clientHeight / size[1]);
    if (measure() < LEAST_WHOLE) ask(FINGERTIP);
    const observer = new ResizeObserver(() => setShown(measure()));
    observer.observe(map);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const box = frame.current!, [x, y] = middle.current;
    box.scrollTo(
      x * box.scrollWidth - box.clientWidth / 2,
      y * box.scrollHeight - box.clientHeight / 2,
    );
  }, [asked]);

  function enlarge(): void {
    const box = frame.current!;
    middle.current = [
      (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    ];
    ask(Math.min(CLOSEST, ZOOM_STEP * shown));
  }

  const [minWidth, minHeight] = size && asked ? size.map((length) => length * asked) : [];
  return (
    <div class="sea" style={{ "--territory": shown }}>
      <div class="frame" ref={frame}>
        <div style={{ minWidth, minHeight }}>{children}</div>
      </div>
      {(asked || shown < ROOMY) && (
        <p class="zoom">
          {asked && messages.dragMap}
          <button type="button" aria-disabled={!asked} onClick={() => ask(undefined)}>
            {messages.wholeMap}
          </button>
          <button type="button" aria-disabled={asked === CLOSEST} onClick={enlarge}>
            {messages.enlarge}
          </button>
        </p>
      )}
    </div>
  );
}
