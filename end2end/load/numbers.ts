export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** The nearest value below, without interpolation. NaN if there are none, which JSON shows as null. */
export function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

export function rounded(value: number, decimals = 0): number {
  return Number(value.toFixed(decimals));
}

/** The item at this index, wrapping around the list. */
export function nth<T>(list: T[], index: number): T {
  const item = list[index % list.length];
  if (item === undefined) throw new Error("The list is empty.");
  return item;
}

/** Does `work` for 0 to `count` - 1, a few at a time, and returns the results in order. */
export async function mapConcurrently<T>(
  count: number,
  work: (index: number) => Promise<T>,
  concurrency = 16,
): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  const lane = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await work(index);
  };
  await Promise.all(range(concurrency).map(lane));
  return results;
}
