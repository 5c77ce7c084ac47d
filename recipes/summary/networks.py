"""The data and settings of the two reading networks, and of the encoder that is tuned under one of them."""

import random
import sys
import zlib
from collections import defaultdict
from functools import partial
from pathlib import Path

from huggingface_hub import snapshot_download

from recipes.summary.examples import ReadingData, opening
from veinsum.formats.annotations.gold import Record, read_records
from veinsum.models.word_pieces import Vocabulary
from veinsum.training.encoder.folder import finish_encoder, start_encoder
from veinsum.training.encoder.joint import Task, train_jointly
from veinsum.training.encoder.network import TunedLayers
from veinsum.training.encoder.pretrained import pretrained_parts, trim_vocabulary
from veinsum.training.summary.network import ReadingNetwork
from veinsum.training.summary.reading import save_reading_model

_PRETRAINED = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
_REVISION = "1427fd652930e4ba29e8149678df786c240d8825"
_PIECES = 52_000
_VOCABULARY_CORPORA = "de-pcc", "de-wikipedia", "en-gum", "en-squality", "pl-psc"
_PARALLEL_SHARE = 0.7
"""Each such story stands in six languages, and would otherwise weigh too much."""

_task = partial(Task, rate=1.5e-3, decay=0.05, together=True)
_report = partial(print, file=sys.stderr)


def train_fast(corpora: Path, resources: Path, steps: int, limit: int | None) -> None:
    data = ReadingData(corpora, limit)
    labelled = [example for _, example in data.labelled()]
    summarised = data.summarised("en-gum", "pl-psc", "de-wikipedia", "en-squality")
    network = ReadingNetwork(labelled, encoded=False, dropout=0.25)
    tasks = [
        _task(labelled, 8, network),
        _task(data.written(), 3, network, weight=0.7 * 3 / 8),
        _task([opening(each, 100) for each in summarised], 1, network, weight=0.25),
    ]
    train_jointly(tasks, steps, report=_report)
    save_reading_model(network, labelled[0], data.input_names, "", resources / "common/summary/reading-fast")


def train_encoded(corpora: Path, resources: Path, steps: int, limit: int | None) -> None:
    folder = resources / "common/encoder"
    layers = _untuned_encoder(corpora, folder, limit)
    data = ReadingData(corpora, limit, Vocabulary(folder / "vocabulary.json"))
    pairs = data.labelled()
    network = ReadingNetwork([example for _, example in pairs], encoded=True, dropout=0.2)
    chance = random.Random(0).random
    labelled = [
        opening(example, 45)
        for record, example in pairs
        if not _is_held_out(record) and (record["genre"] != "parallel" or chance() < _PARALLEL_SHARE)
    ]
    summarised = data.summarised("en-gum", "pl-psc", "de-wikipedia")
    tasks = [
        _task(labelled, 5, network),
        _task(data.written(), 3, network, weight=0.4),
        _task([opening(each, 40) for each in summarised], 1, network, weight=0.2),
    ]
    train_jointly(tasks, steps, layers, encoder_rate=2.5e-4, report=_report)
    fingerprint = finish_encoder(layers, folder).encoder
    save_reading_model(
        network, labelled[0], data.input_names, fingerprint, resources / "common/summary/reading"
    )


def _is_held_out(record: Record) -> bool:
    """An eighth of the texts is left to tune the choice of sentences on. Translations stay together."""
    return zlib.crc32(record["source"][-1].encode()) % 8 == 0


def _untuned_encoder(corpora: Path, folder: Path, limit: int | None) -> TunedLayers:
    files = ["model.safetensors", "tokenizer.json"]
    pretrained = Path(snapshot_download(_PRETRAINED, revision=_REVISION, allow_patterns=files))
    texts = defaultdict(list)
    for name in "reading/train", *(f"gold/{each}-train" for each in _VOCABULARY_CORPORA):
        for record in read_records(corpora / f"{name}.jsonl.xz")[:limit]:
            texts[record["lang"]].append(record["text"])
    vocabulary, rows = trim_vocabulary(pretrained, texts.values(), _PIECES)
    return start_encoder(*pretrained_parts(pretrained, rows), vocabulary, folder)
