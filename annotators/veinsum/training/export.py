"""From a PyTorch network to the ONNX file that `veinsum.models.network` runs."""

import io
import logging
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import torch
from torch import Tensor, nn

from veinsum.storage.atomic import write_atomically


def export(
    network: nn.Module,
    inputs: Mapping[str, Tensor],
    outputs: Sequence[str],
    path: Path,
    int8: bool = False,
    half: bool = False,
) -> None:
    """`inputs` are an example of `forward`'s arguments, in order. Any of their sizes may change but the
    last of a matrix of floats. With `int8`, matrix products are quantised. With `half`, the file holds
    the weights in 16 bits, and they are widened as it is loaded."""
    free = {
        name: {axis: f"{name}_{axis}" for axis in range(max(each.dim() - each.is_floating_point(), 1))}
        for name, each in inputs.items()
    }
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            network.cpu().eval(),
            tuple(inputs.values()),
            buffer,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=free,
            opset_version=20,
            dynamo=False,  # the newer exporter cannot yet leave a recurrent layer's length free
        )
    exported = _quantised(buffer.getvalue()) if int8 else buffer.getvalue()
    write_atomically(path, _halved(exported) if half else exported)


def _halved(exported: bytes) -> bytes:
    model = onnx.load_from_string(exported)
    for weights in model.graph.initializer:
        if weights.data_type == onnx.TensorProto.FLOAT:
            name, array = weights.name, onnx.numpy_helper.to_array(weights)
            weights.CopyFrom(onnx.numpy_helper.from_array(array.astype("float16"), f"{name}.half"))
            widen = onnx.helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT)
            model.graph.node.insert(0, widen)
    return model.SerializeToString()


def _quantised(exported: bytes) -> bytes:
    from onnxruntime.quantization import quantize_dynamic

    disabled = logging.root.manager.disable
    logging.disable(max(disabled, logging.WARNING))
    try:
        with TemporaryDirectory() as scratch:
            # Without `reduce_range`, sums overflow on CPUs that lack VNNI.
            quantize_dynamic(
                onnx.load_from_string(exported),
                result := Path(scratch, "int8.onnx"),
                op_types_to_quantize=["MatMul", "LSTM"],
                per_channel=True,
                reduce_range=True,
            )
            return result.read_bytes()
    finally:
        logging.disable(disabled)
