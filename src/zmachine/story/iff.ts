export interface Chunk {
  id: string;
  data: Buffer;
}

export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** The type of an IFF file, such as `IFRS` for Blorb, or null for any other file. */
export function formType(file: Buffer): string | null {
  return file.toString("latin1", 0, 4) === "FORM" ? file.toString("latin1", 8, 12) : null;
}

/** The data of the first chunk of each kind. A chunk that the file's end cuts short is left out. */
export function readChunks(file: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>();
  for (let at = 12; at + 8 <= file.length; ) {
    const id = file.toString("latin1", at, at + 4);
    const length = file.readUInt32BE(at + 4);
    const end = at + 8 + length;
    if (end <= file.length && !chunks.has(id)) chunks.set(id, file.subarray(at + 8, end));
    at = end + (length & 1);
  }
  return chunks;
}

function writeChunk({ id, data }: Chunk): Buffer {
  const chunk = Buffer.alloc(8 + data.length + (data.length & 1));
  chunk.write(id, "latin1");
  chunk.writeUInt32BE(data.length, 4);
  chunk.set(data, 8);
  return chunk;
}

export function writeForm(type: string, chunks: Chunk[]): Buffer {
  return writeChunk({
    id: "FORM",
    data: Buffer.concat([Buffer.from(type, "latin1"), ...chunks.map(writeChunk)]),
  });
}
