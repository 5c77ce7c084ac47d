"""The paper's segmenter (D5.1 3.2.2 to 3.2.4), which needs only tags and lemmas."""
