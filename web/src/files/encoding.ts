const BYTE_ORDER_MARK = "\ufeff";

/** What a file has that the editor does not show, and that saving must put back. */
export interface Format {
  byteOrderMark: boolean;
  crlf: boolean;
}

/** Null unless the bytes are UTF-8 text, since editing anything else would corrupt it. */
export function decode(bytes: ArrayBuffer): { text: string; format: Format } | null {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
  if (text.includes("\0")) return null;
  const byteOrderMark = text.startsWith(BYTE_ORDER_MARK);
  // With mixed line ends, the carriage returns stay in the text, where the editor shows them.
  const crlf = text.includes("\r\n") && !/(?<!\r)\n/.test(text);
  if (byteOrderMark) text = text.slice(1);
  return { text: crlf ? text.replaceAll("\r\n", "\n") : text, format: { byteOrderMark, crlf } };
}

export function encode(text: string, { byteOrderMark, crlf }: Format): Blob {
  return new Blob([
    byteOrderMark ? BYTE_ORDER_MARK : "",
    crlf ? text.replaceAll("\n", "\r\n") : text,
  ]);
}
