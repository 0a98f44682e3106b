/**
 * A sentence model's last layer is trained to blur a sentence into its topic. Its third and fifth still know
 * what each word is doing, and classify about four points better. These are their names in a BERT export.
 */
const INNER_LAYERS = [2, 4].map((layer) => `/encoder/layer.${layer}/output/LayerNorm/Add_1_output_0`);

/** A protobuf field that holds under 128 bytes. */
const field = (number: number, body: Buffer) =>
  Buffer.concat([Buffer.of((number << 3) | 2, body.length), body]);

/** Makes outputs of the inner layers that an ONNX file has. Protobuf merges whatever is appended to a message. */
export function exposeInnerLayers(onnx: Buffer): { onnx: Buffer; layers: string[] } {
  const [graph, output, name] = [7, 12, 1];
  const layers = INNER_LAYERS.filter((layer) => onnx.includes(layer));
  const outputs = layers.map((layer) => field(graph, field(output, field(name, Buffer.from(layer)))));
  return { onnx: Buffer.concat([onnx, ...outputs]), layers };
}
