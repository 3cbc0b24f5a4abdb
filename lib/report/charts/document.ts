// A document for Plot to draw in. Its colour ramps and rasters also need a canvas.

// @ts-types="@types/d3"
import { rgb } from "d3";
// The same library as `linkedom`, in one file that loads in half the time.
import { parseHTML } from "linkedom/worker";

const BITMAP_HEADER = 122;

/** A BMP file, which is the one format with transparency that browsers read and that needs no compression. */
function bitmapOf(width: number, height: number, pixels: Uint8ClampedArray): Uint8Array {
  const file = new Uint8Array(BITMAP_HEADER + pixels.length), view = new DataView(file.buffer);
  // The fields of a version 4 header, after the letters BM. A negative height runs from the top.
  const sizes = [file.length, 0, BITMAP_HEADER, 108, width, -height];
  const onePlaneOf32Bits = 0x20_0001, hasMasks = 3, masks = [0xff, 0xff00, 0xff_0000, 0xff00_0000];
  const fields = [...sizes, onePlaneOf32Bits, hasMasks, pixels.length, 0, 0, 0, 0, ...masks];
  file.set(new TextEncoder().encode("BM"));
  fields.forEach((field, i) => view.setInt32(2 + 4 * i, field, true));
  file.set(pixels, BITMAP_HEADER);
  return file;
}

/** As much of a canvas, and of its context, as Plot uses. */
class Canvas {
  width = 0;
  height = 0;
  fillStyle = "black";
  #data: Uint8ClampedArray | undefined;

  get data(): Uint8ClampedArray {
    return this.#data ??= new Uint8ClampedArray(4 * this.width * this.height);
  }

  getContext = () => this;
  createImageData = () => this;
  getImageData = () => ({ data: this.data.slice() });
  putImageData = () => {};
  clearRect = () => this.data.fill(0);

  /** Plot fills one pixel at a time. */
  fillRect(x: number, y: number): void {
    const { r, g, b, opacity } = rgb(this.fillStyle);
    this.data.set([r, g, b, 255 * opacity], 4 * (y * this.width + x));
  }

  toDataURL(): string {
    return `data:image/bmp;base64,${bitmapOf(this.width, this.height, this.data).toBase64()}`;
  }
}

export function newDocument(): Document {
  const { document } = parseHTML("<html></html>"), create = document.createElement.bind(document);
  const createElement = (tag: string) => tag === "canvas" ? new Canvas() : create(tag);
  return Object.assign(document, { createElement });
}
