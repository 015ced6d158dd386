import startLibheif from "libheif-js/libheif-wasm/libheif.js";
import type { Picture, Size } from "./picture";
import { checkSize, corrupted, Refusal } from "./refusals";
import { pictureOf } from "./samples/picture-builder";

interface HeifChannel extends Size {
  stride: number;
  data: Uint8Array;
}

/** Reads the primary picture, which libheif turns and crops as the file says. */
export function readHeic(file: Uint8Array): Picture {
  try {
    return decode(file);
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
}

function decode(file: Uint8Array): Picture {
  // A library for each file: WebAssembly's memory never shrinks, and this way it is all let go at once.
  const heif = startLibheif({ print() {}, printErr() {} });
  const context = heif.heif_context_alloc();
  if (heif.heif_context_read_from_memory(context, file).code !== heif.heif_error_code.heif_error_Ok) throw damaged();
  const handle = heif.heif_js_context_get_primary_image_handle(context);
  if (handle.code) throw damaged();
  const size = { width: heif.heif_image_handle_get_width(handle), height: heif.heif_image_handle_get_height(handle) };
  checkSize("heic", size, false);

  const channels = heif.heif_image_handle_has_alpha_channel(handle) ? 4 : 3;
  const chroma = heif.heif_chroma[channels === 4 ? "heif_chroma_interleaved_RGBA" : "heif_chroma_interleaved_RGB"];
  const decoded = heif.heif_js_decode_image2(handle, heif.heif_colorspace.heif_colorspace_RGB, chroma);
  if (decoded.code === heif.heif_error_code.heif_error_Memory_allocation_error) {
    throw new Refusal("This HEIC picture is too large to decode; scale it down or save it as JPEG.");
  }
  if (decoded.code) throw damaged();

  const { width, height, stride, data }: HeifChannel = decoded.channels[0];
  const rowBytes = width * channels;
  const pixels = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) pixels.set(data.subarray(y * stride, y * stride + rowBytes), y * rowBytes);
  return pictureOf({ width, height, channels, pixels });
}

function damaged(): Refusal {
  return corrupted("heic", "its data is damaged or truncated");
}
