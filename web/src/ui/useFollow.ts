import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const NEAR_END_PX = 24;

/**
 * Keeps a box scrolled to the end of its one child, until the reader scrolls back. It goes no
 * further than `limit` unless the reader does, and starts afresh when that is another function.
 */
export function useFollow(box: RefObject<HTMLElement>, limit?: () => number): void {
  useLayoutEffect(() => {
    const element = box.current;
    if (!element?.firstElementChild) return;
    let following = true;
    let furthest = limit;
    let lastTop = element.scrollTop;
    const onScroll = () => {
      const { scrollTop, scrollHeight, clientHeight } = element;
      if (furthest && scrollTop > lastTop && scrollTop > furthest() + NEAR_END_PX) {
        furthest = undefined;
        following = false;
      }
      // Growth also moves the end away, so only scrolling upwards counts as leaving it.
      if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) following = true;
      else if (scrollTop < lastTop) following = false;
      lastTop = scrollTop;
    };
    const observer = new ResizeObserver(() => {
      if (!following) return;
      element.scrollTop = furthest?.() ?? element.scrollHeight;
      lastTop = element.scrollTop;
    });
    observer.observe(element);
    observer.observe(element.firstElementChild);
    element.addEventListener("scroll", onScroll);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", onScroll);
    };
  }, [box, limit]);
}
