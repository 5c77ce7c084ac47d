"""Runs a network that was written in PyTorch, from its ONNX export."""

from pathlib import Path

from numpy.typing import NDArray

from veinsum.core.errors import VeinsumError


class Network:
    """One thread a call, so that the result is the same on any number of cores. Calls may run in parallel."""

    def __init__(self, path: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # a plan for each shape of input would only grow, since few recur
        options.log_severity_level = 4
        try:
            self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors have no common base
            raise VeinsumError(
                f"{path}: a missing or damaged network; restore it or train it again"
            ) from error
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._outputs = [each.name for each in self._session.get_outputs()]

    def __call__(self, **inputs: NDArray) -> dict[str, NDArray]:
        """The outputs by name. Inputs that the network does not read are left aside."""
        results = self._session.run(None, {name: inputs[name] for name in self._inputs})
        return dict(zip(self._outputs, results, strict=True))
