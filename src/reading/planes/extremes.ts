import type { Plane } from "./plane";

/** The greatest value within `radius` each way. Time grows with the radius, so keep that or the plane small. */
export function dilated(plane: Plane, radius: number): Plane {
  return turnedExtremes(turnedExtremes(plane, radius, 0), radius, 0);
}

/** The least value within `radius` each way. */
export function eroded(plane: Plane, radius: number): Plane {
  return turnedExtremes(turnedExtremes(plane, radius, 255), radius, 255);
}

/** Filters along rows and writes them as columns, so that a second call does the other direction. */
function turnedExtremes({ width, height, values }: Plane, radius: number, flip: number): Plane {
  const turned = new Uint8Array(values.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let most = 0;
      const last = y * width + Math.min(width - 1, x + radius);
      for (let at = y * width + Math.max(0, x - radius); at <= last; at++) most = Math.max(most, values[at] ^ flip);
      turned[x * height + y] = most ^ flip;
    }
  }
  return { width: height, height: width, values: turned };
}
