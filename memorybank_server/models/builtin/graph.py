"""What model conversions share: reading safetensors and writing an ONNX graph."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

MICROSOFT = "com.microsoft"
_WEIGHTS_FILE = "weights.bin"
# Weights that start on a boundary of this size are mapped into memory instead of copied.
_ALIGNMENT = 1 << 16
_LARGEST_INLINE_BYTES = 1024


class Safetensors:
    """Reads one tensor at a time, as float32, so that memory stays small."""

    def __init__(self, folder: Path) -> None:
        self._entries: dict[str, tuple[Path, int, dict[str, Any]]] = {}
        for path in folder.glob("*.safetensors"):
            with path.open("rb") as file:
                header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
                self._entries |= {name: (path, file.tell(), each) for name, each in header.items()}

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        path, start, entry = self._entries[name]
        begin, end = entry["data_offsets"]
        raw = np.fromfile(path, np.uint8, end - begin, offset=start + begin)
        if entry["dtype"] == "BF16":
            values = (raw.view("<u2").astype(np.uint32) << 16).view(np.float32)
        else:
            values = raw.view({"F32": "<f4", "F16": "<f2"}[entry["dtype"]])
        return values.astype(np.float32, copy=False).reshape(entry["shape"])


class Graph:
    """Builds `model.onnx` in a folder. Weights go straight to a file beside it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, dtype: type, shape: Sequence[int | str]) -> str:
        self._inputs.append(_value(name, dtype, shape))
        return name

    def output(self, name: str, dtype: type, shape: Sequence[int | str]) -> None:
        """Exposes the value that a node wrote under this name."""
        self._outputs.append(_value(name, dtype, shape))

    def constant(self, array: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        if array.nbytes <= _LARGEST_INLINE_BYTES:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        with (self._folder / _WEIGHTS_FILE).open("ab") as file:
            file.write(bytes(-file.tell() % _ALIGNMENT))
            place = {"location": _WEIGHTS_FILE, "offset": file.tell(), "length": array.nbytes}
            file.write(np.ascontiguousarray(array).data)
        tensor = onnx.TensorProto(
            name=name,
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=onnx.TensorProto.EXTERNAL,
        )
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._constants.append(tensor)
        return name

    def node(
        self, op: str, *inputs: str | NDArray[Any], outputs: Sequence[str] = (), **attributes: Any
    ) -> str:
        """Adds an operator and names its first output. Arrays become constants."""
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        outputs = outputs or [f"{op}{len(self._nodes)}"]
        self._nodes.append(helper.make_node(op, names, outputs, **attributes))
        return outputs[0]

    def linear_8bit(
        self,
        x: str,
        weight: NDArray[np.float32],
        bias: NDArray[np.float32] | None = None,
        *,
        block: int = 128,
        outputs: Sequence[str] = (),
    ) -> str:
        """`x @ weight.T + bias` with 8-bit weights, scaled in blocks of columns."""
        rows, columns = weight.shape
        blocks = weight.reshape(rows, columns // block, block)
        scales = np.maximum(np.abs(blocks).max(axis=2) / 127, np.float32(1e-12))
        levels = (np.rint(blocks / scales[..., None]) + 128).astype(np.uint8)
        return self.node(
            "MatMulNBits",
            x,
            levels,
            scales,
            *(() if bias is None else ("", "", bias)),
            outputs=outputs,
            domain=MICROSOFT,
            K=columns,
            N=rows,
            bits=8,
            block_size=block,
            accuracy_level=4,
        )

    def save(self) -> None:
        graph = helper.make_graph(
            self._nodes, "model", self._inputs, self._outputs, self._constants
        )
        opsets = [helper.make_opsetid("", 21), helper.make_opsetid(MICROSOFT, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=10)
        (self._folder / "model.onnx").write_bytes(model.SerializeToString())


def _value(name: str, dtype: type, shape: Sequence[int | str]) -> onnx.ValueInfoProto:
    element = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
    return helper.make_tensor_value_info(name, element, shape)
