/** An axis that covers `values` and 0, with round ticks. `place` gives a value's share of its length. */
export function scaleOf(values: readonly number[], { tickCount = 4, leastStep = 0 } = {}) {
  const least = values.reduce((a, b) => Math.min(a, b), 0);
  const most = values.reduce((a, b) => Math.max(a, b), 0);
  const rough = Math.max((most - least || 1) / tickCount, leastStep);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((multiple) => multiple * unit >= rough) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.max(1, Math.ceil(most / step - 1e-9) - first);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => (first + index) * step),
    place: (value: number) => (value / step - first) / steps,
  };
}

export type Scale = ReturnType<typeof scaleOf>;
