/** A `ref` that stands in for the `inert` prop, which React 18 does not know. */
export function inertWhen(inert: boolean): (element: Element | null) => void {
  return (element) => void element?.toggleAttribute('inert', inert);
}
