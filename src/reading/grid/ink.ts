/** As shares of the local contrast: anything fainter than the first is paper grain, and from the second it is ink. */
export const [GRAIN, INK] = [0.2, 0.35];
