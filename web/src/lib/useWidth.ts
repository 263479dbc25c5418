import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The inner width of the element that the reference is put on. */
export function useWidth() {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(ref.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    observer.observe(ref.current as Element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}
