import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const NEAR_END_PX = 24;

/** Keeps a box scrolled to the end of its one child, until the reader scrolls back. */
export function useFollow(box: RefObject<HTMLElement>, enabled = true): void {
  useLayoutEffect(() => {
    const element = box.current;
    if (!enabled || !element?.firstElementChild) return;
    let following = true;
    let lastTop = 0;
    const onScroll = () => {
      const { scrollTop, scrollHeight, clientHeight } = element;
      // Growth also moves the end away, so only scrolling upwards counts as leaving it.
      if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) following = true;
      else if (scrollTop < lastTop) following = false;
      lastTop = scrollTop;
    };
    const observer = new ResizeObserver(() => {
      if (!following) return;
      element.scrollTop = element.scrollHeight;
      lastTop = element.scrollTop;
    });
    observer.observe(element);
    observer.observe(element.firstElementChild);
    element.addEventListener("scroll", onScroll);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", onScroll);
    };
  }, [box, enabled]);
}
