name: fast
description: The default summary without the encoder, which is faster and less exact.
steps:
  - pipeline: summarize
    params: {encoder: false}
