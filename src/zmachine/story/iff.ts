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

/** The data of the first chunk of a kind, from `start` on. A chunk that the file's end cuts short does not count. */
export function findChunk(file: Buffer, id: string, start = 12): Buffer | undefined {
  const wanted = Buffer.from(id, "latin1").readInt32BE();
  for (let at = start; at + 8 <= file.length; ) {
    const length = file.readUInt32BE(at + 4);
    const end = at + 8 + length;
    if (end <= file.length && file.readInt32BE(at) === wanted) return file.subarray(at + 8, end);
    at = end + (length & 1);
  }
  return undefined;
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
