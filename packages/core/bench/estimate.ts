export interface Estimate {
  readonly mean: number;
  /** The standard error of the mean. */
  readonly error: number;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function estimate(samples: readonly number[]): Estimate {
  const mean = sum(samples) / samples.length;
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1);
  return { mean, error: Math.sqrt(variance / samples.length) };
}

/** The mean over a fixed field. Its error is the luck of the matches, not the choice of players. */
export function average(parts: readonly Estimate[]): Estimate {
  const mean = sum(parts.map((part) => part.mean)) / parts.length;
  return { mean, error: Math.hypot(...parts.map((part) => part.error)) / parts.length };
}
