/** Calls back whenever one of the elements changes its size. Returns a function that stops it. */
export function observeSize(elements: readonly Element[], onResize: () => void): () => void {
  // Hosts test their pages in jsdom, which has no layout to observe.
  if (typeof ResizeObserver === 'undefined') return () => {};
  const observer = new ResizeObserver(onResize);
  for (const element of elements) observer.observe(element);
  return () => observer.disconnect();
}
