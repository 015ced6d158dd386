// How large a picture prints, as files record it.
import type { Density } from "./picture";
import { uint32 } from "./png/chunks";

/** What CSS takes an inch to be, and what we write where a format must have a density. */
export const SCREEN_DENSITY: Density = [96, 96];
const METRES_IN_AN_INCH = 0.0254;
/** The units of a pHYs chunk and of a JFIF header. */
const [METRE, INCH] = [1, 1];

/** Nothing where a file gives zero, or more than a JPEG could say. */
export function densityOf(acrossAMetre: number, downAMetre: number): Density | undefined {
  const density: Density = [acrossAMetre * METRES_IN_AN_INCH, downAMetre * METRES_IN_AN_INCH];
  return density.every((dots) => dots >= 1 && dots <= 0xffff) ? density : undefined;
}

export function pixelsAMetre(density: Density): number[] {
  return density.map((dots) => Math.round(dots / METRES_IN_AN_INCH));
}

export function readPhys(data?: Buffer): Density | undefined {
  return data?.[8] === METRE ? densityOf(data.readUInt32BE(0), data.readUInt32BE(4)) : undefined;
}

export function physData(density: Density): Uint8Array {
  return Buffer.concat([...pixelsAMetre(density).map(uint32), Uint8Array.of(METRE)]);
}

/** A JPEG's APP0 segment, with no thumbnail. */
export function jfifSegment([across, down]: Density): Uint8Array {
  const segment = Buffer.from("\xff\xe0\0\x10JFIF\0\x01\x01".padEnd(18, "\0"), "latin1");
  segment[11] = INCH;
  segment.writeUInt16BE(Math.round(across), 12);
  segment.writeUInt16BE(Math.round(down), 14);
  return segment;
}
