/** How something in a list stands. "Running", "Won" and "Failed" stand out. */
export const StateTag = ({ state }: { state: string }) => (
  <span className="tag" data-state={state}>
    {state}
  </span>
);
