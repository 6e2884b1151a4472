// The bytes of a file to text. No one library call does it: TextDecoder must be told the encoding.

/** The start of a file shows whether it is in UTF-8. */
const SAMPLE_BYTES = 1 << 16;

/** @param {Uint8Array} bytes */
export function encodingOf(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte order mark, UTF-16 shows in the zero half of each ASCII character.
  const zeros = [0, 0];
  bytes.subarray(0, 1000).forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (zeros[0] + zeros[1] >= 2) return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes.subarray(0, SAMPLE_BYTES), { stream: true });
    return "utf-8";
  } catch {
    // What Excel and older Windows programs write.
    return "windows-1252";
  }
}

/**
 * The text of a file in UTF-8 or UTF-16, with or without a byte order mark, or in Windows-1252.
 * @param {Uint8Array} bytes
 */
export const decodeText = (bytes) => new TextDecoder(encodingOf(bytes)).decode(bytes);
