// Instructions on 16 bytes at once. No local holds a vector, so one only passes from node to node.
import { type Code, node, op, type Value } from "./code.js";

export const VECTOR_BYTES = 16;

const PREFIX = 0xfd;
const LOAD = op("v128.load", PREFIX, "memory", [0x00]);
const STORE = op("v128.store", PREFIX, "memory", [0x0b]);

const vector = (name: string, number: number) => {
  const own = op(name, PREFIX, "bytes", number < 0x80 ? [number] : [number, 1]);
  return (...operands: Value[]): Value => node(own, operands);
};

export const loadVector = (address: Value, offset = 0): Value => node(LOAD, [address], offset);
export const storeVector = (address: Value, value: Value, offset = 0): Code =>
  node<false>(STORE, [address, value], offset);

export const splat8 = vector("i8x16.splat", 0x0f);
export const splat16 = vector("i16x8.splat", 0x10);
export const andVector = vector("v128.and", 0x4e);
export const orVector = vector("v128.or", 0x50);
export const shl16 = vector("i16x8.shl", 0x8b);
export const shr16 = vector("i16x8.shr_u", 0x8d);
export const eq16 = vector("i16x8.eq", 0x2d);
export const eq64 = vector("i64x2.eq", 0xd6);
/** These make one vector of two, with lanes half as wide. */
export const narrow32 = vector("i16x8.narrow_i32x4_s", 0x85);
export const narrow16 = vector("i8x16.narrow_i16x8_s", 0x65);
/** The top bit of each byte, as an integer. */
export const topBits = vector("i8x16.bitmask", 0x64);

/** The offsets of the vectors in so many bytes. */
export const vectorsIn = (bytes: number): number[] =>
  Array.from({ length: bytes / VECTOR_BYTES }, (_, index) => index * VECTOR_BYTES);
