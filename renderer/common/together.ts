/** One function that calls all of these, which each end something. */
export const together = (stops: readonly (() => void)[]) => (): void => {
  for (const stop of stops) stop();
};
